/** One defect that the check found. `oriel check --json` prints these fields. */
export interface Finding {
  /** A fault breaks the view or leaves the model without a result. A warning may do so in some hosts. */
  severity: "fault" | "warning";
  /** A stable identifier for the kind of finding, as listed in docs/check.md. */
  code: string;
  /** What is wrong. */
  problem: string;
  /** How to fix it. */
  cure: string;
}

export function createFault(code: string, problem: string, hint: string): Finding {
  return { severity: "fault", code, problem, cure: hint };
}

export function createWarning(code: string, problem: string, hint: string): Finding {
  return { severity: "warning", code, problem, cure: hint };
}

export function hasFault(findings: Finding[]): boolean {
  return findings.some(({ severity }) => severity === "fault");
}

export function deduplicateFindings(findings: Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [finding.problem, finding])).values()];
}

/** Quotes untrusted `text` on one line of at most 200 characters. */
export function quoteText(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();

  return JSON.stringify(line.length > 200 ? `${line.slice(0, 199)}…` : line);
}
