import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** Creates a temporary directory with `files`, a map of relative path to content. It is deleted when the test ends. */
export function createTempDirectory(files = {}) {
  const directory = realpathSync(mkdtempSync(path.join(tmpdir(), "oriel-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));

  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    writeFileSync(path.join(directory, name), content);
  }

  return directory;
}
