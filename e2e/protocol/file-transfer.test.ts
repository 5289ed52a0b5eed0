import { existsSync, readFileSync, utimesSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { serveNotes } from "../support/notes.ts";
import { callTool, getText } from "../support/servers.ts";

const createBytes = (length) => Buffer.from(Uint8Array.from({ length }, (_, index) => (index * 31) % 251));
const createFile = (name, length) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: createBytes(length),
});
const getSavedPaths = (view) => view.frame.locator("code").allTextContents();

function uploadChunk(client, chunk) {
  return callTool(client, "oriel_upload", {
    name: "a.txt",
    size: 4,
    offset: 0,
    ...chunk,
    data: btoa(chunk.data),
  });
}

test("selected files upload in chunks and download intact, and an oversized one does not affect the others", async () => {
  const host = await (await serveNotes()).openHost();
  const view = await host.call("add_note", { text: "Files" });
  const files = [
    createFile("big.bin", 2 ** 20 + 5),
    createFile("huge.bin", 3_000_001),
    createFile("BIG.bin", 3),
    createFile("none.bin", 0),
  ];

  await view.frame.locator("input[type=file]").setInputFiles(files);
  await expect.poll(host.downloads).toHaveLength(3);

  const saved = await getSavedPaths(view);
  expect(saved.map((file) => path.basename(file))).toEqual(["big.bin", "BIG (2).bin", "none.bin"]);
  expect(readFileSync(saved[0]).equals(files[0].buffer)).toBe(true);
  expect(JSON.stringify(await host.downloads()).includes(files[0].buffer.toString("base64"))).toBe(true);
  expect(await view.frame.getByRole("alert").innerText()).toContain('"huge.bin" is over the limit of 3 MB');
  expect([await view.axe(), await host.cspViolations(), await host.errors()]).toEqual([[], [], []]);
});

test("a dropped file is uploaded, and in a host with no downloads its copy's full path is shown", async () => {
  const host = await (await serveNotes()).openHost({ quirks: { noDownloads: true } });
  const view = await host.call("add_note", { text: "Files" });
  const target = view.frame.getByRole("button", { name: "Choose" });

  const dataTransfer = await view.frame.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["dropped"], "note.txt"));
    return dragged;
  });
  await target.dispatchEvent("dragenter", { dataTransfer });
  await view.frame.getByText("Drop to upload").waitFor();
  await target.dispatchEvent("drop", { dataTransfer });
  await view.frame.getByText("This host did not download note.txt").waitFor();
  await view.frame.getByText(/It is deleted after .*20\d\d.*, unless you edit or move it/).waitFor();

  expect(readFileSync((await getSavedPaths(view))[0], "utf8")).toBe("dropped");
});

test("an upload can be read only when complete, only by its owner, and only within its directory", async () => {
  const server = await serveNotes(["--user", "owner"]);
  const client = await server.connect();
  const other = await (await serveNotes(["--user", "other"], server.data)).connect();
  const readFile = async (path, caller = client) => getText(await callTool(caller, "read_file", { path }));

  const { uploadId, path: uploadPath } = (await uploadChunk(client, { data: "ab" })).structuredContent;
  expect(await readFile(uploadPath)).toMatch(/There is no/);
  expect(getText(await uploadChunk(client, { uploadId, offset: 3, data: "d" }))).toMatch(
    /was lost on the way/,
  );
  expect(getText(await uploadChunk(client, { uploadId, offset: 2, data: "cde" }))).toMatch(
    /exceeds the declared size/,
  );
  expect(getText(await uploadChunk(other, { uploadId, offset: 2, data: "XX" }))).toMatch(
    /not found. Expected an ID/,
  );

  await uploadChunk(client, { uploadId, offset: 2, data: "cd" });
  expect(await readFile(uploadPath)).toBe("abcd");
  expect(await readFile(uploadPath, other)).toMatch(/not found. Expected an ID/);
  expect(await readFile(`${uploadId}/../../store.sqlite`)).toMatch(/is outside/);
  expect(getText(await uploadChunk(client, { uploadId, data: "wxyz" }))).toMatch(/already has a file/);

  const sanitized = (await uploadChunk(client, { uploadId, name: "../../up.txt", data: "wxyz" }))
    .structuredContent;
  expect([sanitized.path, await readFile(sanitized.path)]).toEqual([`${uploadId}/_._.._up.txt`, "wxyz"]);

  const directory = path.join(server.data, "notes/uploads", uploadId);
  utimesSync(directory, new Date(0), new Date(0));
  await (await serveNotes([], server.data)).connect();
  expect(existsSync(directory)).toBe(false);
  expect(await readFile(uploadPath)).toMatch(/may have expired/);
});
