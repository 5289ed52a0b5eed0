import type { CallToolResult, Progress, Tool } from "@modelcontextprotocol/client";
import type { McpUiDisplayMode } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { BehaviorName } from "../../browser/behaviors.ts";
import type { Chat } from "../../browser/chat.ts";
import { getErrorMessage } from "../../protocol/text.ts";
import type { View } from "../../browser/view.ts";
import type { ToolArguments } from "../../protocol/examples.ts";
import type { ElicitationQueue } from "./elicitations.svelte.ts";

/** Long enough to see the view, and for it to save its state. */
const REMOUNT_DELAY_MS = 1000;

interface TurnSession {
  readonly behaviors: BehaviorName[];
  readonly elicitations: ElicitationQueue;
}

/** One tool call in the conversation, with its view. */
export class Turn {
  readonly tool: Tool;
  readonly args: ToolArguments;
  state = $state<"running" | "done" | "failed" | "cancelled">("running");
  progress = $state.raw<Progress>();
  result = $state.raw<CallToolResult>();
  /** Why the call failed, or the view could not be loaded. */
  errorMessage = $state<string>();
  mode = $state<McpUiDisplayMode>("inline");
  /** The display modes that its view supports. Empty when there is no view. */
  availableModes = $state.raw<McpUiDisplayMode[]>([]);

  readonly #chat: Chat;
  readonly #session: TurnSession;
  readonly #abortController = new AbortController();
  #mounted?: Promise<void>;
  #parent?: HTMLElement;
  #view?: View;

  constructor(chat: Chat, tool: Tool, args: ToolArguments, session: TurnSession) {
    this.#session = session;
    this.#chat = chat;
    this.tool = tool;
    this.args = args;
  }

  /** Mounts the view in `parent`, then makes the call. */
  async run(parent: HTMLElement): Promise<void> {
    const { signal } = this.#abortController;

    this.#parent = parent;
    this.#mounted = this.#mount(parent);
    await this.#mounted;

    const endCall = this.#session.elicitations.trackCall();

    try {
      this.result = await this.#chat.call({ name: this.tool.name, arguments: this.args }, this.#view, {
        signal,
        onprogress: (progress) => (this.progress = progress),
      });
      this.state = this.result.isError ? "failed" : "done";
      this.#scheduleRemount();
    } catch (error) {
      this.state = signal.aborted ? "cancelled" : "failed";
      if (!signal.aborted) this.errorMessage = getErrorMessage(error);
    } finally {
      endCall();
    }
  }

  /** Replaces the view of a completed call with a new one that uses the current behaviors. */
  async recreateView(): Promise<void> {
    const [parent, result] = [this.#parent, this.result];
    if (!parent || !result) return;

    this.#mounted = this.#mounted?.then(async () => {
      await this.#view?.teardown();
      this.errorMessage = undefined;
      await this.#mount(parent);

      this.#view?.notifier.sendInput(this.args);
      this.#view?.notifier.sendResult(result);
      this.#scheduleRemount();
    });
    await this.#mounted;
  }

  reload(): void {
    this.#view?.remount();
  }

  cancel(): void {
    if (this.state === "running") this.#abortController.abort("The user cancelled the call.");
  }

  setMode(mode: McpUiDisplayMode): void {
    this.#view?.setMode(mode);
  }

  async close(): Promise<void> {
    this.cancel();
    this.#parent = undefined;

    await this.#mounted;
    await this.#view?.teardown();
  }

  async #mount(parent: HTMLElement): Promise<void> {
    try {
      const isTextOnly = this.#session.behaviors.includes("textOnly");
      this.#view = isTextOnly ? undefined : await this.#chat.mount(this.tool, parent);
    } catch (error) {
      this.errorMessage = `The view could not be loaded: ${getErrorMessage(error)}`;
    }

    this.#view?.addEventListener("change", () => this.#syncModes());
    this.#syncModes();
  }

  #scheduleRemount(): void {
    const view = this.#view;
    if (!view || !this.#session.behaviors.includes("remounts")) return;

    if (view.handshakeCount > 0) setTimeout(() => view.remount(), REMOUNT_DELAY_MS);
    else
      view.addEventListener("change", () => view === this.#view && this.#scheduleRemount(), { once: true });
  }

  #syncModes(): void {
    const view = this.#view?.isClosed ? undefined : this.#view;

    this.mode = view?.mode ?? "inline";
    this.availableModes = view?.availableModes ?? [];
  }
}
