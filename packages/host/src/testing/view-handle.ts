import type { CallToolResult } from "@modelcontextprotocol/client";
import type { McpUiDisplayMode } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { Frame, JSHandle } from "playwright-core";
import type { View } from "../browser/view.ts";
import type { Harness } from "../harness/harness.ts";
import { type AxeViolation, getAxeViolations } from "./accessibility.ts";

/** A mounted view. `cancel` and the `send` methods each send it one tool notification. */
export interface ViewHandle {
  /** The view's own document, inside the sandbox proxy. */
  frame: Frame;
  /** Saves an image of the view at `path`. */
  screenshot(path: string): Promise<void>;
  /** Runs axe on the view. */
  axe(): Promise<AxeViolation[]>;
  /** Reloads the view's document, and waits until it has connected again. */
  reload(): Promise<void>;
  /** Sends the teardown request, then removes the view. */
  teardown(): Promise<void>;
  /** The height that the view last reported, or 0 if it has reported none. */
  height(): Promise<number>;
  displayMode(): Promise<McpUiDisplayMode>;
  sendPartialInput(args: Record<string, unknown>): Promise<void>;
  sendInput(args: Record<string, unknown>): Promise<void>;
  sendResult(result: CallToolResult): Promise<void>;
  cancel(reason?: string): Promise<void>;
}

/** Waits for `view` to connect, and returns its handle. */
export async function createViewHandle(
  harness: JSHandle<Harness>,
  view: JSHandle<View>,
): Promise<ViewHandle> {
  const waitForHandshake = (count: number): Promise<void> =>
    view.evaluate((view, { harness, count }) => harness.waitForHandshake(view, count), {
      harness,
      count,
    });

  await waitForHandshake(1);

  const element = await view.evaluateHandle((view) => view.element);
  const frame = (await element.contentFrame())?.childFrames()[0];
  if (!frame) throw new Error("The view's iframe is detached.");

  return {
    frame,
    async screenshot(path) {
      await element.screenshot({ path, animations: "disabled" });
    },
    async axe() {
      const backdrop = await element.evaluate((element) => getComputedStyle(element).backgroundColor);
      return getAxeViolations(frame, { backdrop });
    },
    async reload() {
      const handshakeCount = await view.evaluate((view) => view.handshakeCount);

      await frame.evaluate(() => void setTimeout(() => location.reload()));
      await waitForHandshake(handshakeCount + 1);
    },
    teardown: () => view.evaluate((view) => view.teardown()),
    height: () => view.evaluate((view) => view.height ?? 0),
    displayMode: () => view.evaluate((view) => view.mode),
    sendPartialInput: (args) => view.evaluate((view, args) => view.notifier.sendPartialInput(args), args),
    sendInput: (args) => view.evaluate((view, args) => view.notifier.sendInput(args), args),
    sendResult: (result) => view.evaluate((view, result) => view.notifier.sendResult(result), result),
    cancel: (reason) => view.evaluate((view, reason) => view.notifier.sendCancellation(reason), reason),
  };
}
