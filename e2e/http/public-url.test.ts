import { createHash } from "node:crypto";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect, openHost } from "@oriel/host/testing";
import { expect, test } from "vitest";
import { runDev } from "../support/dev.ts";
import { addNote, NOTES_MAIN, serveNotes } from "../support/notes.ts";
import { createPasskeyUser } from "../support/passkey-user.ts";
import { copyApp, HELLO_TEMPLATE } from "../support/projects.ts";
import { sendRequest } from "../support/raw-http.ts";
import { callTool, closeAfterTest, createTempDirectory, getText } from "../support/servers.ts";
import { startTunnel } from "../support/tunnel.ts";

const parseConnectorUrl = (output) => /connector URL.*: (\S+)/.exec(output)[1];

/** Starts two servers on one data directory, behind a round-robin tunnel. */
async function serveBehindTunnel() {
  const tunnel = await startTunnel();
  const flags = ["--public-url", tunnel.url];
  const first = await serveNotes(flags);

  tunnel.addUpstream(first.url);
  tunnel.addUpstream((await serveNotes(flags, first.data)).url);

  const url = parseConnectorUrl(first.stdout());
  return { ...first, url, flags: [...flags, "--data", first.data], secret: url.split("/").at(-2) };
}

test("the endpoint is at a secret path that survives a restart, under the public name and origin", async () => {
  const flags = ["--public-url", "https://notes.example.com"];
  const first = await serveNotes(flags);
  const second = await serveNotes(flags, first.data);
  const { pathname } = new URL(first.url);
  const sendFrom = (origin) => sendRequest(first.url, { headers: { host: "notes.example.com", origin } });

  expect(pathname).toMatch(/^\/[\w-]{32}\/mcp$/);
  expect(parseConnectorUrl(second.stdout())).toBe(`https://notes.example.com${pathname}`);
  expect((await sendFrom("https://notes.example.com")).status).toBe(200);
  expect((await sendFrom("http://notes.example.com")).status).toBe(403);
  expect((await sendRequest(new URL("/mcp", first.url))).status).toBe(404);
});

test("a view that requests a stable origin gets Claude's domain, derived from the connector URL", async () => {
  const server = await serveNotes(["--public-url", "https://notes.example.com"]);
  const { resources } = await (await server.connect()).listResources();
  const hash = createHash("sha256").update(parseConnectorUrl(server.stdout())).digest("hex");

  expect(resources[0]._meta.ui.domain).toBe(`${hash.slice(0, 32)}.claudemcpcontent.com`);
});

test("a saved file's link expires, is an attachment and does not contain the secret path", async () => {
  const server = await serveBehindTunnel();
  const client = await closeAfterTest(connect(server.url));
  const chunk = { name: "zażółć.html", size: 3, offset: 0, data: btoa("<b>") };

  const { path } = (await callTool(client, "oriel_upload", chunk)).structuredContent;
  const { url } = (await callTool(client, "copy_file", { path })).structuredContent;
  const response = await fetch(url);

  expect(url).not.toContain(server.secret);
  expect(await response.text()).toBe("<b>");
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment;.*UTF-8''za%C5%BC/),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  expect((await fetch(url.replace("/download/", "/enrol/"))).status).toBe(404);

  server.runSql("UPDATE oriel_links SET expires_at = 0");
  expect((await fetch(url)).status).toBe(404);
});

test("a download in flight fails once its file is withdrawn, and the server keeps serving", async () => {
  const directory = createTempDirectory();
  const sourcePath = join(directory, "large.bin");

  // Larger than the socket buffers, so most of it is unsent until the client reads.
  writeFileSync(sourcePath, "");
  truncateSync(sourcePath, 64 * 2 ** 20);

  const server = await serveNotes(["--public-url", "https://notes.example.com", "--dir", directory]);
  const toLoopback = (url) => new URL(new URL(url).pathname, server.url).href;
  const client = await closeAfterTest(connect(toLoopback(parseConnectorUrl(server.stdout()))));
  const { url, fileId } = (await callTool(client, "copy_file", { path: sourcePath })).structuredContent;

  const response = await fetch(toLoopback(url));
  server.runSql(`DELETE FROM oriel_ids WHERE id = '${fileId}'`);

  expect(response.status).toBe(200);
  await expect(response.bytes().then(({ length }) => length)).rejects.toThrow("terminated");
  expect((await fetch(toLoopback(url))).status).toBe(404);
});

test.each(["modern", "legacy"])(
  "the steps of a %s flow can be served by different processes",
  async (era) => {
    const server = await serveBehindTunnel();
    const client = await closeAfterTest(connect(server.url, { era }));
    const user = await createPasskeyUser();

    const link = await user.enroll(NOTES_MAIN, ...server.flags);
    expect((await fetch(link)).status).toBe(404);

    const id = await addNote(client);
    const ticket = (await callTool(client, "publish", { id }))._meta["oriel/ticket"];
    expect(getText(await callTool(client, "publish", { id, ticket }))).toBe("Confirmed and done.");

    const { url } = (await callTool(client, "ask_to_publish", { id })).structuredContent;
    expect(await user.confirm(url)).toContain("Confirmed and done");
    expect(link + url).not.toContain(server.secret);
    expect(server.runSql("SELECT published FROM notes")).toEqual([{ published: 2 }]);
  },
);

test("oriel dev serves built views through a tunnel, and builds them again when they change", async () => {
  const [app, tunnel] = [copyApp(HELLO_TEMPLATE), await startTunnel()];
  const harnessOrigin = ["--", "--allow-origin", "http://localhost:*"];
  const dev = await runDev(app.directory, ["--port", "0", "--public-url", tunnel.url, ...harnessOrigin]);

  await expect.poll(dev.getOutput, { timeout: 45_000 }).toContain("connector URL");
  tunnel.addUpstream(/hello is at (\S+)/.exec(dev.getOutput())[1]);

  // The workbench knows the app's secret path, so it needs one too.
  expect((await fetch(new URL("/apps", dev.url))).status).toBe(404);

  const url = parseConnectorUrl(dev.getOutput());
  const host = await closeAfterTest(openHost(url));
  await (await host.call("greet", { name: "tunnel" })).frame.getByText("Hello, tunnel!").waitFor();
  expect(await host.requests()).toEqual([]);

  app.edit("src/views/Hello.svelte", "<p>", "<p>Edited: ");
  await expect.poll(() => dev.getOutput().split(url), { timeout: 45_000 }).toHaveLength(3);

  const later = await closeAfterTest(openHost(url));
  await (await later.call("greet", { name: "tunnel" })).frame.getByText("Edited: Hello, tunnel!").waitFor();
}, 120_000);
