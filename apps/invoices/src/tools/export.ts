import { appTool, askTool, gatedTool, pageInput, SavedFile, takePage, tool, type Context } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import type { Actor } from "../approval/history.ts";
import { BillOptions, BillSelection } from "../domain/bill-options.ts";
import { MAX_EXPORT_BILLS } from "../domain/limits.ts";
import { prepareExport, exportBills, getExportSummary, listTaxRates } from "../export/bills.ts";
import { ReportRequest, saveReport } from "../export/reports.ts";
import { saveRunFile } from "../payments/download-run.ts";
import { formatSavedFile } from "../presenters/saved-file-text.ts";
import {
  countExports,
  EXPORT_PREFIX,
  findBills,
  getLastXeroSettings,
  listExports,
} from "../store/bill-exports.ts";
import { getIssuedFile } from "../store/issued-files.ts";

const IssuedFileRequest = z.object({
  id: z.string().describe("The id of a payment run (run_…) or of an export of bills (exp_…)"),
});

function saveIssuedFile(context: Context, id: string, actor: Actor): Promise<SavedFile> {
  if (!id.startsWith(`${EXPORT_PREFIX}_`)) return saveRunFile(context, id, actor);

  const { name, content } = getIssuedFile(context.db, context.ids.require(EXPORT_PREFIX, id));
  return context.files.save(name, content);
}

const exportBillsTool = gatedTool({
  description:
    "Export approved bills for the accounting system and mark them exported, once a person has confirmed it.",
  input: BillOptions,
  summary: (options, context) => getExportSummary(prepareExport(context, options)),
  commit: (options, context) => {
    const files = exportBills(context, prepareExport(context, options)).map(({ id, count }) => ({
      id,
      count,
    }));
    const fileTexts = files.map(({ id, count }) => `${counted(count, "bill")} in ${id}`);

    return { files, report: `The person exported ${fileTexts.join(", ")}.` };
  },
});

export const exportTools = {
  export_bills: exportBillsTool,

  request_bill_export: askTool(exportBillsTool, {
    description:
      "In a host without views, ask the person to export approved bills as Xero CSV or plain CSV. " +
      "Each bill is exported once, unless `again` is set.",
    text: ({ report }) => `${report} Get each file with save_file.`,
  }),

  export_report: tool({
    description:
      "Save a CSV file of invoices, or of the whole audit trail, and give its path. It changes nothing. " +
      "To export bills for Xero or another accounting system, each once, open review_payments.",
    input: ReportRequest,
    output: SavedFile,
    readOnly: true,
    run: (report, context) => saveReport(context, report),
    text: formatSavedFile,
  }),

  save_file: tool({
    description:
      "Save the file of a payment run or of an export of bills, and give its path. The bytes are the same each " +
      "time. A run then counts as downloaded, so do this only when the user asks for the file.",
    input: IssuedFileRequest,
    output: SavedFile,
    modelOnly: true,
    destructive: false,
    run: ({ id }, context) => saveIssuedFile(context, id, "model"),
    text: formatSavedFile,
  }),

  download_file: appTool({
    description: "Save the file of a payment run or of an export of bills, for the view to offer.",
    input: IssuedFileRequest,
    destructive: false,
    run: ({ id }, context) => saveIssuedFile(context, id, "app"),
  }),

  export_plan: appTool({
    description: "How many bills an export would take, their tax rates, and the last settings for Xero.",
    input: BillSelection,
    readOnly: true,
    run: (selection, { db }) => {
      const { bills, total } = findBills(db, selection, MAX_EXPORT_BILLS);
      return { count: total, rates: listTaxRates(bills), xero: getLastXeroSettings(db) };
    },
  }),

  export_rows: appTool({
    description: "A page of earlier exports of bills.",
    input: z.object(pageInput),
    readOnly: true,
    run: (range, { db }) => {
      const rows = listExports(db, range).map(({ id, format, count, exportedBy, exportedAt }) => ({
        id,
        format,
        count,
        exportedBy,
        exportedAt,
      }));
      return takePage(rows, countExports(db));
    },
  }),
};
