import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { connect, openHost } from "@oriel/host/testing";
import { expect, onTestFinished, test } from "vitest";
import { runDev } from "../support/dev.ts";
import { addNote } from "../support/notes.ts";
import { copyApp, HELLO_TEMPLATE, ROOT } from "../support/projects.ts";
import { sendRequest } from "../support/raw-http.ts";
import { callTool, closeAfterTest, createTempDirectory } from "../support/servers.ts";

const getAppUrl = (dev) => /\] \w+ is at (\S+)/.exec(dev.getOutput())[1];
const isReachable = (url) => fetch(url).then(Boolean, () => false);

async function occupyPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  return server.address().port;
}

test("a view hot-reloads, a server change restarts the server, and an error is shown until it is fixed", async () => {
  const app = copyApp(HELLO_TEMPLATE);
  const dev = await runDev(app.directory, ["--port", "0"]);

  await dev.click("Try hello");
  await dev.view.getByText("Hello, world!").waitFor();
  await dev.view.locator("body").evaluate(() => (window.sameDocument = true));

  app.edit("src/views/Hello.svelte", "<p>", "<p>Edited: ");
  await dev.view.getByText("Edited: Hello, world!").waitFor();
  expect(await dev.view.locator("body").evaluate(() => window.sameDocument)).toBe(true);
  expect(dev.getOutput().match(/hello is at/g)).toHaveLength(1);

  app.edit("src/app.ts", "greet:", '"say hello":');
  await dev.page.getByText('The tool name "say hello" is not allowed').waitFor();

  app.edit("src/app.ts", '"say hello":', "greet: (");
  await dev.page.getByText("The server could not be built").waitFor();

  app.edit("src/app.ts", "`Hello,", "`Howdy,");
  app.edit("src/app.ts", "greet: (", "greet:");
  await dev.page.getByText("The server could not be built").waitFor({ state: "detached" });
  await dev.click("Call tool");
  await dev.view.getByText("Edited: Howdy, world!").waitFor();

  expect(new Set(dev.getOutput().match(/hello is at \S+/g)).size).toBe(1);
});

test("a hot-reloading view loads in another host with an opaque origin, and its source is only at its secret path", async () => {
  const flags = ["--port", "0", "--", "--allow-origin", "http://localhost:*"];
  const dev = await runDev(copyApp(HELLO_TEMPLATE).directory, flags);
  await dev.page.getByRole("button", { name: "Try hello" }).waitFor();

  const host = await closeAfterTest(openHost(getAppUrl(dev), { quirks: { opaqueOrigin: true } }));
  const { frame } = await host.call("greet", { name: "stranger" });
  await frame.getByText("Hello, stranger!").waitFor();

  const viteClientUrl = await frame.locator("script[src]").first().getAttribute("src");
  expect((await fetch(viteClientUrl)).status).toBe(200);

  for (const route of ["/", "/@vite/client", "/src/app.ts"]) {
    const response = await fetch(new URL(route, viteClientUrl), { headers: { accept: "text/html" } });

    expect([response.status, await response.text()]).toEqual([404, ""]);
  }
});

