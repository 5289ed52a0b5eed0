import type { ElicitRequestFormParams, ElicitResult } from "@modelcontextprotocol/client";
import type { ElicitationHandler } from "../../protocol/client.ts";

export interface PendingElicitation {
  message: string;
  schema: ElicitRequestFormParams["requestedSchema"];
  respond(result: ElicitResult): void;
}

/** A server's elicitation requests that await the user's response. */
export class ElicitationQueue {
  pending = $state.raw<PendingElicitation[]>([]);
  #activeCallCount = 0;

  handleRequest: ElicitationHandler = (message, params, signal) => {
    // The client declares only form mode, so the SDK has already rejected any other.
    if (!("requestedSchema" in params)) return { action: "decline" };

    return new Promise((resolve) => {
      const elicitation: PendingElicitation = {
        message,
        schema: params.requestedSchema,
        respond: (result) => {
          this.pending = this.pending.filter((other) => other !== elicitation);
          resolve(result);
        },
      };

      signal.addEventListener("abort", () => elicitation.respond({ action: "cancel" }));
      this.pending = [...this.pending, elicitation];
    });
  };

  /** Counts a call as active until the returned function runs. When none is active, pending requests are canceled. */
  trackCall(): () => void {
    this.#activeCallCount++;

    return () => {
      if (--this.#activeCallCount === 0)
        for (const elicitation of this.pending) elicitation.respond({ action: "cancel" });
    };
  }
}
