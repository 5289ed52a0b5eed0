import type { Summary } from "../lib/wire.ts";
import type { Context } from "./context.ts";
import type { InputSchema } from "./parse-input.ts";

/** The context of `summary`, `commit` and `passkey`: the synchronous fields of `Context`. */
export type GateContext = Pick<Context, "db" | "user" | "signIn" | "ids" | "audit" | "dataDir" | "flags">;

/** The callbacks of `gatedTool`. */
export interface Action<Input = Record<string, unknown>, Outcome = unknown> {
  /** What the person reads. It runs again before `commit`, and any difference rejects the action, as does throwing. */
  summary: (input: Input, context: GateContext) => Summary;
  /** Makes the change, synchronously, in the transaction that spends the ticket. */
  commit: (input: Input, context: GateContext) => Outcome;
  /** An external side effect. It runs at most once, after `commit`. The caller gets its result or error. */
  after?: (outcome: Outcome, context: Context) => unknown;
  /** Whether only a passkey may confirm `input`. It runs again before `commit`. */
  passkey?: (input: Input, context: GateContext) => boolean;
}

/** What each confirmation channel needs from a `gatedTool` or an `askTool`. */
export interface Gated {
  action: Action;
  /** The action's arguments, without `ticket` or `confirmationId`. */
  input: InputSchema;
  /** Throws if the tool's result cannot hold `outcome` and `extraLength` more characters, which rolls a commit back. */
  assertSendable: (outcome: unknown, extraLength?: number) => void;
}
