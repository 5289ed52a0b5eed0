import type { GateReply } from "@oriel/core";
import { CallError } from "../lib/errors.ts";
import type { Proposal } from "../lib/types.ts";

const POLL_INTERVAL_MS = 1500;
const RETRY_DELAYS_MS = [300, 1500];

/** An effect stays "started" permanently if the server stopped while it ran, so polling for its result is bounded. */
const MAX_EFFECT_POLL_COUNT = 20;

/** Server errors that do not tell whether an earlier request with the same ticket has committed. */
const INCONCLUSIVE_CODES = ["unavailable", "internal", "cancelled"];

type Reply = GateReply<unknown>;

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Creates the `commit` of a proposal. `sendTicket` makes the confirming call, which is safe to repeat: the server
 * answers a spent ticket with its first outcome. With `hostDropsMeta`, the server's own errors arrive without a code.
 */
export function createCommit(
  sendTicket: (signal?: AbortSignal) => Promise<Reply>,
  { hostDropsMeta = false } = {},
): Proposal<unknown>["commit"] {
  let mayHaveCommitted = false;

  function isInconclusive({ code }: CallError): boolean {
    if (code === undefined) return !hostDropsMeta;

    return code === "no_reply" || (mayHaveCommitted && INCONCLUSIVE_CODES.includes(code));
  }

  async function sendWithRetries(signal?: AbortSignal): Promise<Reply> {
    for (let retryCount = 0; ; retryCount++) {
      try {
        return await sendTicket(signal);
      } catch (error) {
        if (!(error instanceof CallError) || !isInconclusive(error)) throw error;
        mayHaveCommitted = true;

        const delay = RETRY_DELAYS_MS[retryCount];
        if (delay === undefined) {
          throw new CallError(
            `The outcome is unknown: this may already be done. Checking again cannot do it twice. (${error.message})`,
            "outcome_unknown",
          );
        }

        await sleep(delay);
      }
    }
  }

  return async (signal) => {
    let reply = await sendWithRetries(signal);

    while (reply.state !== "done") {
      await sleep(POLL_INTERVAL_MS);
      reply = await sendWithRetries(signal);
    }

    let committed = reply;

    for (
      let pollCount = 0;
      committed.effect === "started" && pollCount < MAX_EFFECT_POLL_COUNT;
      pollCount++
    ) {
      await sleep(POLL_INTERVAL_MS);

      // The commit is known by now, so a failed poll must not turn it into an error.
      const polled = await sendTicket(signal).catch(() => undefined);
      if (polled?.state === "done") committed = polled;
    }

    return committed;
  };
}
