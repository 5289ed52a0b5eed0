import { expect, test } from "vitest";
import { addNote, serveNotes } from "../support/notes.ts";
import { callTool } from "../support/servers.ts";

const getShownId = (view) => view.frame.getByTestId("id").textContent();
const createTextGetter = (view) => () => view.frame.locator("body").innerText();
const getNoteCount = (server) => server.runSql("SELECT count(*) AS n FROM notes")[0].n;

test.each([true, "structuredContent", "_meta"])(
  "a dropped result (%s) comes back without a second write",
  async (dropResult) => {
    const server = await serveNotes();
    const host = await server.openHost({ quirks: { dropResult, noToolInfo: true, dropReplyMeta: true } });

    const added = await host.call("add_note", { text: "Buy milk" });
    const { id } = added.result.structuredContent;
    expect(await getShownId(added)).toBe(id);

    expect(await getShownId(await host.call("show_note", { id }))).toBe(id);
    expect(getNoteCount(server)).toBe(1);
    expect(await host.errors()).toEqual([]);
  },
);

test("of two calls with the same arguments, each view gets its own result back", async () => {
  const server = await serveNotes();
  const client = await server.connect();
  const results = [
    await callTool(client, "add_note", { text: "Same" }),
    await callTool(client, "add_note", { text: "Same" }),
  ];
  const host = await server.openHost({ quirks: { dropResult: true } });

  for (const result of results) {
    const view = await host.mount("add_note");
    await view.sendInput({ text: "Same" });
    await view.sendResult(result);

    expect(await getShownId(view)).toBe(result.structuredContent.id);
  }
});

test.each(["add_note", "show_note"])(
  "after a reload with no replay, %s is restored from saved state",
  async (tool) => {
    const server = await serveNotes();
    const host = await server.openHost({ quirks: { noReplay: true } });
    const view = await host.call(
      tool,
      tool === "add_note" ? { text: "Buy milk" } : { id: await addNote(await server.connect()) },
    );

    await view.frame.getByRole("button", { name: "Clicked 0" }).click();
    await expect.poll(async () => JSON.stringify(await host.rpcLog())).toContain('"clicks":1');
    await view.reload();

    expect(await getShownId(view)).toBe(view.result.structuredContent.id);
    expect(await createTextGetter(view)()).toContain("Clicked 1");
    expect(getNoteCount(server)).toBe(1);
  },
);

test("with no replay and no saved state, the view shows an explanation", async () => {
  const host = await (await serveNotes()).openHost({ quirks: { noReplay: true, noViewState: true } });
  const view = await host.call("add_note", { text: "Buy milk" });
  await getShownId(view);
  await view.reload();

  await expect.poll(createTextGetter(view)).toMatch(/ask the assistant to show it again/);
  expect(await host.errors()).toEqual([]);
});

test("input alone starts no call, and recalling the result writes nothing", async () => {
  const server = await serveNotes();
  const host = await server.openHost();
  const view = await host.mount("add_note");

  await view.sendPartialInput({ text: "Buy m" });
  await expect.poll(createTextGetter(view)).toBe("Writing: Buy m");

  await view.sendInput({ text: "Buy milk" });
  await view.frame.getByText("Still waiting").waitFor();
  expect(await host.toolCalls()).toEqual([]);

  await view.frame.getByRole("button", { name: "Look for it" }).click();
  await expect.poll(createTextGetter(view)).toMatch(/has no result for this view/);
  expect(getNoteCount(server)).toBe(0);

  const id = await addNote(await server.connect());
  await view.frame.getByRole("button", { name: "Try again" }).click();
  expect(await getShownId(view)).toBe(id);
});

test("an error and a cancellation are shown as messages", async () => {
  const host = await (await serveNotes()).openHost();

  const failed = await host.call("show_note", { id: "note_0" });
  expect(await failed.frame.getByRole("alert").innerText()).toMatch(/ID "note_0" not found/);

  const cancelled = await host.mount("add_note");
  await cancelled.cancel("stopped by the user");
  await expect.poll(createTextGetter(cancelled)).toBe("The call was cancelled: stopped by the user");
});

test("a repeated result changes nothing, and a new call in the same frame resets the state", async () => {
  const host = await (await serveNotes()).openHost();
  const view = await host.call("add_note", { text: "First" });

  await view.frame.getByRole("button", { name: "Clicked 0" }).click();
  await view.frame.getByRole("button", { name: "Ask" }).click();
  await expect.poll(createTextGetter(view)).toContain("got true");
  await view.sendResult(view.result);
  await view.frame.getByRole("button", { name: "Clicked 1" }).click();
  expect(await createTextGetter(view)()).toContain("got true");

  await host.call("add_note", { text: "Second" }, { reuse: view });
  await expect.poll(createTextGetter(view)).toMatch(/^Second[^]*Clicked 0/);
  expect(await view.frame.locator("h1").count()).toBe(1);
});

test("a newer view of a record supersedes the older one, until the user reactivates it", async () => {
  const host = await (await serveNotes()).openHost();
  const older = await host.call("add_note", { text: "Shared" });
  await older.frame.getByRole("button", { name: "Clicked 0" }).click();

  const unrelated = await host.call("add_note", { text: "Other" });
  const newer = await host.call("show_note", { id: await getShownId(older) });
  const isSuperseded = async (view) => (await createTextGetter(view)()).includes("A newer copy");

  await expect.poll(() => isSuperseded(older)).toBe(true);
  await expect.poll(async () => (await host.modelContext()).at(-1)).toBe("Shared, clicked 0 times");

  await older.reload();
  await expect.poll(() => isSuperseded(older)).toBe(true);
  expect([await isSuperseded(newer), await isSuperseded(unrelated)]).toEqual([false, false]);
  expect((await host.modelContext()).at(-1)).toBe("Shared, clicked 0 times");

  await older.frame.getByRole("button", { name: "Use this one" }).click();
  await expect.poll(() => isSuperseded(newer)).toBe(true);
  await expect.poll(async () => (await host.modelContext()).at(-1)).toBe("Shared, clicked 1 times");
});

test("recalling the result of a call that never ran does not return an earlier call's", async () => {
  const server = await serveNotes();
  await addNote(await server.connect());
  server.runSql("UPDATE oriel_results SET at = at - 60000");

  const view = await (await server.openHost()).mount("add_note");
  await view.sendInput({ text: "Buy milk" });
  await view.frame.getByRole("button", { name: "Look for it" }).click();

  await expect.poll(createTextGetter(view)).toMatch(/has no result for this view/);
});

test("with no stamps, a reloaded frame stays the older one, and a reused frame gets no other record's state", async () => {
  const server = await serveNotes();
  const id = await addNote(await server.connect());
  const host = await server.openHost({ quirks: { dropResult: "_meta" } });

  const older = await host.call("show_note", { id });
  await older.frame.getByRole("button", { name: "Clicked 0" }).click();
  await expect.poll(async () => JSON.stringify(await host.rpcLog())).toContain('"clicks":1');

  const newer = await host.call("show_note", { id });
  await getShownId(newer);
  await older.reload();
  await expect.poll(createTextGetter(older)).toMatch(/A newer copy[^]*Clicked 1/);
  expect(await createTextGetter(newer)()).not.toContain("A newer copy");

  await host.call("show_note", { id: await addNote(await server.connect(), "Other") }, { reuse: older });
  await expect.poll(createTextGetter(older)).toMatch(/^Other[^]*Clicked 0/);

  await older.sendInput({ id });
  await older.cancel();
  await expect.poll(createTextGetter(older)).toBe("The call was cancelled.");
});
