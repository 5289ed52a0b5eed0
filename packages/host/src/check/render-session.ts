import type { Tool } from "@modelcontextprotocol/client";
import type { Browser } from "playwright-core";
import { getErrorMessage } from "../protocol/text.ts";
import { Relay } from "../server/relay.ts";
import { startHostServer, type HostServer } from "../server/host-server.ts";
import type { Upstream } from "../server/upstream.ts";
import { launchChromium } from "../driver/chromium.ts";
import { mayWrite } from "./calls.ts";
import type { HarnessPage } from "./observed-view.ts";

/** A view's script that never yields would block polling forever. */
const RENDER_TIMEOUT_MS = 180_000;

/** A browser in which views can call only read-only tools and `allowedTools`. */
export class RenderSession {
  /** The tools whose calls were blocked during the latest `withPage`. */
  readonly blockedTools = new Set<string>();

  readonly #relay: Relay;
  #hostServer?: HostServer;
  #browser?: Browser;

  constructor(upstream: Upstream, tools: Tool[], allowedTools: string[]) {
    this.#relay = new Relay(upstream, (name) => {
      const tool = tools.find((tool) => tool.name === name);
      if (!mayWrite(tool) || allowedTools.includes(name)) return;

      this.blockedTools.add(name);
      throw new Error(`The check does not let a view call ${name}, which may write.`);
    });
  }

  /** Runs `callback` on a page with empty storage. The browser is launched on first use. */
  async withPage<Result>(callback: (harnessPage: HarnessPage) => Promise<Result>): Promise<Result> {
    // The page is same-site with the sandbox, because an incognito context denies storage to cross-site iframes.
    this.#hostServer ??= await startHostServer("harness.html", 0, this.#relay.createRoutes("/relay"), {
      hostname: "127.0.0.1",
    });
    this.#browser ??= await launchChromium();
    this.blockedTools.clear();

    const page = await this.#browser.newPage({ viewport: { width: 720, height: 800 } });
    const timer = setTimeout(
      () => void page.close({ reason: "The view stopped responding." }),
      RENDER_TIMEOUT_MS,
    );

    try {
      await page.goto(this.#hostServer.url);
      return await callback({ page, url: `${this.#hostServer.url}/relay`, isBusy: () => this.#relay.isBusy });
    } catch (cause) {
      throw new RenderError(getErrorMessage(cause).split("\n")[0], { cause });
    } finally {
      clearTimeout(timer);
      await page.close();
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#browser?.close(), this.#hostServer?.close()]);
  }
}

/** A view could not be mounted, or stopped responding. */
export class RenderError extends Error {}
