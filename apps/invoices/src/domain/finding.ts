import * as z from "zod";

export const Finding = z.object({
  code: z.enum([
    "duplicate",
    "possible_duplicate",
    "totals_mismatch",
    "iban_invalid",
    "account_changed",
    "first_account",
    "no_account",
    "other_payee",
    "credit",
    "negative_credit_note",
    "already_paid",
    "direct_debit",
    "part_paid",
    "account_rejected",
    "maybe_paid",
    "wrong_addressee",
    "not_in_original",
    "page_differs",
    "not_compared",
    "transcribed",
    "edited",
    "reading",
    "overdue",
    "no_approver",
  ]),
  severity: z
    .enum(["block", "warning", "notice"])
    .describe("block: approved only with a reason. warning: left out of bulk approval. notice: normal."),
  message: z.string(),
  relatedId: z.string().optional().describe("The other invoice that this finding is about."),
  knownAccounts: z.array(z.string()).optional(),
  /** The ID of the payment run that held the invoice when this finding was added. No approver has seen the finding. */
  stopsRun: z.string().optional(),
});

export type Finding = z.infer<typeof Finding>;
export type Severity = Finding["severity"];

/** Review priority of each severity. A lower value sorts first. */
export const SEVERITY_PRIORITY = { block: 0, warning: 1, notice: 2 } as const satisfies Record<
  Severity,
  number
>;
export const NORMAL_PRIORITY = SEVERITY_PRIORITY.notice;

export function getPriority(findings: Finding[]): number {
  return Math.min(NORMAL_PRIORITY, ...findings.map(({ severity }) => SEVERITY_PRIORITY[severity]));
}

export function sortBySeverity(findings: Finding[]): Finding[] {
  return findings.toSorted((a, b) => SEVERITY_PRIORITY[a.severity] - SEVERITY_PRIORITY[b.severity]);
}

export function isException({ severity }: Finding): boolean {
  return severity !== "notice";
}

export function getBlockingFindings(findings: Finding[]): Finding[] {
  return findings.filter(({ severity }) => severity === "block");
}
