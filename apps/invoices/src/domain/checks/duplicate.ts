import { quoted } from "@oriel/core";
import type { Finding } from "../finding.ts";
import type { PaymentStatus, Status } from "../status.ts";

/** A stored invoice that may duplicate the one being checked. `matchType` names the values that are equal. */
export interface DuplicateCandidate {
  id: string;
  number: string;
  issueDate: string;
  matchType: "number_and_year" | "number" | "amount_and_date" | "payment";
}

export function checkDuplicate(candidate: DuplicateCandidate | undefined): Finding[] {
  if (!candidate) return [];

  const label = `${quoted(candidate.number, 60)} of ${candidate.issueDate}`;
  const message = {
    number_and_year: `This supplier already sent number ${label}; reject this copy unless it replaces that one.`,
    number: `This supplier used the same number in another year, on ${label}; check that this is not a copy.`,
    amount_and_date: `This supplier's ${label} has the same amount and date; check that you are not billed twice.`,
    payment: `Under another supplier's name, ${label} asks for the same amount into the same account; check that this is not a copy.`,
  }[candidate.matchType];

  return candidate.matchType === "number_and_year"
    ? [{ code: "duplicate", severity: "block", message, relatedId: candidate.id }]
    : [{ code: "possible_duplicate", severity: "warning", message, relatedId: candidate.id }];
}

/** Appends the status of `related` to the message: approving one copy does not prevent payment of the other. */
export function appendRelatedStatus(
  related: { status: Status; payment: PaymentStatus | null },
  finding: Finding,
): Finding {
  const statusText =
    related.payment === null
      ? {
          pending: "is still pending",
          approved: "is approved, and will be paid unless it is voided",
          rejected: "was rejected",
          void: "is void",
        }[related.status]
      : { paid: "has been paid", in_run: "is in a payment run" }[related.payment];

  return { ...finding, message: `${finding.message} The other one ${statusText}.` };
}

/** The finding for an invoice whose payment run was cancelled after its file was downloaded. */
export function createMaybePaidFinding(runId: string): Finding {
  return {
    code: "maybe_paid",
    severity: "block",
    message: `This was in a payment run (${runId}) that was downloaded and then cancelled; ask your bank whether it was paid before approving again.`,
  };
}

/** The finding for the first copy of an invoice, after a person has approved the later copy `copyId`. */
export function createApprovedCopyFinding(copyId: string): Finding {
  return {
    code: "duplicate",
    severity: "block",
    message: "Another copy of this invoice has been approved; reject this one so that it is not paid twice.",
    relatedId: copyId,
  };
}
