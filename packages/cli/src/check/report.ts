import type { Finding, Section } from "@oriel/host/check";

const LABEL_WIDTH = 11;

/** Formats `sections` for the terminal: each tool's findings with their hints, then its passed and skipped checks. */
export function formatReport(sections: Section[]): string {
  const findings = sections.flatMap((section) => section.findings);
  const formatCount = (severity: Finding["severity"]): string => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return `${length || "no"} ${severity}${length === 1 ? "" : "s"}`;
  };

  const skippedCount = sections.filter((section) => section.skipped.length > 0).length;
  const skippedNote =
    skippedCount > 0
      ? ` ${skippedCount === 1 ? "1 tool was" : `${skippedCount} tools were`} not fully checked.`
      : "";

  return stripControlCharacters(
    [
      "",
      ...sections.map(formatSection),
      `Found ${formatCount("fault")} and ${formatCount("warning")}.${skippedNote}`,
    ].join("\n"),
  );
}

/** Replaces control characters other than newline with spaces, so that a server's `text` cannot control the terminal. */
export function stripControlCharacters(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

function formatSection({ subject, findings, passed, skipped }: Section): string {
  return [
    subject,
    ...findings.flatMap(({ severity, code, problem, cure }) => [
      formatLine(severity === "fault" ? "FAULT" : "warning", `[${code}] ${problem}`),
      formatLine("", `Cure: ${cure}`),
    ]),
    ...(passed.length > 0 ? [formatLine("passed", passed.join(", "))] : []),
    ...skipped.map((reason) => formatLine("skipped", reason)),
    "",
  ].join("\n");
}

function formatLine(label: string, text: string): string {
  return `  ${label}`.padEnd(LABEL_WIDTH) + text.replaceAll("\n", `\n${" ".repeat(LABEL_WIDTH)}`);
}
