import { statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { addNote, serveNotes } from "../support/notes.ts";
import { PING, sendRequest } from "../support/raw-http.ts";

test("by default the endpoint is only at a secret path, which survives a restart and is not logged", async () => {
  const server = await serveNotes(["--verbose"]);
  const { origin, pathname } = new URL(server.url);
  const secret = pathname.split("/")[1];

  expect(pathname).toMatch(/^\/[\w-]{32}\/mcp$/);
  expect(await addNote(await server.connect())).toMatch(/^note_/);

  for (const route of ["/", "/mcp", "//mcp", `/${"a".repeat(32)}/mcp`, `/${secret.slice(0, -1)}/mcp`]) {
    const response = await sendRequest(origin + route);

    expect(response.status).toBe(404);
    expect(JSON.stringify(response)).not.toContain(secret);
  }

  expect(server.stderr()).not.toContain(secret);
  expect(statSync(path.join(server.data, "notes/secret-path")).mode & 0o777).toBe(0o600);
  expect(new URL((await serveNotes([], server.data)).url).pathname).toBe(pathname);
  expect(new URL((await serveNotes()).url).pathname).not.toBe(pathname);
});

test("--allow-unauthenticated serves at plain /mcp, and still checks Host and Origin", async () => {
  const { url } = await serveNotes(["--allow-unauthenticated"]);

  expect(new URL(url).pathname).toBe("/mcp");
  expect((await sendRequest(url)).status).toBe(200);
  expect((await sendRequest(url, { headers: { host: "elsewhere.example" } })).status).toBe(403);
  expect((await sendRequest(url, { headers: { origin: "https://elsewhere.example" } })).status).toBe(403);
});

test("a request with another Host header is rejected", async () => {
  const { url } = await serveNotes();

  expect((await sendRequest(url)).status).toBe(200);
  expect(await sendRequest(url, { headers: { host: "elsewhere.example" } })).toMatchObject({
    status: 403,
    body: expect.stringContaining("Invalid Host: elsewhere.example"),
  });
});

test("the server's own origin is allowed, by name and by address", async () => {
  const { url } = await serveNotes();
  const { port } = new URL(url);
  const getStatusFrom = async (host) =>
    (await sendRequest(url, { headers: { origin: `http://${host}:${port}` } })).status;

  expect(await Promise.all(["localhost", "127.0.0.1", "[::1]"].map(getStatusFrom))).toEqual([200, 200, 403]);
});

test("a cross-origin request must match an allowed origin, including scheme and port", async () => {
  const { url } = await serveNotes(["--allow-origin", "https://Chat.example.com:443/"]);
  const sendFrom = (origin, options) =>
    sendRequest(url, { ...options, headers: { origin, ...options?.headers } });

  expect(await sendFrom("https://chat.example.com")).toMatchObject({
    status: 200,
    headers: { "access-control-allow-origin": "https://chat.example.com" },
  });
  expect(
    await sendFrom("https://chat.example.com", {
      method: "OPTIONS",
      headers: { "access-control-request-headers": "mcp-name" },
    }),
  ).toMatchObject({ status: 204, headers: { "access-control-allow-headers": "mcp-name" } });

  for (const origin of [
    "http://chat.example.com",
    "https://chat.example.com:8443",
    "http://127.0.0.1:1",
    "null",
  ]) {
    const response = await sendFrom(origin);

    expect(response.status).toBe(403);
    expect(response.headers["access-control-allow-origin"]).toBeUndefined();
  }
});

test.each([{}, { "transfer-encoding": "chunked" }])(
  "a body over the size limit is rejected (%o)",
  async (headers) => {
    const { url } = await serveNotes();
    const createPaddedRequest = (bytes) => ({ headers, body: PING.padEnd(bytes) });

    expect((await sendRequest(url, createPaddedRequest(4 * 2 ** 20))).status).toBe(200);
    expect(await sendRequest(url, createPaddedRequest(4 * 2 ** 20 + 1))).toMatchObject({
      status: 413,
      body: expect.stringContaining("4 MiB"),
    });
  },
);

test("an invalid MCP request gets an error, and the server keeps serving", async () => {
  const server = await serveNotes();
  const initialize = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "initialize",
    params: { capabilities: { extensions: 7 } },
  });

  for (const body of [
    "",
    "{",
    "7",
    "null",
    "{}",
    "[]",
    '{"method":"tools/call","params":{"name":{"toString":1}}}',
  ]) {
    expect([body, (await sendRequest(server.url, { body })).status]).toEqual([body, 400]);
  }
  expect((await sendRequest(server.url, { body: initialize })).body).toContain('"error"');
  expect((await sendRequest(server.url, { method: "GET" })).status).toBe(405);
  expect((await sendRequest(server.url, { headers: { "content-type": "text/plain" } })).status).toBe(415);
  expect((await sendRequest(new URL("/other", server.url))).status).toBe(404);
  expect(await addNote(await server.connect())).toMatch(/^note_/);
});