test("the secret path serves the files that a view imports, and no others", async () => {
  const app = copyApp(HELLO_TEMPLATE);
  const privateFiles = [
    ".env",
    ".data/books.json",
    ".git/config",
    "index.html",
    "src/keys.ts",
    "src/keys.json",
    "src/Draft.svelte",
    "src/views/notes.txt",
    "logo.svg",
    "../neighbour.css",
  ];

  for (const name of [...privateFiles, "src/imported.txt", "src/imported.png"]) {
    mkdirSync(path.dirname(path.join(app.directory, name)), { recursive: true });
    writeFileSync(path.join(app.directory, name), '"classified"');
  }
  app.edit(
    "src/views/Hello.svelte",
    "</script>",
    `import text from "../imported.txt?raw";
    import picture from "../imported.png";</script><a href={picture}>{text}</a>`,
  );

  const dev = await runDev(app.directory, ["--port", "0"]);
  await dev.click("Try hello");
  const picture = await dev.view.getByText("classified").getAttribute("href");
  expect((await fetch(picture)).status).toBe(200);

  const base = (await dev.view.locator("script[src]").first().getAttribute("src")).replace(
    "/@vite/client",
    "",
  );
  const getStatus = async (route) => (await fetch(base + route)).status;

  const names = [...privateFiles, "src/app.ts", "package.json", "missing.txt", "src/missing.ts"];
  const files = [
    ...names.map((name) => path.join(app.directory, name)),
    path.join(ROOT, "packages/core/src/index.ts"),
  ];
  const routes = [
    ...names.map((name) => `/${name}`),
    ...files.flatMap((file) => [`/@fs${file}`, `/@id/${file}`]),
  ];

  // A file that exists gets the same response as one that does not.
  const served = [];
  for (const route of routes) {
    for (const suffix of ["", "?import", "?raw", "?import&raw", "?import&inline", ".map"]) {
      const response = await fetch(base + route + suffix);
      if (response.status !== 404 || (await response.text()) !== "") served.push(route + suffix);
    }
  }

  expect(served).toEqual([]);
  expect([await getStatus("/src/views/Hello.svelte"), await getStatus("/__open-in-editor")]).toEqual([
    200, 404,
  ]);
});

test("samples are readable, the demo data can be reset, and a server crash is reported", async () => {
  const app = copyApp("e2e/fixtures/notes");
  const dev = await runDev(app.directory, ["--port", "0"]);
  await dev.page.getByRole("button", { name: "Try notes" }).waitFor();

  const client = await closeAfterTest(connect(getAppUrl(dev)));
  const getNoteCount = () =>
    callTool(client, "note_page").then(
      (page) => page.structuredContent.total,
      () => "down",
    );
  await addNote(client);

  expect((await callTool(client, "list_files")).structuredContent.files[0].path).toMatch(/first\.txt$/);
  expect([await getNoteCount(), existsSync(path.join(app.directory, ".data/notes/store.sqlite"))]).toEqual([
    1,
    true,
  ]);

  const unrelatedFile = path.join(app.directory, ".data/of-another-tool");
  writeFileSync(unrelatedFile, "");

  await dev.click("Reset demo data");
  await dev.click("Delete demo data");
  await expect.poll(getNoteCount).toBe(0);
  expect(existsSync(unrelatedFile)).toBe(true);

  await expect(callTool(client, "inject_fault", { kind: "exit" })).rejects.toThrow();
  await dev.page.getByText("The server crashed (exit code 7).").waitFor();
  expect(dev.getOutput()).toContain("[notes] It starts again when you save");
});

test("with samples alone the URLs have no secret, and every port refuses other loopback origins", async () => {
  const dev = await runDev(copyApp(HELLO_TEMPLATE).directory, ["--port", "0"]);
  await dev.click("Try hello");
  await dev.view.getByText("Hello, world!").waitFor();

  const moduleUrl = await dev.view.locator("script[src]").first().getAttribute("src");
  const sandboxOrigin = await dev.view.locator("body").evaluate(() => window.origin);
  const getStatus = async (url, origin, method) =>
    (await sendRequest(url, { method, headers: { origin } })).status;

  expect([new URL(dev.url).pathname, new URL(getAppUrl(dev)).pathname]).toEqual(["/", "/mcp"]);
  expect(await getStatus(getAppUrl(dev), dev.url, "POST")).toBe(200);
  expect(await getStatus(getAppUrl(dev), sandboxOrigin, "POST")).toBe(403);
  expect(await getStatus(moduleUrl, sandboxOrigin, "GET")).toBe(200);
  expect(await getStatus(moduleUrl, "null", "GET")).toBe(200);

  for (const origin of ["http://localhost:1", "http://127.0.0.1:1", "http://[::1]:1"]) {
    expect(await getStatus(getAppUrl(dev), origin, "POST")).toBe(403);
    expect(await getStatus(`${dev.url}/apps`, origin, "GET")).toBe(403);
    expect(await getStatus(moduleUrl, origin, "GET")).toBe(404);
  }
});

