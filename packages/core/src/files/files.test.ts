import { execFileSync } from "node:child_process";
import { closeSync, readFileSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTempDirectory } from "../../test/temp-directory.ts";
import { createFileReader } from "./files.ts";
import { listFiles } from "./list-files.ts";
import { openResolvedFile } from "./open-resolved.ts";

function createFixture() {
  const root = createTempDirectory({
    "in/a.csv": "",
    "in/..b.csv": "",
    "in/sub/B.CSV": "",
    "in/sub/c.txt": "",
    "in/.hidden/d.csv": "",
    "in-too/secret.csv": "",
  });
  const getPath = (name) => path.join(root, name);

  symlinkSync(getPath("in-too/secret.csv"), getPath("in/link.csv"));
  symlinkSync(getPath("in-too/none.csv"), getPath("in/broken.csv"));
  symlinkSync(getPath("in-too"), getPath("in/door"));
  symlinkSync(getPath("in"), getPath("in/sub/loop"));
  symlinkSync(getPath("in"), getPath("alias"));

  return { root, getPath, files: createFileReader([getPath("in")]) };
}

test("a file resolves from a relative path, an absolute path, ~ or a link to the directory", async () => {
  const { root, getPath, files } = createFixture();
  vi.stubEnv("HOME", root);
  onTestFinished(() => void vi.unstubAllEnvs());

  for (const inputPath of ["a.csv", "sub/../a.csv", getPath("in/a.csv"), "~/in/a.csv"]) {
    expect(await files.resolve(inputPath)).toBe(getPath("in/a.csv"));
  }
  expect(await files.resolve("..b.csv")).toBe(getPath("in/..b.csv"));
  expect(await createFileReader(["~/alias"]).resolve(getPath("alias/a.csv"))).toBe(getPath("in/a.csv"));
});

test("an outside path is rejected with a hint, whether or not it exists", async () => {
  const { getPath, files } = createFixture();

  for (const inputPath of [
    "../in-too/secret.csv",
    "../in-too/none.csv",
    getPath("in-too/secret.csv"),
    "link.csv",
    "door/secret.csv",
    "door/none.csv",
    "broken.csv",
  ]) {
    await expect(files.resolve(inputPath)).rejects.toMatchObject({
      code: "forbidden",
      message: expect.stringContaining("--dir"),
    });
  }
  await expect(createFileReader([]).resolve("a.csv")).rejects.toThrow(/may not read any directory.*--dir/);
});

test("every path resolves inside the allowed directory or throws an OrielError", async () => {
  const { root, getPath, files } = createFixture();
  const segment = fc.constantFrom(
    "..",
    ".",
    "",
    "sub",
    "loop",
    "door",
    "in",
    "in-too",
    "secret.csv",
    "link.csv",
    "a.csv",
    "\0",
    "~",
    root,
  );

  await fc.assert(
    fc.property(fc.array(segment, { maxLength: 5 }), async (segments) => {
      const outcome = await files.resolve(segments.join("/")).catch((error) => error.name);

      expect([getPath("in/a.csv"), "OrielError"]).toContain(outcome);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a missing file, a directory and an ambiguous name each get their own error", async () => {
  const { getPath, files } = createFixture();

  await expect(files.resolve("none.csv")).rejects.toMatchObject({ code: "not_found" });
  await expect(files.resolve("sub")).rejects.toThrow("is not a file");
  await expect(
    createFileReader([getPath("in"), createTempDirectory({ "a.csv": "" })]).resolve("a.csv"),
  ).rejects.toThrow("could mean");
});

test("expand is recursive and case-insensitive, and does not follow links to outside", async () => {
  const { getPath, files } = createFixture();
  const expand = (paths, limit) => files.expand(paths, { extensions: [".csv"], limit });

  expect(await expand([".", "a.csv", "sub/c.txt"], 3)).toEqual(
    ["in/a.csv", "in/sub/B.CSV", "in/sub/c.txt"].map(getPath),
  );
  await expect(expand(["."], 1)).rejects.toMatchObject({ code: "too_large" });
});

async function callListFiles(directory, args) {
  const tool = listFiles({ extensions: [".csv"] });
  const context = { files: createFileReader([directory]), signal: new AbortController().signal };
  const { data, text } = await tool.handle(tool.input.parse(args), { context });

  return {
    ...data,
    names: data.files.map((file) => path.basename(file.path)),
    size: text.length + JSON.stringify(data).length,
  };
}

test("the model lists files by name and date", async () => {
  const directory = createTempDirectory({
    "sales 10.csv": "",
    "sales 9.csv": "",
    "Cafe\u0301.csv": "",
    "sales.txt": "",
  });
  utimesSync(path.join(directory, "sales 9.csv"), new Date("2020-01-02"), new Date("2020-01-02"));
  utimesSync(path.join(directory, "Cafe\u0301.csv"), new Date("2019-01-01"), new Date("2019-01-01"));

  expect((await callListFiles(directory, { since: "2020-01-02" })).names).toEqual([
    "sales 10.csv",
    "sales 9.csv",
  ]);
  expect((await callListFiles(directory, { name: "SALES*", sort: "name" })).names).toEqual([
    "sales 9.csv",
    "sales 10.csv",
  ]);
  expect((await callListFiles(directory, { name: "café" })).total).toBe(1);
});

test("a long listing is paged within the size limit, and has each file once", async () => {
  const names = Array.from({ length: 300 }, (_, index) => `report ${index}.csv`);
  const directory = createTempDirectory(Object.fromEntries(names.map((name) => [name, ""])));
  const listedNames = [];

  for (let offset = 0; offset !== undefined;) {
    const page = await callListFiles(directory, { offset, sort: "name" });
    expect(page.size).toBeLessThanOrEqual(20_000);

    listedNames.push(...page.names);
    offset = page.nextOffset;
  }

  expect(listedNames).toEqual(names);
});

test.each([
  ["a link", "in/sub/c.txt", (file, getPath) => symlinkSync(getPath("in-too/c.txt"), file)],
  [
    "a link in place of its directory",
    "in/sub",
    (directory, getPath) => symlinkSync(getPath("in-too"), directory),
  ],
  ["a FIFO", "in/sub/c.txt", (file) => execFileSync("mkfifo", [file])],
])("a resolved file is not opened once it is replaced by %s", async (_, replacedName, createReplacement) => {
  const { getPath, files } = createFixture();
  writeFileSync(getPath("in/sub/c.txt"), "allowed");
  writeFileSync(getPath("in-too/c.txt"), "secret");
  const realPath = await files.resolve("sub/c.txt");
  const descriptor = openResolvedFile(realPath);
  onTestFinished(() => closeSync(descriptor));

  renameSync(getPath(replacedName), getPath("moved"));
  createReplacement(getPath(replacedName), getPath);

  expect(() => openResolvedFile(realPath)).toThrow("was moved or replaced after its path was checked");
  expect(readFileSync(descriptor, "utf8")).toBe("allowed");
});

test("a walk does not enter a queued directory that is replaced by a link", async () => {
  const root = createTempDirectory({ "in/a/first.csv": "", "in/b/first.csv": "", "out/secret.csv": "" });
  const walk = createFileReader([path.join(root, "in")]).walk();
  const { value: firstFile } = await walk.next();
  const queuedDirectory = path.join(root, "in", path.dirname(firstFile).endsWith("a") ? "b" : "a");

  rmSync(queuedDirectory, { recursive: true });
  symlinkSync(path.join(root, "out"), queuedDirectory);

  expect(await Array.fromAsync(walk)).toEqual([]);
});
