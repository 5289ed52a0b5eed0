import { OrielError } from "../lib/errors.ts";
import { logFault } from "../lib/log.ts";
import type { EffectReport } from "../lib/wire.ts";
import type { GateRequest } from "./gate-request.ts";

/** An error message or a truncated result. A reply has it twice, escaped, within `REPLY_MARGIN`. */
const MAX_EXCERPT_LENGTH = 400;

/** Runs the action's `after` for a committed `outcome`, and reports its result or its error. It never rejects. */
export async function runEffect(request: GateRequest, outcome: unknown): Promise<EffectReport> {
  const { action, call } = request;
  let returned: unknown;

  try {
    // The person has confirmed, so the caller's cancellation must not abort the effect.
    returned = await action.after?.(outcome, { ...call.context, signal: new AbortController().signal });
  } catch (error) {
    logFault("effect_failed", error, { tool: call.tool });

    const message = error instanceof OrielError ? error.message : "The server's log has the details.";

    return { effect: "failed", effectError: message.slice(0, MAX_EXCERPT_LENGTH) };
  }

  return { effect: "done", effectResult: toSendableResult(request, outcome, returned) };
}

/** The effect has happened, so a result that cannot be sent is truncated or omitted, and is never an error. */
function toSendableResult(
  { assertSendable, call }: GateRequest,
  outcome: unknown,
  returned: unknown,
): unknown {
  let json: string | undefined;

  try {
    json = JSON.stringify(returned, (_, value: unknown) =>
      typeof value === "bigint" ? String(value) : value,
    );
    if (json === undefined) return undefined;

    // The model gets the result twice, as text and as structure.
    assertSendable(outcome, 2 * json.length);

    return JSON.parse(json);
  } catch (error) {
    logFault("effect_result_not_sent", error, { tool: call.tool });

    return json && `${json.slice(0, MAX_EXCERPT_LENGTH / 2)}… (truncated)`;
  }
}

/** The text for a committed action. `formatSuccess` is called only if its effect, if it has one, has succeeded. */
export function formatCommitted(
  { effect, effectResult, effectError }: EffectReport,
  formatSuccess: () => string,
): string {
  if (effect === "failed")
    return `Confirmed and recorded, but the follow-up step failed and is not retried: ${effectError ?? "no reason was stored."}`;
  if (effect === "started")
    return "Confirmed and recorded, but the follow-up step has not reported a result. Do not request the action again.";

  return effectResult === undefined
    ? formatSuccess()
    : `${formatSuccess()}\nResult of the follow-up step: ${JSON.stringify(effectResult)}`;
}
