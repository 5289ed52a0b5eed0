import { quoted, type GateContext } from "@oriel/core";
import * as z from "zod";
import { getBlockingFindings } from "../domain/finding.ts";
import { MAX_DECISIONS } from "../domain/limits.ts";
import type { Route } from "../domain/policy/route.ts";
import type { Invoice } from "../store/schema.ts";
import { getApprovePermissionError, getRejectPermissionError, getEffectiveRoute } from "./permissions.ts";
import { requirePolicy } from "./policy-file.ts";
import { Reason, validateRequests, requireUnchanged, InvoiceRevision } from "./validation.ts";

export const Decision = InvoiceRevision.extend({
  verdict: z.enum(["approve", "reject"]),
  reason: Reason.optional().describe(
    "The person's own words. Needed to reject, and to approve despite a blocking finding",
  ),
});

export const Decisions = z
  .array(Decision)
  .min(1)
  .max(MAX_DECISIONS, `Decide on at most ${MAX_DECISIONS} invoices at a time.`);

type Verdict = z.infer<typeof Decision>["verdict"];

/** A decision that passed validation, with the current invoice and its route. */
export interface ValidatedDecision {
  invoice: Invoice;
  route: Route | null;
  verdict: Verdict;
  reason: string | null;
}

/** Throws if any of `decisions` is not allowed, so that exactly the confirmed set is applied. */
export function validateDecisions(
  context: GateContext,
  decisions: z.infer<typeof Decisions>,
): ValidatedDecision[] {
  requirePolicy(context);

  const validated = requireUnchanged(context, decisions).map(({ invoice, verdict, reason }) => ({
    invoice,
    route: getEffectiveRoute(context, invoice),
    verdict,
    reason: reason || null,
  }));

  validateRequests(validated, ({ invoice, verdict }) => getDecisionError(context, invoice, verdict));
  validateRequests(validated, getMissingReasonError, "invalid");

  return validated;
}

export function getDecisionError(context: GateContext, invoice: Invoice, verdict: Verdict): string | null {
  const { status, decision, hold } = invoice;

  if (status !== "pending")
    return `It was already ${status === "void" ? "voided" : status} by ${quoted(decision?.by ?? "", 60)}.`;
  if (verdict === "reject") return getRejectPermissionError(context, invoice);
  if (hold)
    return `It was put on hold for ${quoted(hold.by, 60)} (${quoted(hold.reason ?? "")}); lift the hold first.`;

  return getApprovePermissionError(context, invoice);
}

function getMissingReasonError({ invoice, verdict, reason }: ValidatedDecision): string | null {
  if (reason) return null;
  if (verdict === "reject") return "Give a reason for rejecting it.";

  const [blockingFinding] = getBlockingFindings(invoice.findings);
  return blockingFinding ? `It can be approved only with a reason. ${blockingFinding.message}` : null;
}
