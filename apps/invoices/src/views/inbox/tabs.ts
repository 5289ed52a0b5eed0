import type { Format, ResultOf } from "@oriel/view";
import type app from "../../app.ts";
import { INBOX_LISTS, STATUSES, type InboxList } from "../../domain/status.ts";
import type { ImportOutcome, Overview } from "../shared/tool-types.ts";

export type InitialData = ResultOf<typeof app, "import_invoices" | "review_invoices" | "review_payments">;
export type Tab = InboxList | "waiting" | "problems" | "payments";

export const TAB_LABELS: Record<Tab, string> = {
  mine: "For me",
  pending: "Pending",
  approved: "Approved",
  rejected: "Rejected",
  void: "Void",
  held: "On hold",
  proposed: "Edits",
  waiting: "To enter",
  problems: "Failed",
  payments: "Payments",
};

export const EMPTY_MESSAGES: Record<InboxList, string> = {
  mine: "Nothing is waiting for you.",
  pending: "Nothing is waiting for a decision.",
  approved: "No invoice has been approved.",
  rejected: "No invoice has been rejected.",
  void: "No invoice is void.",
  held: "Nothing is on hold.",
  proposed: "No edit is proposed.",
};

const PERMANENT_TABS: Tab[] = ["pending", "approved", "rejected", "payments"];

export function isList(tab: Tab): tab is InboxList {
  return INBOX_LISTS.some((list) => list === tab);
}

/** The tabs to show, with their counts. An empty tab is hidden unless it is `current` or permanent. */
export function getVisibleTabs(
  current: Tab,
  overview?: Overview,
  fileErrorCount?: number,
): { tab: Tab; count?: number }[] {
  const tabs: { tab: Tab; count?: number }[] = [
    ...INBOX_LISTS.map((tab) => ({ tab, count: overview?.counts[tab] })),
    { tab: "waiting", count: overview?.waitingCount },
    { tab: "problems", count: fileErrorCount },
    { tab: "payments" },
  ];

  return tabs.filter(
    ({ tab, count }) =>
      tab === current || (tab === "mine" ? overview?.approver : count || PERMANENT_TABS.includes(tab)),
  );
}

export function getInitialTab(data: InitialData): Tab {
  if ("tab" in data) return data.tab;

  const status = data.status ?? STATUSES.find((candidate) => data.counts[candidate] > 0);
  if (status || !("imported" in data)) return status ?? "pending";

  return data.waitingCount > 0 ? "waiting" : data.problemCount > 0 ? "problems" : "pending";
}

export function formatImportOutcome(result: ImportOutcome["result"], format: Format): string {
  const counts = [
    [result.imported, "imported"],
    [result.attachedCount, "attached"],
    [result.repeatedFiles + result.repeatedEntries, "already imported"],
    [result.waitingCount, "to enter"],
    [result.problemCount, "failed"],
  ] as const;

  const texts = counts
    .filter(([count]) => count > 0)
    .map(([count, label]) => `${format.number(count)} ${label}`);
  return texts.join(" · ") || "Nothing new";
}
