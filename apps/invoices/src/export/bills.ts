import { createHash } from "node:crypto";
import { OrielError, type GateContext, type Summary } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import { updateMetadata } from "../approval/update-metadata.ts";
import type { BillFormat, BillOptions, XeroSettings } from "../domain/bill-options.ts";
import { compareDecimals, sumByCurrency } from "../domain/decimal.ts";
import { MAX_EXPORT_BILLS } from "../domain/limits.ts";
import { toLedgerAmount } from "../domain/settlement.ts";
import { formatCsv } from "../formats/csv-columns.ts";
import { EXPORT_PREFIX, findBills, insertExport, getLastXeroSettings } from "../store/bill-exports.ts";
import { insertIssuedFile } from "../store/issued-files.ts";
import type { BillExport, Invoice } from "../store/schema.ts";
import { getBillLines, getBillTotal } from "./bill-lines.ts";
import { INVOICE_COLUMNS } from "./invoice-columns.ts";
import { splitForXero, findTaxType, createXeroCsv } from "./xero.ts";

interface PreparedExport {
  format: BillFormat;
  settings: XeroSettings | null;
  files: { bills: Invoice[]; content: string }[];
  /** How many bills are left for the next export. */
  remainingCount: number;
}

export function prepareExport({ db }: GateContext, options: BillOptions): PreparedExport {
  const { format, again } = options;
  const { bills, total } = findBills(db, options, MAX_EXPORT_BILLS);
  const remainingCount = total - bills.length;

  if (total === 0) {
    const condition = again ? "matches" : "is waiting to be exported";
    throw new OrielError(
      "not_found",
      `No approved bill ${condition}. Those on hold are left out. Nothing was changed.`,
    );
  }
  if (again && remainingCount > 0) {
    const limitText = `That is ${counted(total, "bill")}, and one export takes ${counted(MAX_EXPORT_BILLS, "bill")}.`;
    throw new OrielError(
      "too_large",
      `${limitText} Choose a shorter range of issue dates. Nothing was changed.`,
    );
  }

  if (format === "csv") {
    return {
      format,
      settings: null,
      files: [{ bills, content: formatCsv(INVOICE_COLUMNS, bills) }],
      remainingCount,
    };
  }

  const settings = options.xero ?? getLastXeroSettings(db);
  const files = splitForXero(bills).map((fileBills) => ({
    bills: fileBills,
    content: createXeroCsv(fileBills, settings),
  }));

  return { format, settings, files, remainingCount };
}

export function getExportSummary({ format, settings, files, remainingCount }: PreparedExport): Summary {
  const bills = files.flatMap((file) => file.bills);
  const action = `Export ${counted(bills.length, "bill")}`;
  const amounts = bills.map(({ fields, currency }) => ({
    amount: toLedgerAmount(fields, getBillTotal(fields)),
    currency,
  }));
  const totals = sumByCurrency(amounts).map((value) => ({ label: "Total", value }));

  return {
    title: `${action}${format === "xero" ? " for Xero" : " as CSV"}?`,
    confirm: action,
    facts: [
      ...totals,
      ...(remainingCount > 0
        ? [{ label: "Left for the next export", value: counted(remainingCount, "bill") }]
        : []),
      { label: "Afterwards", value: "Later exports leave these out." },
    ],
    // The checksum ties the confirmation to the file's exact content.
    items: files.map((file, index) => ({
      title: `File ${index + 1} of ${files.length}: ${counted(file.bills.length, "bill")}`,
      details: [`Checksum ${createHash("sha256").update(file.content).digest("hex").slice(0, 16)}`],
      warnings: getExportWarnings(file.bills, settings),
    })),
  };
}

export function exportBills(context: GateContext, { format, settings, files }: PreparedExport): BillExport[] {
  const { db, ids, user, audit } = context;
  const exportedAt = new Date().toISOString();

  return files.map(({ bills, content }) => {
    const id = ids.issue(EXPORT_PREFIX, { team: true });
    const billExport = insertExport(db, {
      id,
      format,
      settings,
      count: bills.length,
      exportedBy: user,
      exportedAt,
    });
    const name = `${format === "xero" ? "xero-" : ""}bills-${exportedAt.slice(0, 10)}-${billExport.seq}.csv`;

    insertIssuedFile(db, { id, name, content });
    audit({
      action: "bills_exported",
      subject: id,
      detail: { actor: "person", after: { name, count: billExport.count } },
    });

    for (const bill of bills)
      updateMetadata(context, bill, { exportedAt }, { action: "exported", actor: "person", note: name });

    return billExport;
  });
}

/** The tax rates on these bills, lowest first. */
export function listTaxRates(bills: Invoice[]): string[] {
  const rates = bills.flatMap(({ fields }) => getBillLines(fields).flatMap(({ rate }) => rate ?? []));
  return [...new Set(rates)].sort(compareDecimals);
}

function getExportWarnings(bills: Invoice[], settings: XeroSettings | null): string[] {
  const createWarning = (predicate: (bill: Invoice) => boolean, message: string): string[] => {
    const { length } = bills.filter(predicate);
    return length > 0 ? [`${counted(length, "bill")} ${message}`] : [];
  };

  const repeatWarnings = createWarning(
    ({ exportedAt }) => exportedAt !== null,
    "went out before, and could be booked twice.",
  );
  if (!settings) return repeatWarnings;

  const lacksTaxType = ({ fields }: Invoice): boolean =>
    getBillLines(fields).some(({ rate }) => !findTaxType(rate, settings));

  return [
    ...repeatWarnings,
    ...createWarning(
      ({ costCode }) => !costCode && !settings.accountCode,
      "will lack an account code, which Xero needs.",
    ),
    ...createWarning(lacksTaxType, "will lack a tax type, which Xero needs."),
  ];
}
