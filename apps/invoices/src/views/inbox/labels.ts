import type { Tone } from "@oriel/view";
import type { Severity } from "../../domain/finding.ts";
import { FINDING_LABELS } from "../../domain/finding-labels.ts";
import type { Status } from "../../domain/status.ts";
import type { InboxRow } from "../../presenters/view-data.ts";
import { TAB_LABELS } from "./tabs.ts";

interface Label {
  text: string;
  tone: Tone;
}

const STATUS_TONES: Record<Status, Tone> = {
  pending: "neutral",
  approved: "success",
  rejected: "danger",
  void: "neutral",
};

export const SEVERITY_TONES: Record<Severity, Tone> = {
  block: "danger",
  warning: "warning",
  notice: "neutral",
};

export function getStatusBadge({ status, hold, payment }: InboxRow): Label {
  if (hold) return { text: "On hold", tone: "warning" };
  if (payment)
    return payment === "paid" ? { text: "Paid", tone: "success" } : { text: "In payment run", tone: "info" };

  return { text: TAB_LABELS[status], tone: STATUS_TONES[status] };
}

/** The hold or payment status, else the most severe finding, ignoring those that every new supplier has. */
export function getRowBadge(row: InboxRow): Label | undefined {
  const { findings, hold, payment, status } = row;
  if (hold || payment) return getStatusBadge(row);

  const mostSevere = findings.find(({ code }) => code !== "first_account" && code !== "no_account");
  if (!mostSevere) return undefined;

  const otherCount = findings.filter(
    (finding) => finding !== mostSevere && finding.severity !== "notice",
  ).length;

  return {
    text: FINDING_LABELS[mostSevere.code] + (otherCount > 0 ? ` +${otherCount}` : ""),
    tone: status === "pending" ? SEVERITY_TONES[mostSevere.severity] : "neutral",
  };
}

/** The first letters of the first two words of `name`. */
export function getInitials(name: string): string {
  return (name.match(/(?<![\p{L}\p{N}\p{M}'’])[\p{L}\p{N}]/gu) ?? []).slice(0, 2).join("").toUpperCase();
}
