import assert from "node:assert";
import type { CallToolResult } from "@modelcontextprotocol/client";
import { startWorkbench } from "@oriel/host";
import { launchChromium, type ToolCall } from "@oriel/host/testing";
import type { Frame, Page } from "playwright-core";
import { createProbeScript, type PaintTimes, type PaintCondition } from "./view-probe.ts";

/** The official SDK logs every message, which is much slower under browser automation than in a real host. */
const SILENCE_CONSOLE = "console.debug = console.info = () => {};";

export interface RenderedView extends PaintTimes {
  /** When the host created the frame. It already had the view's HTML and the tool result. */
  created: number;
  frame: Frame;
  remove(): Promise<void>;
}

export interface ServerConnection {
  /** Calls a tool as the model would, and throws if the result is an error. */
  call(call: ToolCall): Promise<CallToolResult>;
  render(call: ToolCall, result: CallToolResult, condition: PaintCondition): Promise<RenderedView>;
}

/** Mounts a view in a new frame, and resolves when it has painted its result. */
export type RenderView = () => Promise<RenderedView>;

export interface ViewTarget {
  name: string;
  /** The arguments of `node` that start its server. */
  nodeArgs: string[];
  /** Imports the data that the view displays. */
  prepare(connection: ServerConnection): Promise<RenderView>;
}

export interface HarnessPage extends AsyncDisposable {
  /** One for each target, in the same order. */
  renderers: RenderView[];
}

/** Opens one page of the test harness (`AppBridge`), connected over stdio to the server of each of `targets`. */
export async function openHarnessPage(targets: ViewTarget[]): Promise<HarnessPage> {
  const servers = targets.map(({ nodeArgs }) => ({
    command: process.execPath,
    args: [...nodeArgs, "--stdio"],
  }));
  const [workbench, browser] = await Promise.all([
    startWorkbench({ port: 0, apps: [], servers }),
    launchChromium(),
  ]);

  async function close(): Promise<void> {
    await Promise.all([browser.close(), workbench.close()]);
  }

  try {
    // Reduced motion keeps the map's animations out of the timings.
    const page = await browser.newPage({ viewport: { width: 720, height: 800 }, reducedMotion: "reduce" });
    await page.addInitScript(SILENCE_CONSOLE);
    await page.goto(`${workbench.url}/harness.html`);

    const renderers = await Promise.all(
      targets.map(async (target, index) =>
        target.prepare(await connectServer(page, `${workbench.url}/relay/${index}`)),
      ),
    );

    return { renderers, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function connectServer(page: Page, url: string): Promise<ServerConnection> {
  const harness = await page.evaluateHandle((url) => window.openHarness(url, {}), url);

  return {
    async call(call) {
      const json = await harness.evaluate(
        async ({ chat }, call) => JSON.stringify(await chat.call(JSON.parse(call) as ToolCall, undefined)),
        JSON.stringify(call),
      );
      // Calls and results are passed as JSON, and cast back to their original types.
      const result = JSON.parse(json) as CallToolResult;
      assert(!result.isError, json);

      return result;
    },

    async render(call, result, condition) {
      const probe = `<script>${createProbeScript(condition)}
        .catch((error) => error.message).then((paintTimes) => top.postMessage({ paintTimes }, "*"))</script>`;

      const mounted = await harness.evaluateHandle(
        async (harness, { name, delivery, probe }) => {
          const { connection } = harness.chat;
          const read = connection.readView.bind(connection);
          let created = NaN;

          connection.readView = async (uri) => {
            const { html, meta } = await read(uri);
            connection.readView = read;
            created = performance.timeOrigin + performance.now();

            return { html: probe + html, meta };
          };

          const painted = new Promise<PaintTimes | string>((resolve) => {
            onmessage = ({ data }: MessageEvent<{ paintTimes?: PaintTimes }>) => {
              if (data.paintTimes) resolve(data.paintTimes);
            };
          });

          const view = await harness.mount(name);
          if (!view) throw new Error(`${name} has no view.`);
          harness.deliver(view, delivery);

          const paintTimes = await painted;
          if (typeof paintTimes === "string") throw new Error(paintTimes);

          return { view, times: { ...paintTimes, created } };
        },
        { name: call.name, delivery: JSON.stringify({ ...call, result }), probe },
      );

      const frame = page.mainFrame().childFrames().at(-1)?.childFrames()[0];
      assert(frame, "The view's frame was detached.");

      return {
        ...(await mounted.evaluate(({ times }) => times)),
        frame,
        remove: () => mounted.evaluate(({ view }) => view.teardown()),
      };
    },
  };
}
