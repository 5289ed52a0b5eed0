import type { GateContext } from "../app/gated-action.ts";
import { hashJson } from "../lib/hash.ts";
import { OrielError } from "../lib/errors.ts";
import { logFault } from "../lib/log.ts";
import { requireSync } from "../lib/require-sync.ts";
import { createAuditWriter } from "../store/audit.ts";
import { dryRun, transaction } from "../store/db.ts";
import type { Summary } from "../lib/wire.ts";
import { runEffect } from "./effect.ts";
import type { GateRequest } from "./gate-request.ts";
import {
  findTicket,
  issueTicket,
  markTicketSpent,
  TICKET_TTL_MINUTES,
  type TicketResult,
  type Ticket,
} from "./tickets.ts";

export function needsPasskey({ action: { passkey }, input, call: { context, tool } }: GateRequest): boolean {
  return (
    passkey !== undefined &&
    dryRun(context.db, () => requireSync(passkey(input, context), `The passkey of ${tool}`))
  );
}

export function computeSummary({ action, input, call }: GateRequest): Summary {
  return dryRun(call.context.db, () =>
    requireSync(action.summary(input, call.context), `The summary of ${call.tool}`),
  );
}

/** Issues a ticket that is bound to `request` and to `summary`. Returns its secret. */
export function createTicket(request: GateRequest, summary: Summary): string {
  return issueTicket(request.call.context.db, hashBinding(request), hashJson(summary));
}

/** Spends the ticket `secret`, and commits if `isConfirmed`. A ticket that is already spent returns its first result. */
export async function redeemTicket(
  request: GateRequest,
  secret: string,
  isConfirmed: boolean,
): Promise<TicketResult> {
  const { action, call, channel } = request;
  const { db, user, signIn, ids, dataDir, flags } = call.context;
  const audit = createAuditWriter(() => db, user, channel);
  const gateContext: GateContext = { db, user, signIn, ids, dataDir, flags, audit };

  const { ticket, spent } = transaction(db, () => {
    const ticket = findTicket(db, secret, hashBinding(request));
    if (!ticket) throw createGateError("forbidden", "This confirmation was not issued for this action.");
    if (ticket.spent) return { ticket, spent: ticket.spent };

    const spent: TicketResult = isConfirmed ? commitAction(request, ticket, gateContext) : { declined: true };
    markTicketSpent(db, ticket, spent);

    return { ticket, spent };
  });

  if (ticket.spent || spent.declined || !action.after) return spent;

  Object.assign(spent, await runEffect(request, spent.outcome));

  try {
    transaction(db, () => {
      markTicketSpent(db, ticket, spent);
      gateContext.audit({ action: `${call.tool}.effect`, detail: { state: spent.effect } });
    });
  } catch (error) {
    // Throwing would prompt the caller to request the action again.
    logFault("effect_not_recorded", error, { tool: call.tool });
  }

  return spent;
}

function commitAction(request: GateRequest, ticket: Ticket, gateContext: GateContext): TicketResult {
  const { action, input, call } = request;

  if (Date.now() > ticket.expiresAt) {
    throw createGateError("forbidden", `This confirmation expired after ${TICKET_TTL_MINUTES} minutes.`);
  }

  const summary = computeSummary(request);
  if (hashJson(summary) !== ticket.summaryHash) {
    throw createGateError("conflict", "Something has changed since the summary was shown.");
  }

  if (request.channel !== "page" && needsPasskey(request))
    throw createGateError("forbidden", "This needs a passkey.");

  const outcome = requireSync(action.commit(input, gateContext), `The commit of ${call.tool}`) ?? null;

  request.assertSendable(outcome);
  gateContext.audit({ action: call.tool, detail: { summary } });

  return { outcome, ...(action.after && { effect: "started" }) };
}

/** The hash that binds a ticket to one user, tool, channel and input. */
export function hashBinding({ call, channel, input }: GateRequest): string {
  return hashJson([call.context.user, call.tool, channel, input]);
}

function createGateError(code: "forbidden" | "conflict", reason: string): OrielError {
  return new OrielError(code, `${reason} Nothing was changed. Start again, to see a new summary.`);
}
