import { OrielError } from "../lib/errors.ts";
import { getEnrollmentHint } from "../store/passkeys.ts";
import { transaction } from "../store/db.ts";
import { createLink } from "../store/links.ts";
import type { PendingPageConfirmation, Summary } from "../lib/wire.ts";
import { hashBinding, computeSummary, createTicket } from "./gate.ts";
import type { GateRequest } from "./gate-request.ts";
import { findTicket, TICKET_TTL_MINUTES, type TicketResult } from "./tickets.ts";

/**
 * Creates the confirmation page of `request`. The caller gets the page's ticket as `confirmationId`, which only lets it
 * poll for the result: the page spends the ticket, after a passkey has signed it.
 */
export async function createConfirmationPage(
  request: GateRequest,
): Promise<{ offer: PendingPageConfirmation; summary: Summary }> {
  const { context, site, tool, arguments: rawArguments } = request.call;
  const { db, user } = context;

  const summary = computeSummary(request);
  const baseUrl = await site.url();

  return transaction(db, () => {
    const confirmationId = createTicket({ ...request, channel: "page" }, summary);
    const link = { kind: "confirm", user, tool, arguments: rawArguments, summary } as const;
    const url = baseUrl + createLink(db, link, TICKET_TTL_MINUTES, confirmationId);

    return {
      summary,
      offer: { state: "page", url, confirmationId, enrolment: getEnrollmentHint(db, user, site) },
    };
  });
}

/** The result of the page `confirmationId`, or undefined if `request` has no such page. Throws if it expired. */
export function findPageResult(
  request: GateRequest,
  confirmationId: string,
): TicketResult | "waiting" | undefined {
  const ticket = findTicket(
    request.call.context.db,
    confirmationId,
    hashBinding({ ...request, channel: "page" }),
  );
  if (!ticket) return undefined;
  if (ticket.spent) return ticket.spent;
  if (Date.now() <= ticket.expiresAt) return "waiting";

  throw new OrielError(
    "forbidden",
    `Nobody confirmed this within ${TICKET_TTL_MINUTES} minutes. Nothing was changed. Start again, for a new link.`,
  );
}

export const WAITING_TEXT = "Nothing was changed yet. The person has not confirmed on the page.";

/** The model's text for a confirmation page. `argumentName` is the tool argument that takes `confirmationId`. */
export function formatPageLink(
  { url, confirmationId, enrolment }: PendingPageConfirmation,
  argumentName: string,
): string {
  return [
    `Nothing was changed yet. Give the person this link, to confirm with their passkey: ${url}`,
    `It lasts ${TICKET_TTL_MINUTES} minutes. To learn the outcome, repeat this call with ${argumentName}: "${confirmationId}".`,
    enrolment,
  ]
    .filter(Boolean)
    .join("\n");
}
