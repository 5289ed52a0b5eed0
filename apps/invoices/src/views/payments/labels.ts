import type { Tone } from "@oriel/view";
import type { ExclusionReason } from "../../payments/exclusions.ts";
import type { RunResult } from "../../presenters/payments-result.ts";

interface Label {
  text: string;
  tone: Tone;
}

export const EXCLUSION_BADGES: Record<ExclusionReason, Label> = {
  untrusted: { text: "Unconfirmed", tone: "warning" },
  held: { text: "On hold", tone: "warning" },
  no_account: { text: "No account", tone: "warning" },
  iban_invalid: { text: "Invalid IBAN", tone: "warning" },
  fraction: { text: "Too many decimals", tone: "warning" },
  too_large: { text: "Too large", tone: "warning" },
  credit: { text: "Credit", tone: "neutral" },
  direct_debit: { text: "Direct debit", tone: "neutral" },
  card: { text: "Card", tone: "neutral" },
  paid: { text: "Already paid", tone: "neutral" },
  in_run: { text: "In payment run", tone: "neutral" },
  not_approved: { text: "Not approved", tone: "neutral" },
};

export function getRunBadge({ status, downloaded, stop }: RunResult): Label {
  if (status === "paid") return { text: "Paid", tone: "success" };
  if (status === "cancelled") return { text: "Cancelled", tone: "neutral" };
  if (stop) return { text: "Stopped", tone: "danger" };

  return downloaded ? { text: "Downloaded", tone: "info" } : { text: "Not downloaded", tone: "warning" };
}

/** The current date in `timeZone` as YYYY-MM-DD, which is the Swedish date format. Safari has no Temporal. */
export function getToday(timeZone: string | undefined): string {
  return new Date().toLocaleDateString("sv-SE", { timeZone });
}
