import { mkdtempDisposableSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { buildDataset } from "./build.ts";

test("an import stops when its source is replaced by a link between two passes", async () => {
  using directory = mkdtempDisposableSync(path.join(realpathSync(tmpdir()), "oriel-build-"));
  const sourcePath = path.join(directory.path, "source.csv");
  writeFileSync(sourcePath, "name,count\nallowed,1\n");
  writeFileSync(path.join(directory.path, "secret.csv"), "name,count\nsecret,2\n");
  const previews = [];

  function replaceSource({ firstRows }) {
    previews.push(firstRows);
    rmSync(sourcePath);
    symlinkSync("secret.csv", sourcePath);
  }

  const job = {
    input: { path: sourcePath },
    parseOptions: {},
    file: path.join(directory.path, "cells.sqlite"),
  };

  await expect(buildDataset(job, { progress() {}, tell: replaceSource })).rejects.toThrow(
    "was moved or replaced",
  );
  expect(previews).toEqual([[["allowed", 1]]]);
});
