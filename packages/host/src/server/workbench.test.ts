import { get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { startWorkbench } from "../index.ts";

async function startTestWorkbench(onReset = vi.fn(async () => {})) {
  const workbench = await startWorkbench({ port: 0, apps: [{ name: "one", state: "starting" }], onReset });

  onTestFinished(() => workbench.close());
  return { ...workbench, sandboxOrigin: workbench.getSandboxOrigin(0), onReset };
}

const getStatusCode = (url, host) =>
  new Promise((resolve) =>
    get(url, { headers: { host } }, (response) => resolve(response.resume().statusCode)),
  );

test("a port in use rejects with Node's EADDRINUSE error", async () => {
  const { url, onReset } = await startTestWorkbench();
  const port = Number(new URL(url).port);

  await expect(startWorkbench({ port, apps: [], onReset })).rejects.toMatchObject({ code: "EADDRINUSE" });
});

test("both origins respond only to their own host name", async () => {
  const { url, sandboxOrigin } = await startTestWorkbench();

  for (const origin of [`${url}/`, sandboxOrigin]) {
    expect(await getStatusCode(origin, new URL(origin).host)).toBe(200);
    expect(await getStatusCode(origin, `other.example:${new URL(origin).port}`)).toBe(403);
  }
});

test("nothing is served without the secret path, and no response reveals it", async () => {
  const { url, origin, sandboxOrigin, onReset } = await startTestWorkbench();
  const secret = new URL(url).pathname.slice(1);
  const basePaths = ["", `/${"a".repeat(secret.length)}`, `/${secret.slice(0, -1)}`];

  for (const basePath of basePaths) {
    for (const path of ["", "/", "/apps", "/reset", "/sandbox-origin", "/workbench.js"]) {
      for (const method of ["GET", "POST"]) {
        const response = await fetch(origin + basePath + path, { method, headers: { origin } });

        expect([response.status, response.redirected]).toEqual([404, false]);
        expect(await response.text()).not.toContain(secret);
      }
    }
  }

  const sandbox = await fetch(sandboxOrigin);

  expect(secret).toMatch(/^[\w-]{32}$/);
  expect(JSON.stringify([...sandbox.headers]) + (await sandbox.text())).not.toContain(secret);
  expect(onReset).not.toHaveBeenCalled();
});

test("neither origin serves the other's pages", async () => {
  const { url, sandboxOrigin } = await startTestWorkbench();

  expect((await fetch(`${url}/sandbox.html`)).status).toBe(404);
  expect((await fetch(`${sandboxOrigin}/workbench.html`)).status).toBe(404);
});

test("only the workbench's own origin can reset the data", async () => {
  const { url, origin, sandboxOrigin, onReset } = await startTestWorkbench();
  const post = async (headers) => (await fetch(`${url}/reset`, { method: "POST", headers })).status;

  expect([await post({}), await post({ origin: sandboxOrigin }), await post({ origin: "null" })]).toEqual([
    403, 403, 403,
  ]);
  expect((await fetch(`${url}/reset`, { headers: { origin } })).status).toBe(404);
  expect(onReset).not.toHaveBeenCalled();

  expect(await post({ origin })).toBe(204);
  expect(onReset).toHaveBeenCalledOnce();
});
