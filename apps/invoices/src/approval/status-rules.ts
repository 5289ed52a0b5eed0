// Rules that depend only on an invoice's state, not on the user.
import type { Finding } from "../domain/finding.ts";
import type { Invoice } from "../store/schema.ts";

/** Whether the invoice is pending or approved, and neither paid nor in a payment run. */
export function isOpen({ status, payment }: Invoice): boolean {
  return (status === "pending" || status === "approved") && payment === null;
}

/** Why the invoice cannot be modified, or null if it can. */
export function getLockError({ status, payment }: Invoice): string | null {
  if (payment === "paid") return "It has been paid, and cannot change.";
  if (payment === "in_run") return "It is in a payment run; cancel the run first.";

  return status === "void" ? "It is void; resubmit it first." : null;
}

/** The findings that were added after the invoice's payment run was released. */
export function getRunStoppingFindings({ findings, runId }: Pick<Invoice, "findings" | "runId">): Finding[] {
  return findings.filter(({ stopsRun }) => stopsRun === runId);
}
