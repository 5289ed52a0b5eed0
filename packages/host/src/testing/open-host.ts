import { startHostServer } from "../server/host-server.ts";
import { launchChromium } from "../driver/chromium.ts";
import { createControls, HEIGHT_PER_VIEW, DEFAULT_WIDTH } from "./controls.ts";
import { recordPageEvents, createEventGetters } from "./recorders.ts";
import type { HostOptions, TestHost } from "./test-host.ts";

/**
 * Opens a host in Chromium, connected to the MCP server at `url`, which must allow the origin `http://localhost:*`.
 * `options` set the initial width and host context, the quirks and an access token.
 *
 * @example
 * const host = await openHost(server.url, { theme: "dark", quirks: { dropResult: true } });
 * const view = await host.call("show_table", { path: "sales.csv" });
 */
export async function openHost(url: string, options: HostOptions = {}): Promise<TestHost> {
  const { quirks = {}, token, ...settings } = options;
  const browser = await launchChromium();

  const hostServer = await startHostServer("harness.html", 0).catch(async (error: unknown) => {
    await browser.close();
    throw error;
  });

  async function close(): Promise<void> {
    await Promise.all([browser.close(), hostServer.close()]);
  }

  try {
    const page = await browser.newPage({
      viewport: { width: DEFAULT_WIDTH, height: HEIGHT_PER_VIEW },
      locale: "en-US",
      timezoneId: "UTC",
    });

    const pageEventGetters = recordPageEvents(page);
    await page.goto(hostServer.url);

    const harness = await page.evaluateHandle(
      (target) => window.openHarness(target.url, target.quirks, target.token),
      {
        url,
        quirks,
        token,
      },
    );
    const host = {
      page,
      close,
      ...pageEventGetters,
      ...createEventGetters(harness),
      ...createControls(page, harness),
    };

    await host.set(settings);
    return host;
  } catch (error) {
    await close();
    throw error;
  }
}
