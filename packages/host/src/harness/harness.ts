import type { CallToolResult } from "@modelcontextprotocol/client";
import type { McpUiDisplayMode, McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { Chat } from "../browser/chat.ts";
import type { HostEvents, ToolCall } from "../browser/events.ts";
import type { Quirks } from "../browser/quirks.ts";
import { applyTheme } from "../browser/theme.ts";
import type { View } from "../browser/view.ts";

const HANDSHAKE_TIMEOUT_MS = 30_000;

export type RecordedEvents = { [Kind in keyof HostEvents]: HostEvents[Kind][] };

/** The browser side of the test harness. */
export class Harness {
  readonly chat: Chat;
  readonly events: RecordedEvents;
  #latestView?: View;
  #displayMode?: McpUiDisplayMode;

  constructor(chat: Chat, events: RecordedEvents) {
    this.chat = chat;
    this.events = events;
  }

  async mount(name: string): Promise<View | undefined> {
    const view = await this.chat.mount(this.chat.connection.getTool("model", name), document.body);

    if (this.#displayMode) view?.setMode(this.#displayMode);
    this.#latestView = view ?? this.#latestView;

    return view;
  }

  /** Sends `view` the input and result of a completed call. `json` is a serialized `ToolCall` with a `result`. */
  deliver(view: View, json: string): void {
    // The caller serialized this from the same type.
    const call = JSON.parse(json) as ToolCall & { result: CallToolResult };

    view.notifier.sendInput(call.arguments);
    view.notifier.sendResult(call.result);
  }

  /** Updates the host context. `displayMode` applies to the newest view, and to views mounted later. */
  setContext({ displayMode, ...patch }: McpUiHostContext): void {
    this.chat.setContext(patch);
    applyTheme(this.chat.context.theme ?? "light");

    if (displayMode) {
      this.#displayMode = displayMode;
      this.#latestView?.setMode(displayMode);
    }
  }

  /** Resolves when `view` has completed `count` handshakes. */
  waitForHandshake(view: View, count: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const errors = this.events.error.join(" ");
        reject(new Error(`The view of ${view.tool.name} did not connect to the host. ${errors}`));
      }, HANDSHAKE_TIMEOUT_MS);

      function resolveIfConnected(): void {
        if (view.handshakeCount < count) return;

        clearTimeout(timer);
        resolve();
      }

      view.addEventListener("change", resolveIfConnected);
      resolveIfConnected();
    });
  }
}

declare global {
  interface Window {
    openHarness(url: string, quirks: Quirks, token?: string): Promise<Harness>;
  }
}
