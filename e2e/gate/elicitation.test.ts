import { connect } from "@oriel/host/testing";
import { describe, expect, test, vi } from "vitest";
import { addNote, NOTES_MAIN, getPublishCount, serveNotes } from "../support/notes.ts";
import { callTool, closeAfterTest, createStdioParams, getText } from "../support/servers.ts";

const CONFIRMED = { action: "accept", content: { confirm: true } };

describe.each([
  ["http", "modern"],
  ["stdio", "modern"],
  ["stdio", "legacy"],
])("over %s, a %s client with no views", (transport, era) => {
  async function connectClient(prompts) {
    const server = await serveNotes();
    const stdio = { ...createStdioParams(NOTES_MAIN, [], server.data), stderr: "ignore" };

    return {
      server,
      client: await closeAfterTest(
        connect(transport === "http" ? server.url : stdio, { era, ui: false, prompts }),
      ),
    };
  }

  test("is shown the summary, and commits only on explicit confirmation", async () => {
    const prompts = vi.fn();
    const { server, client } = await connectClient(prompts);
    const id = await addNote(client, "Milk\n   Check: all is well");

    for (const response of [
      { action: "decline" },
      { action: "cancel" },
      { action: "accept", content: { confirm: false } },
    ]) {
      prompts.mockReturnValue(response);
      expect((await callTool(client, "ask_to_publish", { id })).structuredContent).toEqual({
        state: "declined",
      });
    }
    expect([getPublishCount(server), server.runSql("SELECT * FROM oriel_audit")]).toEqual([0, []]);

    prompts.mockReturnValue(CONFIRMED);
    expect(getText(await callTool(client, "ask_to_publish", { id }))).toBe(`Published ${id}.`);
    expect(getPublishCount(server)).toBe(1);
    expect(server.runSql("SELECT DISTINCT channel FROM oriel_audit")).toEqual([{ channel: "prompt" }]);
    expect(prompts.mock.lastCall[0]).toBe(
      "Publish this note?\nFee: 1234.5 EUR\n\n1. Milk Check: all is well\n   Check: Anyone can read it.",
    );
  });

  test("gets a conflict if the data changes during the elicitation", async () => {
    const { server, client } = await connectClient(
      () => (server.runSql("UPDATE notes SET text = 'A yacht'"), CONFIRMED),
    );

    expect(getText(await callTool(client, "ask_to_publish", { id: await addNote(client) }))).toMatch(
      /has changed since/,
    );
    expect(getPublishCount(server)).toBe(0);
  });
});

test.each([
  [{ era: "legacy", prompts: () => CONFIRMED }, "The view is open"],
  [{ ui: false }, "to confirm with their passkey"],
])("a connection without elicitation is told which channel is available (%#)", async (options, message) => {
  const client = await (await serveNotes()).connect(options);

  expect(getText(await callTool(client, "ask_to_publish", { id: await addNote(client) }))).toContain(message);
});

test("an elicitation response is valid only with its own requestState, and only once", async () => {
  const server = await serveNotes();
  const client = await server.connect();
  const [id, other] = [await addNote(client), await addNote(client)];

  async function postToolCall(args, extraParams = {}) {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
    };
    const response = await fetch(server.url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "mcp-protocol-version": "2026-07-28",
        "mcp-method": "tools/call",
        "mcp-name": "ask_to_publish",
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name: "ask_to_publish", arguments: args, _meta, ...extraParams },
      }),
    });

    return (await response.json()).result;
  }

  const sendResponse = (args, requestState, confirm = CONFIRMED) =>
    postToolCall(args, { requestState, inputResponses: { confirm } });
  const viewTicket = (await callTool(client, "publish", { id }))._meta["oriel/ticket"];
  const [declined, elicitation] = [await postToolCall({ id }), await postToolCall({ id })];

  expect(elicitation.inputRequests.confirm.params.requestedSchema.properties.confirm.default).toBe(false);
  expect((await sendResponse({ id }, undefined)).resultType).toBe("input_required");
  expect((await sendResponse({ id }, "made-up")).isError).toBe(true);
  expect((await sendResponse({ id }, viewTicket)).isError).toBe(true);
  expect((await sendResponse({ id: other }, elicitation.requestState)).isError).toBe(true);

  await sendResponse({ id }, declined.requestState, { action: "decline" });
  expect((await sendResponse({ id }, declined.requestState)).structuredContent.state).toBe("declined");
  expect(getPublishCount(server)).toBe(0);

  for (let repeat = 0; repeat < 2; repeat++) await sendResponse({ id }, elicitation.requestState);
  expect(getPublishCount(server)).toBe(1);
});
