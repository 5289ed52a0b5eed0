import type { CallToolResult, RequestOptions, Tool } from "@modelcontextprotocol/client";
import { getToolUiResourceUri, type McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { ChatEnvironment } from "./bridge.ts";
import type { Connection } from "./connection.ts";
import type { Listeners, ToolCall } from "./events.ts";
import { getErrorMessage } from "../protocol/text.ts";
import type { Quirks } from "./quirks.ts";
import { View } from "./view.ts";

/** A conversation with one server: the model's tool calls and their views. */
export class Chat implements ChatEnvironment {
  connection: Connection;
  context: McpUiHostContext;
  /** Applies to views that are mounted after it is set. */
  quirks: Quirks;
  readonly sandboxOrigin: string;
  readonly listeners: Listeners;
  readonly #views = new Set<View>();

  constructor({ connection, context, sandboxOrigin, quirks, listeners }: ChatEnvironment) {
    this.connection = connection;
    this.context = context;
    this.sandboxOrigin = sandboxOrigin;
    this.quirks = quirks;
    this.listeners = listeners;
  }

  /** Mounts the view of `tool` in `parent`. Returns `undefined` if the tool has no view. */
  async mount(tool: Tool, parent: HTMLElement): Promise<View | undefined> {
    const uri = getToolUiResourceUri(tool);
    if (!uri) return undefined;

    const view = new View(this, tool, await this.connection.readView(uri), parent);
    this.#views.add(view);

    view.addEventListener("change", () => {
      if (view.isClosed) this.#views.delete(view);
      else if (view.mode !== "inline") this.#makeRoomFor(view);
    });

    if (view.mode !== "inline") this.#makeRoomFor(view);
    return view;
  }

  /** Makes `call` as the model. `view` is sent the input, then the result or a cancellation. */
  async call(call: ToolCall, view: View | undefined, options: RequestOptions = {}): Promise<CallToolResult> {
    const tool = this.connection.getTool("model", call.name);

    if (view) {
      view.tool = tool;
      view.refresh();
      view.notifier.sendInput(call.arguments);
    }

    try {
      const result = await this.connection.call("model", call, options);
      view?.notifier.sendResult(result);
      return result;
    } catch (error) {
      view?.notifier.sendCancellation(getErrorMessage(options.signal?.reason ?? error));
      throw error;
    }
  }

  setContext(patch: McpUiHostContext): void {
    this.context = { ...this.context, ...patch };
    for (const view of this.#views) view.refresh();
  }

  /** Only one view at a time may be in fullscreen or picture-in-picture mode. */
  #makeRoomFor(view: View): void {
    for (const other of this.#views) {
      if (other !== view && other.mode !== "inline") other.setMode("inline");
    }
  }
}
