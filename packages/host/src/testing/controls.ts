import type { CallToolResult } from "@modelcontextprotocol/client";
import type { Frame, JSHandle, Page } from "playwright-core";
import type { ToolCall } from "../browser/events.ts";
import type { View } from "../browser/view.ts";
import type { Harness } from "../harness/harness.ts";
import type { CalledView, TestHost } from "./test-host.ts";
import { type ViewHandle, createViewHandle } from "./view-handle.ts";

export const DEFAULT_WIDTH = 720;
export const HEIGHT_PER_VIEW = 800;

export function createControls(
  page: Page,
  harness: JSHandle<Harness>,
): Pick<TestHost, "call" | "mount" | "set"> {
  const views = new Map<Frame, JSHandle<View>>();
  let width = DEFAULT_WIDTH;

  // Chromium pauses animation frames in an offscreen cross-origin iframe, so the viewport must contain every view.
  async function resizeViewport(): Promise<void> {
    const viewCount = await page.locator("iframe").count();
    await page.setViewportSize({ width, height: HEIGHT_PER_VIEW * Math.max(1, viewCount) });
  }

  async function mountView(name: string): Promise<JSHandle<View> | undefined> {
    const view = await harness.evaluateHandle((harness, name) => harness.mount(name), name);
    if (await view.evaluate((view) => view === undefined)) return undefined;

    await resizeViewport();
    // `undefined` was excluded above.
    return view as JSHandle<View>;
  }

  async function registerView(view: JSHandle<View>): Promise<ViewHandle> {
    const handle = await createViewHandle(harness, view);

    views.set(handle.frame, view);
    return handle;
  }

  return {
    async call(name, args = {}, { reuse } = {}) {
      const view = reuse ? views.get(reuse.frame) : await mountView(name);
      if (reuse && !view) throw new Error("The view to reuse belongs to another host.");

      // The call and its result are serialized as JSON, as on the wire, and cast back to their original types.
      const json = await harness.evaluate(
        async ({ chat }, { call, view }) =>
          JSON.stringify(await chat.call(JSON.parse(call) as ToolCall, view)),
        { call: JSON.stringify({ name, arguments: args }), view },
      );
      const result = JSON.parse(json) as CallToolResult;

      return view ? { ...(await registerView(view)), result } : createViewlessResult(name, result);
    },

    async mount(name) {
      const view = await mountView(name);
      if (!view) throw new Error(`${name} has no view.`);

      return registerView(view);
    },

    async set({ width: newWidth = width, ...context }) {
      width = newWidth;

      await resizeViewport();
      await harness.evaluate<void, Record<string, unknown>>(
        (harness, context) => harness.setContext(context),
        context,
      );
    },
  };
}

/** Wraps the `result` of tool `name`, which has no view. Every other member throws. */
function createViewlessResult(name: string, result: CallToolResult): CalledView {
  function throwNoView(): never {
    throw new Error(`${name} has no view.`);
  }

  return {
    result,
    get frame() {
      return throwNoView();
    },
    screenshot: throwNoView,
    axe: throwNoView,
    reload: throwNoView,
    teardown: throwNoView,
    height: throwNoView,
    displayMode: throwNoView,
    sendPartialInput: throwNoView,
    sendInput: throwNoView,
    sendResult: throwNoView,
    cancel: throwNoView,
  };
}
