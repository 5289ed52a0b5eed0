import { open } from "node:fs/promises";
import { auditEntries, type AuditEntry, type Context, type SavedFile } from "@oriel/core";
import * as z from "zod";
import { getActor } from "../approval/history.ts";
import { BillSelection } from "../domain/bill-options.ts";
import { STATUSES } from "../domain/status.ts";
import { formatCsv, type CsvColumn } from "../formats/csv-columns.ts";
import { listInvoicesAfter } from "../store/bill-exports.ts";
import { INVOICE_COLUMNS } from "./invoice-columns.ts";

const PAGE_SIZE = 1000;

export const ReportRequest = BillSelection.omit({ again: true }).extend({
  report: z
    .enum(["invoices", "audit_trail"])
    .describe("The status and dates filter only a report of invoices"),
  status: z.enum(STATUSES).optional(),
});

export type ReportRequest = z.infer<typeof ReportRequest>;

const AuditDetail = z.looseObject({ actor: z.string().optional(), note: z.string().nullish() });

type AuditRow = Omit<AuditEntry, "detail"> & {
  actor?: string;
  note?: string | null;
  before: unknown;
  after: unknown;
  rest: object;
};

const AUDIT_COLUMNS: CsvColumn<AuditRow>[] = [
  { name: "Entry", value: ({ seq }) => String(seq) },
  { name: "When", value: ({ at }) => at },
  { name: "Who", value: ({ user }) => user },
  { name: "Actor", value: ({ actor }) => actor },
  { name: "Channel", value: ({ channel }) => channel },
  { name: "Action", value: ({ action }) => action },
  { name: "Subject", value: ({ subject }) => subject },
  { name: "Note", value: ({ note }) => note },
  { name: "Before", value: ({ before }) => JSON.stringify(before ?? undefined) },
  { name: "After", value: ({ after }) => JSON.stringify(after ?? undefined) },
  { name: "Details", value: ({ rest }) => (Object.keys(rest).length > 0 ? JSON.stringify(rest) : null) },
];

/** Saves the invoices or the audit trail as CSV, without marking any bill as exported. */
export function saveReport(context: Context, { report, ...selection }: ReportRequest): Promise<SavedFile> {
  const { db } = context;

  return report === "invoices"
    ? saveCsvInPages(context, "invoices", INVOICE_COLUMNS, (after) =>
        listInvoicesAfter(db, selection, after, PAGE_SIZE),
      )
    : saveCsvInPages(context, "audit-trail", AUDIT_COLUMNS, (after) =>
        auditEntries(db, { after, limit: PAGE_SIZE }).map(toAuditRow),
      );
}

function toAuditRow(entry: AuditEntry): AuditRow {
  const { actor, note, before, after, ...rest } = AuditDetail.parse(entry.detail ?? {});
  return { ...entry, actor: getActor(entry), note, before, after, rest };
}

/** Writes one page at a time, to bound memory use and yield to other requests. */
function saveCsvInPages<Row extends { seq: number }>(
  { files, signal, progress }: Context,
  baseName: string,
  columns: CsvColumn<Row>[],
  getPageAfter: (seq: number) => Row[],
): Promise<SavedFile> {
  return files.save(`${baseName}-${new Date().toISOString().slice(0, 10)}.csv`, async (path) => {
    const file = await open(path, "w");
    let rowCount = 0;

    try {
      await file.appendFile(formatCsv(columns, []));

      for (let page = getPageAfter(0); page.length > 0; page = getPageAfter(page.at(-1)?.seq ?? Infinity)) {
        signal.throwIfAborted();
        await file.appendFile(formatCsv(columns, page, { bom: false, header: false }));
        progress((rowCount += page.length));
      }
    } finally {
      await file.close();
    }
  });
}
