import path from "node:path";
import { connect, launchChromium } from "@oriel/host/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { callTool, closeAfterTest } from "../support/servers.ts";
import { APPS, startApp } from "./apps.ts";
import { FLOWS } from "./flows.ts";
import { startInspector } from "./inspector-host.ts";
import { startRenderer } from "./renderer-host.ts";

// AppRenderer takes an SDK 1 client, which supports only the legacy protocol.
const HOSTS = {
  "inspector-legacy": (url) => startInspector(url, "legacy"),
  "inspector-modern": (url) => startInspector(url, "modern"),
  "app-renderer": startRenderer,
};

let browser;

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** Opens a page that blocks non-loopback requests and collects errors from all frames. Saves `screenshot` afterwards. */
async function openPage(screenshot: string) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 }, locale: "en-US" });
  const errors = [];

  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (/Content Security Policy|sandboxed/.test(message.text())) errors.push(message.text());
  });

  await page.route(
    ({ hostname }) => !["127.0.0.1", "localhost"].includes(hostname),
    (route) => {
      errors.push(`A request for ${route.request().url()}`);
      return route.abort();
    },
  );

  onTestFinished(async () => {
    await page.screenshot({ path: path.join(import.meta.dirname, "screenshots", screenshot) });
    await page.close();
  });

  return { page, faults: errors };
}

describe.each(Object.keys(HOSTS))("%s", (host) => {
  test.each(APPS)("%s", async (app) => {
    const server = await startApp(app);
    onTestFinished(() => server.stop());

    const client = await closeAfterTest(connect(server.url));
    const callServer = async (name, args) => (await callTool(client, name, args)).structuredContent;

    const showView = await HOSTS[host](server.url);
    const { page, faults: errors } = await openPage(`${app}-${host}.png`);
    await showView(page, FLOWS[app]);

    // The view is inside the host's sandbox page.
    const view = await page.frameLocator("iframe").locator("iframe").elementHandle();
    await FLOWS[app].run(await view.contentFrame(), callServer);

    expect(errors).toEqual([]);
  });
});
