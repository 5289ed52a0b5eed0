// Formats history events for the view and for stale-revision errors.
import { formatFieldChange, EDITABLE_FIELDS, type FieldChange } from "../domain/editable-fields.ts";
import type { HistoryAction, HistoryEvent } from "./history.ts";

const ACTION_LABELS: Record<HistoryAction, string> = {
  imported: "Imported",
  attached: "Original attached",
  routed: "Routed for approval",
  flagged: "Flagged",
  step_approved: "Step approved",
  approved: "Approved",
  rejected: "Rejected",
  voided: "Voided",
  resubmitted: "Resubmitted",
  edited: "Edited",
  proposed: "Edit proposed",
  proposal_discarded: "Proposed edit discarded",
  commented: "Comment",
  coded: "Coded",
  held: "Put on hold",
  hold_lifted: "Hold lifted",
  account_trusted: "Account confirmed",
  account_distrusted: "Trust in the account withdrawn",
  added_to_run: "Added to a payment run",
  run_cancelled: "Payment run cancelled",
  paid: "Marked paid",
  exported: "Exported",
};

export function formatEventTitle({ action, actor, user }: HistoryEvent): string {
  const attribution = {
    rule: "",
    person: ` by ${user}`,
    model: ` by the assistant, for ${user}`,
    app: ` via the app, for ${user}`,
  }[actor];

  return ACTION_LABELS[action] + attribution;
}

/** Returns one line for each field that the event changed or proposed to change. */
export function formatEventChanges({ before, after }: HistoryEvent): string[] {
  const toText = (value: unknown): string | null => (typeof value === "string" ? value : null);
  const edits = EDITABLE_FIELDS.filter((field) => field in after).map((field) =>
    formatFieldChange({ field, before: toText(before[field]), after: toText(after[field]) }),
  );

  return "costCode" in after
    ? [`Cost code: ${toText(before.costCode) ?? "none"} → ${toText(after.costCode) ?? "none"}`]
    : edits;
}

/** Converts `changes` to the `before` and `after` objects of an audit entry. */
export function toAuditDiff(changes: FieldChange[]): Record<"before" | "after", object> {
  const getValues = (name: "before" | "after"): object =>
    Object.fromEntries(changes.map((change) => [change.field, change[name]]));
  return { before: getValues("before"), after: getValues("after") };
}
