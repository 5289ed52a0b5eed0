import { setTimeout as sleep } from "node:timers/promises";
import type { CallToolResult } from "@modelcontextprotocol/client";
import type { ConsoleMessage, JSHandle, Page, Request, Response } from "playwright-core";
import type { CspViolation, ToolCall } from "../browser/events.ts";
import type { Quirks } from "../browser/quirks.ts";
import type { View } from "../browser/view.ts";
import type { Harness } from "../harness/harness.ts";
import { isViewRequest } from "../driver/view-request.ts";
import {
  captureSnapshot,
  tokenizeSnapshot,
  EMPTY_SNAPSHOT,
  findRelativeUrls,
  type DomSnapshot,
} from "./dom-snapshot.ts";

/** Timeouts are counted in polls, so that they last longer on a busy machine. */
const POLL_INTERVAL_MS = 100;
const STABLE_POLL_COUNT = 6;
const IDLE_TIMEOUT_POLL_COUNT = 30;
const MAX_POLL_COUNT = 200;

/** A harness page. `url` is its relay to the server, and `isBusy` is whether a relayed request is in flight. */
export interface HarnessPage {
  page: Page;
  url: string;
  isBusy(): boolean;
}

export interface CompletedCall extends ToolCall {
  result: CallToolResult;
}

export interface Observation {
  snapshot: DomSnapshot;
  handshakeCount: number;
  height?: number;
  /** False for a view that does not support inline mode. The host then sets its height. */
  isInline: boolean;
  /** The URLs that the view loads relative to its HTML. */
  relativeUrls: string[];
  errors: string[];
  violations: CspViolation[];
  calledTools: string[];
}

/** One view, mounted in a harness page and observed through Playwright. */
export class ObservedView {
  /** The text of each console warning. */
  readonly warnings: string[] = [];
  /** The URLs of the view's failed requests. */
  readonly failedUrls: string[] = [];

  readonly #harnessPage: HarnessPage;
  readonly #pendingRequests = new Set<Request>();
  #handles?: JSHandle<{ harness: Harness; view: View }>;

  constructor(harnessPage: HarnessPage) {
    this.#harnessPage = harnessPage;
  }

  /** Mounts the view of `tool`. The result of `completedCall` is queued before the handshake, as for a fast tool. */
  async open(tool: string, quirks: Quirks, completedCall?: CompletedCall): Promise<void> {
    const { page, url } = this.#harnessPage;
    this.#toggleListeners("on");

    this.#handles = await page.evaluateHandle(
      async ({ url, quirks, tool, json }) => {
        const harness = await window.openHarness(url, quirks);
        const view = await harness.mount(tool);
        if (!view) throw new Error(`${tool} has no view.`);

        view.setMode("inline");
        if (json) harness.deliver(view, json);
        return { harness, view };
      },
      { url, quirks, tool, json: JSON.stringify(completedCall) },
    );

    // The view's iframe is nested in the sandbox proxy's.
    await page.frameLocator("body > iframe").locator("iframe").waitFor({ state: "attached" });
  }

  async deliver(completedCall: CompletedCall): Promise<void> {
    await this.#handles?.evaluate(
      ({ harness, view }, json) => harness.deliver(view, json),
      JSON.stringify(completedCall),
    );
  }

  async remount(): Promise<void> {
    await this.#handles?.evaluate(({ view }) => view.remount());
  }

  /** Makes the iframe at least `height` pixels tall, without changing the host context. */
  async setMinHeight(height: number): Promise<void> {
    await this.#handles?.evaluate(
      ({ view }, height) => void (view.element.style.minHeight = `${height}px`),
      height,
    );
  }

  /** Polls until `predicate` holds and the view is unchanged for `minStablePolls`. On a timeout, returns the last observation. */
  async waitUntil(
    predicate: (observation: Observation) => boolean,
    minStablePolls = STABLE_POLL_COUNT,
  ): Promise<Observation> {
    let previousState = "";
    let stablePolls = 0;

    for (let pollCount = 1; ; pollCount++) {
      const observation = await this.#observe();
      const { snapshot, handshakeCount, height } = observation;
      const state = JSON.stringify([[...tokenizeSnapshot(snapshot)], handshakeCount, height]);

      if (state !== previousState) stablePolls = 0;
      else if (!this.#harnessPage.isBusy() && this.#pendingRequests.size === 0) stablePolls++;
      previousState = state;

      const requiredPolls = predicate(observation) ? minStablePolls : IDLE_TIMEOUT_POLL_COUNT;
      if (stablePolls >= requiredPolls || pollCount >= MAX_POLL_COUNT) return observation;

      await sleep(POLL_INTERVAL_MS);
    }
  }

  async close(): Promise<void> {
    this.#toggleListeners("off");

    await this.#handles?.evaluate(async ({ harness, view }) => {
      await view.teardown();
      await harness.chat.connection.client.close();
    });
  }

  async #observe(): Promise<Observation> {
    if (!this.#handles) throw new Error("The view is not open.");

    const recorded = await this.#handles.evaluate(({ harness: { events }, view }) => ({
      handshakeCount: view.handshakeCount,
      height: view.height,
      isInline: view.mode === "inline",
      // `checkViewResource` already reports invalid CSP entries.
      errors: events.error.filter((text) => !/^Ignored .* in csp\./.test(text)),
      violations: events.violation,
      calledTools: events.toolCall.map(({ name }) => name),
    }));

    // A view that is loading has no document yet.
    const frame = this.#harnessPage.page.mainFrame().childFrames()[0]?.childFrames()[0];
    const snapshot = await frame?.evaluate(captureSnapshot).catch(() => EMPTY_SNAPSHOT);

    const relativeUrls = await frame?.evaluate(findRelativeUrls).catch(() => []);

    return { ...recorded, snapshot: snapshot ?? EMPTY_SNAPSHOT, relativeUrls: relativeUrls ?? [] };
  }

  #toggleListeners(method: "on" | "off"): void {
    const { page } = this.#harnessPage;

    page[method]("console", this.#onConsole);
    page[method]("request", this.#onRequest);
    page[method]("response", this.#onResponse);
    page[method]("requestfailed", this.#onRequestFailed);
  }

  readonly #onConsole = (message: ConsoleMessage): void => {
    if (message.type() === "warning") this.warnings.push(message.text());
  };

  readonly #onRequest = (request: Request): void => {
    if (isViewRequest(request)) this.#pendingRequests.add(request);
  };

  readonly #onResponse = (response: Response): void => {
    if (!isViewRequest(response.request())) return;

    this.#pendingRequests.delete(response.request());
    if (response.status() >= 400) this.failedUrls.push(response.url());
  };

  readonly #onRequestFailed = (request: Request): void => {
    if (!isViewRequest(request)) return;

    this.#pendingRequests.delete(request);
    if (request.failure()?.errorText !== "net::ERR_ABORTED") this.failedUrls.push(request.url());
  };
}