test("with --dir the URLs have secrets, which reach neither a view nor the process list", async () => {
  const dev = await runDev(copyApp(HELLO_TEMPLATE).directory, [
    "--port",
    "0",
    "--dir",
    createTempDirectory(),
  ]);
  await dev.click("Try hello");
  await dev.view.getByText("Hello, world!").waitFor();

  const processList = execFileSync("ps", ["-A", "-ww", "-o", "args"], { encoding: "utf8" });
  const visibleToView = await dev.view
    .locator("body")
    .evaluate(() =>
      JSON.stringify(
        [window, parent].map(({ document, location }) => [
          document.referrer,
          document.baseURI,
          document.documentElement.outerHTML,
          [...location.ancestorOrigins],
        ]),
      ),
    );

  for (const url of [dev.url, getAppUrl(dev)]) {
    const secret = new URL(url).pathname.split("/")[1];

    expect(secret).toMatch(/^[\w-]{32}$/);
    expect(processList + visibleToView).not.toContain(secret);
  }

  expect((await fetch(new URL("/apps", dev.url))).status).toBe(404);
  expect((await sendRequest(new URL("/mcp", getAppUrl(dev)))).status).toBe(404);
});

test.each([
  ["ORIEL_DIR", (directory) => [[], { ORIEL_DIR: directory }]],
  ["--dir after --", (directory) => [["--", "--dir", directory], {}]],
])("with %s the URLs have secrets, and the state is apart from the samples'", async (_name, getOptions) => {
  const app = copyApp("e2e/fixtures/notes");
  const [flags, env] = getOptions(createTempDirectory());
  const dev = await runDev(app.directory, ["--port", "0", ...flags], { env: { ...process.env, ...env } });
  await dev.page.getByRole("button", { name: "Try notes" }).waitFor();

  const client = await closeAfterTest(connect(getAppUrl(dev)));
  const getNoteCount = () =>
    callTool(client, "note_page").then(
      (page) => page.structuredContent.total,
      () => "down",
    );
  await addNote(client);

  expect(new URL(dev.url).pathname).toMatch(/^\/[\w-]{32}$/);
  expect(new URL(getAppUrl(dev)).pathname).toMatch(/^\/[\w-]{32}\/mcp$/);
  expect([await getNoteCount(), existsSync(path.join(app.directory, ".data/notes"))]).toEqual([1, false]);

  // The client's URL is still valid after a reset.
  await dev.click("Reset demo data");
  await dev.click("Delete demo data");
  await expect.poll(getNoteCount).toBe(0);
});

test("a port in use is reported with a hint", async () => {
  const port = await occupyPort();
  const app = copyApp(HELLO_TEMPLATE);

  expect(app.runOriel("dev", "--port", String(port))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(new RegExp(`^Port ${port} is in use.*--port \\d+\\.\\n$`)),
  });
});

test.each([
  ["Ctrl-C", (pid) => process.kill(-pid, "SIGINT")],
  ["SIGKILL of the parent process", (pid) => process.kill(pid, "SIGKILL")],
])("%s leaves nothing running", async (_how, stop) => {
  const dev = await runDev(copyApp(HELLO_TEMPLATE).directory, ["--port", "0"]);
  await dev.click("Try hello");
  await dev.view.getByText("Hello, world!").waitFor();

  const urls = [dev.url, getAppUrl(dev)];
  expect(await Promise.all(urls.map(isReachable))).toEqual([true, true]);

  stop(dev.child.pid);
  await dev.closed;

  await expect.poll(() => Promise.all(urls.map(isReachable))).toEqual([false, false]);
});
