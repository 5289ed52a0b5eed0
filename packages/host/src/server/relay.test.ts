import { expect, onTestFinished, test } from "vitest";
import { FIXTURE_SERVER, useFixture } from "../../test/fixture.ts";
import { startWorkbench } from "../index.ts";

const { getServer } = useFixture();

async function startRelay(target) {
  const workbench = await startWorkbench({ port: 0, apps: [], servers: [target] });
  onTestFinished(() => workbench.close());

  function post(message, { headers = { origin: workbench.origin }, path = "/relay/0" } = {}) {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, ...message });
    return fetch(workbench.url + path, { method: "POST", headers, body });
  }

  const request = async (message) => JSON.parse((await (await post(message)).text()).replace("data: ", ""));
  return { ...workbench, post, request };
}

const GREET_REQUEST = { method: "tools/call", params: { name: "greet", arguments: { name: "Ada" } } };

test.for(["a URL", "a command"])("the page reaches a server by %s", async (kind) => {
  const { request } = await startRelay(
    kind === "a URL"
      ? { url: getServer().url }
      : { command: process.execPath, args: [FIXTURE_SERVER, "--stdio"] },
  );

  expect((await request(GREET_REQUEST)).result).toMatchObject({
    structuredContent: { name: "Ada" },
    _meta: { stamp: 1 },
  });
});

test("every other origin is rejected, including a view's", async () => {
  const { post, getSandboxOrigin } = await startRelay({ url: getServer().url });

  for (const headers of [
    {},
    { origin: "null" },
    { origin: getSandboxOrigin(0) },
    { origin: "http://localhost" },
  ]) {
    const response = await post(GREET_REQUEST, { headers });
    expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([403, null]);
  }
});

test("the relay is not served without the secret path, even with the page's origin", async () => {
  const { origin } = await startRelay({ url: getServer().url });
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, ...GREET_REQUEST });

  expect((await fetch(`${origin}/relay/0`, { method: "POST", headers: { origin }, body })).status).toBe(404);
});

test("only tool and resource requests are relayed, and only to the configured server", async () => {
  const { post, request } = await startRelay({ url: getServer().url });

  expect((await post(GREET_REQUEST, { path: "/relay/1" })).status).toBe(404);
  expect((await post(GREET_REQUEST, { path: "/relay/0/ping" })).status).toBe(404);
  expect((await post({ url: getServer().url })).status).toBe(400);

  for (const method of ["prompts/list", "constructor"]) {
    expect((await request({ method })).error).toEqual({ code: -32601, message: `${method} is not relayed.` });
  }
});

test("the error for a nonexistent command names it", async () => {
  const { request } = await startRelay({ command: "oriel-no-such-command", args: [] });

  expect((await request(GREET_REQUEST)).error.message).toContain("oriel-no-such-command");
});
