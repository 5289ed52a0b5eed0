import { writeFileSync } from "node:fs";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { describe, expect, test, vi } from "vitest";
import { addNote, NOTES_MAIN, serveNotes } from "../support/notes.ts";
import {
  callTool,
  closeAfterTest,
  createStdioParams,
  createTempDirectory,
  getText,
} from "../support/servers.ts";

describe.each([
  ["http", "modern", "2026-07-28"],
  ["http", "legacy", "2025-11-25"],
  ["stdio", "modern", "2026-07-28"],
  ["stdio", "legacy", "2025-11-25"],
])("over %s, a %s client", (transport, era, version) => {
  async function connectClient(flags = [], ui = true) {
    if (transport === "http") {
      const server = await serveNotes(flags);
      return { client: await server.connect({ era, ui }), stderr: server.stderr };
    }

    const stdio = { ...createStdioParams(NOTES_MAIN, flags), stderr: "pipe" };
    const client = await closeAfterTest(connect(stdio, { era, ui }));

    let stderr = "";
    client.transport.stderr.on("data", (text) => (stderr += text));

    return { client, stderr: () => stderr };
  }

  test("sees a title, hints and visibility on every tool", async () => {
    const { client } = await connectClient();
    const { tools } = await client.listTools();
    const toolsByName = Object.fromEntries(tools.map((tool) => [tool.name, tool]));

    expect(client.getNegotiatedProtocolVersion()).toBe(version);
    expect(tools.filter((tool) => !tool.title || tool.annotations.readOnlyHint === undefined)).toEqual([]);
    expect(toolsByName.show_note).toMatchObject({
      title: "Show note",
      annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
      _meta: { ui: { visibility: ["model", "app"] } },
    });
    expect(toolsByName.add_note._meta["oriel/examples"]).toEqual([{ text: "Buy milk" }]);
    expect(toolsByName.read_file._meta.ui.visibility).toEqual(["model"]);
    expect(toolsByName.note_page._meta.ui.visibility).toEqual(["app"]);
    expect(toolsByName.publish._meta.ui.visibility).toEqual(["app"]);
  });

  test("reads a view by its hashed URI or an old one, with its options in listing and contents", async () => {
    const { client } = await connectClient();
    const uri = (await client.listTools()).tools.find((tool) => tool.name === "add_note")._meta.ui
      .resourceUri;
    const listed = (await client.listResources()).resources.find((resource) => resource.uri === uri);
    const [content] = (await client.readResource({ uri })).contents;

    const ui = {
      csp: { connectDomains: ["https://api.example.com"], resourceDomains: [] },
      permissions: { clipboardWrite: {} },
      prefersBorder: false,
      availableDisplayModes: ["inline", "fullscreen"],
      preferredDisplayMode: "inline",
    };

    expect(uri).toMatch(/^ui:\/\/notes\/add_note\.[\da-f]{12}\.html$/);
    expect(listed).toMatchObject({ mimeType: "text/html;profile=mcp-app", _meta: { ui } });
    expect(content).toMatchObject({ uri, mimeType: "text/html;profile=mcp-app", _meta: { ui } });

    const oldUri = "ui://notes/add_note.0123456789ab.html";
    expect((await client.readResource({ uri: oldUri })).contents).toEqual([{ ...content, uri: oldUri }]);
    await expect(client.readResource({ uri: "ui://notes/other.0123456789ab.html" })).rejects.toThrow(
      /not found/i,
    );
  });

  test("gets text and structured content, without fields that the output schema omits", async () => {
    const { client } = await connectClient();
    await client.listTools();

    const result = await callTool(client, "add_note", { text: "Żółć 東京" });

    expect(result.structuredContent).toEqual({
      id: expect.stringMatching(/^note_\w{20}$/),
      text: "Żółć 東京",
    });
    expect(getText(result)).toBe(`Added ${result.structuredContent.id}.`);
  });

  test("gets details of its own errors, and none of internal errors", async () => {
    const { client, stderr } = await connectClient();

    expect(getText(await callTool(client, "add_note", { text: 7 }))).toMatch(
      /not valid[^]*expected string[^]*text/,
    );
    expect(await callTool(client, "show_note", { id: "note_0" })).toMatchObject({
      isError: true,
      _meta: { "oriel/error": "not_found" },
    });
    expect(getText(await callTool(client, "inject_fault", { kind: "oversized-text" }))).toMatch(
      /the limit is 20,000/,
    );
    await expect(callTool(client, "no_such_tool")).rejects.toThrow(/not found/);

    const masked = "inject_fault failed unexpectedly. The server's log has the details.";
    expect(getText(await callTool(client, "inject_fault", { kind: "throw" }))).toBe(masked);
    expect(getText(await callTool(client, "inject_fault", { kind: "invalid-output" }))).toBe(
      `${masked} The tool did run, so do not repeat it.`,
    );
    await expect.poll(stderr).toContain("swordfish");
  });

  test("receives throttled progress, including the last step", async () => {
    const { client } = await connectClient();
    const onprogress = vi.fn();

    await callTool(client, "work", { milliseconds: 300 }, { onprogress });

    expect(onprogress.mock.calls.length).toBeLessThan(20);
    expect(onprogress).toHaveBeenLastCalledWith({ progress: 1000, total: 1000, message: "Counting" });
  });

  test.each([[{}], [{ onprogress() {} }]])(
    "cancels a call, which aborts the handler (%o)",
    async (options) => {
      const { client, stderr } = await connectClient();
      const abort = new AbortController();

      const pendingCall = callTool(client, "work", {}, { ...options, signal: abort.signal });
      await expect.poll(stderr).toContain("work started");
      abort.abort();

      await expect(pendingCall).rejects.toThrow();
      await expect.poll(stderr).toContain("work was aborted");
      expect(await addNote(client)).toMatch(/^note_/);
    },
  );

  test.each([true, false])("passes the gate only if it declared views (%s)", async (ui) => {
    const { client } = await connectClient([], ui);
    const result = await callTool(client, "publish", { id: await addNote(client) });

    expect("oriel/ticket" in result._meta).toBe(ui);
    expect(getText(result)).toMatch(
      ui ? /must confirm this in the view/ : /did not declare that it shows views/,
    );
  });

  test("lists and reads files only in an allowed directory", async () => {
    const directory = createTempDirectory();
    writeFileSync(path.join(directory, "plan.txt"), "the plan");
    const { client } = await connectClient(["--dir", directory]);

    expect(getText(await callTool(client, "list_files"))).toMatch(/plan\.txt", 8 bytes, changed 20/);
    expect(getText(await callTool(client, "read_file", { path: "plan.txt" }))).toBe("the plan");
    expect(getText(await callTool(client, "read_file", { path: NOTES_MAIN }))).toMatch(
      /is outside .* add --dir DIR/,
    );
  });
});

test.each(["modern", "legacy"])(
  "the tool list cached for HTTP equals the one that the SDK builds on stdio (%s)",
  async (era) => {
    const overHttp = await (await serveNotes()).connect({ era });
    const overStdio = await closeAfterTest(connect(createStdioParams(NOTES_MAIN), { era }));

    expect(await overHttp.listTools()).toEqual(await overStdio.listTools());
  },
);

test("another user's ID gives the same error as an unknown ID", async () => {
  const first = await serveNotes(["--user", "first"]);
  const second = await serveNotes(["--user", "second"], first.data);
  const id = await addNote(await first.connect());
  const client = await second.connect();

  const foreignIdError = getText(await callTool(client, "show_note", { id }));
  const unknownIdError = getText(await callTool(client, "show_note", { id: "note_0" }));

  expect(foreignIdError).toBe(unknownIdError.replace("note_0", id));
  expect(
    (await callTool(client, "oriel_recall", { tool: "add_note", arguments: { text: "Buy milk" } })).isError,
  ).toBe(true);
});

test("a page is truncated by size, and the next page continues from there", async () => {
  const client = await (await serveNotes()).connect();
  for (let index = 0; index < 12; index++) await addNote(client, String(index).padEnd(9000, "."));

  const first = (await callTool(client, "note_page")).structuredContent;
  const second = (await callTool(client, "note_page", { offset: first.rows.length })).structuredContent;

  expect([first.rows.length, second.rows.length, first.total]).toEqual([9, 3, 12]);
});
