import type { App } from "@oriel/core";
import { messageOf, type Calls, type Host } from "@oriel/view";
import type { Answer, answerTools } from "../../shared/answers.ts";

const POLL_INTERVAL_MS = 2000;

/** The state of a question, loaded from the server, because a view may be remounted long after it was answered. */
export class Question {
  /** Undefined until it has loaded. */
  answer = $state.raw<Answer>();
  error = $state<string>();
  busy = $state(false);

  readonly #id: string;
  readonly #call: Calls<App<typeof answerTools>>;
  readonly #host: Host;

  constructor(id: string, call: Calls<App<typeof answerTools>>, host: Host) {
    this.#id = id;
    this.#call = call;
    this.#host = host;

    void this.reload();

    $effect(() => {
      if (this.answer?.state !== "running") return;

      const timer = setTimeout(() => void this.reload(), POLL_INTERVAL_MS);
      return () => clearTimeout(timer);
    });
  }

  async reload(): Promise<void> {
    // The server creates no question if the host has not declared the MCP Apps extension.
    if (!this.#id) {
      this.error = "This host has not told the server that it shows views. Answer in the chat.";
      return;
    }

    try {
      this.answer = await this.#call.get_answer({ id: this.#id });
      this.error = undefined;
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  /** Submits the answer with `send`, which resolves to undefined if the server rejected the values. */
  async submit(send: () => Promise<Answer | undefined>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = undefined;

    try {
      const answer = await send();
      if (answer) this.#notifyModel((this.answer = answer));
    } catch (error) {
      // Another view may have answered, or only the response may have been lost.
      await this.reload();
      if (this.answer?.state === "waiting") this.error = messageOf(error);
    }

    this.busy = false;
  }

  #notifyModel({ id, tool }: Answer): void {
    const message = `I have answered ${tool}. Read ${id} with get_answer.`;

    // `askModel` needs transient user activation, which expires during a slow action.
    this.#host.tellModel(`The person has answered ${tool}. Read ${id} with get_answer.`);
    if (navigator.userActivation.isActive) void this.#host.askModel(message);
  }
}
