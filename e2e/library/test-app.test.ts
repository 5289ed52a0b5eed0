import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { defineApp, tool } from "@oriel/core";
import { testApp } from "@oriel/core/testing";
import { connect, startServer } from "@oriel/host/testing";
import { expect, test, vi } from "vitest";
import notes from "../fixtures/notes/src/app.ts";
import { addNote, NOTES_MAIN } from "../support/notes.ts";
import { closeAfterTest, createTempDirectory } from "../support/servers.ts";

const openNotes = (options) =>
  closeAfterTest(testApp(notes, { folder: path.join(import.meta.dirname, "../fixtures/notes"), ...options }));

test("each test app starts empty, ignores the environment of real servers, and deletes its data on close", async () => {
  const realDirectory = createTempDirectory();
  vi.stubEnv("ORIEL_DIR", realDirectory);
  writeFileSync(path.join(realDirectory, "a.txt"), "Private");

  const [first, second] = await Promise.all([openNotes(), openNotes()]).finally(() => vi.unstubAllEnvs());
  await first.call.add_note({ text: "Buy milk" });

  expect([(await first.call.note_page()).total, (await second.call.note_page()).total]).toEqual([1, 0]);
  await expect(first.call.read_file({ path: path.join(realDirectory, "a.txt") })).rejects.toThrow("--dir");
  expect(await (await openNotes({ dirs: [realDirectory] })).text.read_file({ path: "a.txt" })).toBe(
    "Private",
  );

  await first.close();
  expect(existsSync(first.data)).toBe(false);
});

test("two users can share a data directory, and a tool error has its code", async () => {
  const ada = await openNotes({ user: "ada" });
  const bo = await openNotes({ user: "bo", data: ada.data });
  const { id } = await ada.call.add_note({ text: "Buy milk" });

  expect((await bo.call.note_page()).total).toBe(1);
  await expect(bo.call.show_note({ id })).rejects.toMatchObject({ name: "ToolError", code: "not_found" });
});

test("a gated tool changes nothing until its proposal is committed, or its prompt is confirmed", async () => {
  const promptMessages = [];
  const app = await openNotes({ confirm: (message) => promptMessages.push(message) > 1 });
  const { id } = await app.call.add_note({ text: "Buy milk" });
  const getPublishCount = async () => (await app.call.note_page()).rows[0].published;

  const proposal = await app.call.publish({ id });
  expect([proposal.summary.title, await getPublishCount()]).toEqual(["Publish this note?", 0]);
  expect([await proposal.commit(), await getPublishCount()]).toMatchObject([
    { outcome: { id }, effect: "done" },
    1,
  ]);

  expect([(await app.call.ask_to_publish({ id })).state, await getPublishCount()]).toEqual(["declined", 1]);
  expect([(await app.call.ask_to_publish({ id })).state, await getPublishCount()]).toEqual(["done", 2]);
  expect(promptMessages[0]).toContain("Buy milk");
});

test("a result is serialized as by a real transport, and an app's own flags reach it", async () => {
  const run = (_, { flags }) => ({ at: new Date(0), unit: flags.unit });
  const definition = defineApp({
    name: "clock",
    flags: { unit: { value: "UNIT", help: "" } },
    tools: { now: tool({ description: "", run, text: () => "" }) },
  });

  const app = await closeAfterTest(testApp(definition, { args: ["--unit", "s"] }));

  expect(await app.call.now()).toEqual({ at: "1970-01-01T00:00:00.000Z", unit: "s" });
});

test("a built app started by a test does not use the real data directory", async () => {
  const realDirectory = createTempDirectory();
  vi.stubEnv("ORIEL_DATA", realDirectory);

  const server = await startServer(NOTES_MAIN).finally(() => vi.unstubAllEnvs());
  await addNote(await closeAfterTest(connect(server.url))).finally(() => server.stop());

  expect(readdirSync(realDirectory)).toEqual([]);
});
