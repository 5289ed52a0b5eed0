import type { Client } from "@modelcontextprotocol/client";
import type { ElicitationHandler } from "../protocol/client.ts";
import { connectToTarget, type Target } from "./target.ts";

/** At most one connection to a target. It is opened on first use, and reopened after it ends. */
export class Upstream {
  readonly #target: Target;
  readonly #onStderr?: (text: string) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #current?: { client: Client; ui: boolean };
  #isClosed = false;

  constructor(target: Target, onStderr?: (text: string) => void) {
    this.#target = target;
    this.#onStderr = onStderr;
  }

  /** Returns a connected client. `ui` (MCP Apps support) is declared on connection, so changing it reconnects. */
  getClient(ui: boolean, prompts?: ElicitationHandler): Promise<Client> {
    return this.#enqueue(async () => {
      if (this.#isClosed) throw new Error("The connection is closed.");
      if (this.#current?.ui === ui && this.#current.client.transport) return this.#current.client;

      // Two instances of a command might need the same port or lock.
      await this.#current?.client.close();

      const client = await connectToTarget(this.#target, { ui, prompts, onStderr: this.#onStderr });
      this.#current = { client, ui };

      return client;
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;

    return this.#enqueue(async () => this.#current?.client.close());
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});

    return result;
  }
}
