import { OrielError, quoted } from "@oriel/core";
import Big from "big.js";
import { getMinorDigits } from "../../domain/currency.ts";
import { toCurrencyScale, type Decimal } from "../../domain/decimal.ts";
import type { InvoiceDocument } from "../../domain/document.ts";
import { getIdentityKeys, toMatchKey } from "../../domain/identity.ts";
import type { ListField } from "../../domain/list-fields.ts";
import { getAmountOwed } from "../../domain/settlement.ts";
import { parseFieldInput } from "../field-input.ts";
import { parseAmountCell, parseCodeCell, parseDateCell, type Cell } from "./cell.ts";
import { findUnitCurrency } from "./headers.ts";
import { isNonInvoiceType, parseKind, parsePaidStatus, parsePaymentMethod } from "./keywords.ts";

export type RowReader = (field: ListField) => Cell;

interface ListSettings {
  /** The currency in the amount cells or their headers. */
  amountCurrency: string | undefined;
  /** `mapping.currency`, for rows that state none. */
  defaultCurrency: string | undefined;
  isWorkbook: boolean;
  /** Whether any row has a payable amount. */
  hasPayableValues: boolean;
  /** Whether the "Paid" column holds amounts rather than 0 and 1. */
  paidIsAmount: boolean;
}

const SHARED_NUMBER_WARNING =
  "Another row of the list has this number with another amount; if they are lines of one invoice, correct this one to its total.";

export function parseRows(rows: RowReader[], settings: ListSettings): InvoiceDocument[] {
  const documents = rows.map((row, index) => parseRowAtIndex(row, index, settings));
  const amountsByInvoice = new Map<string, Set<Decimal>>();

  const groups = documents.map(({ fields }) => {
    const { nameKey, numberKey } = getIdentityKeys(fields);
    const key = [nameKey, numberKey, fields.kind, fields.issueDate].join(" ");
    const group = amountsByInvoice.get(key) ?? new Set();

    amountsByInvoice.set(key, group.add(getAmountOwed(fields)));
    return group;
  });

  // Only later rows are flagged as duplicates, so without this warning the first would be paid as the full invoice.
  return documents.map((document, index) =>
    groups[index]?.size === 1
      ? document
      : { ...document, warnings: [...(document.warnings ?? []), SHARED_NUMBER_WARNING] },
  );
}

function parseRowAtIndex(row: RowReader, index: number, settings: ListSettings): InvoiceDocument {
  try {
    return parseRow(row, settings);
  } catch (error) {
    if (!(error instanceof OrielError)) throw error;

    const numberLabel = row("number").text ? ` (${quoted(row("number").text, 40)})` : "";
    throw new OrielError(
      error.code,
      `Row ${index + 1} below the header${numberLabel}: ${error.message} Correct the list and import it again; none of it was imported.`,
    );
  }
}

function parseRow(row: RowReader, settings: ListSettings): InvoiceDocument {
  const getText = (field: ListField): string => row(field).text;
  const currency = getRowCurrency(getText("currency"), settings);
  const { paid, isAmount, warnings } = parsePaymentState(row, settings);

  // A formula result can have more decimal places than the sheet displays.
  function getAmount(field: ListField): Decimal | null {
    const exact = parseAmountCell(row(field));
    if (exact === null || !settings.isWorkbook) return exact && toCurrencyScale(exact, currency);

    const rounded = new Big(exact).round(getMinorDigits(currency)).toFixed();
    if (rounded !== exact && (field === "gross" || field === "payable")) {
      warnings.push(
        `The sheet computes the ${field} as ${exact}, which was rounded; compare it with the invoice.`,
      );
    }

    return toCurrencyScale(rounded, currency);
  }

  const document = parseFieldInput("list", {
    kind: parseKind(getText("kind")),
    number: parseCodeCell(row("number")),
    issueDate: parseDateCell(row("issueDate")) ?? "",
    dueDate: parseDateCell(row("dueDate")),
    currency,
    supplierName: getText("supplierName"),
    supplierTaxId: getText("supplierTaxId"),
    buyerName: getText("buyerName"),
    iban: parseCodeCell(row("iban")),
    paymentMethod: parsePaymentMethod(getText("paymentMethod")),
    paymentReference: parseCodeCell(row("paymentReference")),
    note: getText("note"),
    net: getAmount("net"),
    tax: getAmount("tax"),
    gross: getAmount("gross"),
    prepaid: isAmount ? getAmount("paid") : null,
    payable: getAmount("payable"),
    paid,
  });

  return { ...document, warnings: paid ? warnings : [...warnings, ...getRowWarnings(row, settings)] };
}

/** Returns warnings that the row's total may not be payable by transfer. */
function getRowWarnings(row: RowReader, { hasPayableValues }: ListSettings): string[] {
  const [kind, method] = [row("kind").text, row("paymentMethod").text];

  // Some programs export "Direct debit" as the row type, and a spreadsheet shows zero as a dash or an empty cell.
  const isOtherKind = isNonInvoiceType(kind) || (parsePaymentMethod(kind) ?? "transfer") !== "transfer";
  const isOtherMethod = !parsePaymentMethod(method) && /\p{L}/u.test(method);
  const lacksPayable = hasPayableValues && row("payable").value === null;

  return [
    isOtherKind && `The list calls this row ${quoted(kind, 40)}; check that it is an invoice to pay.`,
    isOtherMethod &&
      `The list says that it is paid by ${quoted(method, 40)}; check that a transfer would not pay it twice.`,
    lacksPayable &&
      "The list does not say what is left to pay on this row; check that the whole total is still owed.",
  ].filter((warning) => warning !== false);
}

/** Throws on a mismatch: a list may state each invoice's currency beside amounts that were converted to another. */
function getRowCurrency(text: string, { amountCurrency, defaultCurrency }: ListSettings): string {
  const rowCurrency =
    findUnitCurrency(text) ?? findUnitCurrency(toMatchKey(text)) ?? text.replace("$", "").toUpperCase();
  if (!rowCurrency || !amountCurrency || rowCurrency === amountCurrency)
    return rowCurrency || (amountCurrency ?? defaultCurrency ?? "").toUpperCase();

  throw new OrielError(
    "invalid",
    `Its currency is ${quoted(rowCurrency, 10)}, but its amounts are marked as ${amountCurrency}.`,
  );
}

/** A "Paid" column may hold an amount, a date, or yes and no. */
function parsePaymentState(
  row: RowReader,
  { paidIsAmount }: ListSettings,
): { paid: boolean; isAmount: boolean; warnings: string[] } {
  const cell = row("paid");
  const status = row("status").text;

  const isAmount = typeof cell.value === "number" && paidIsAmount;
  const isDate = typeof cell.value === "string" && /^\d{4}-\d\d-\d\d/.test(cell.value);
  const paidByCell =
    typeof cell.value === "number"
      ? !isAmount && cell.text === "1"
      : isDate || parsePaidStatus(cell.text, true);
  const paidByStatus = parsePaidStatus(status, false);

  const paid = paidByCell === true || paidByStatus === true;
  const unrecognizedText = paidByCell === undefined ? cell.text : paidByStatus === undefined ? status : null;
  const warnings =
    unrecognizedText === null || paid
      ? []
      : [
          `The list marks this invoice as ${quoted(unrecognizedText, 40)}; check that it is still to be paid in full.`,
        ];

  return { paid, isAmount, warnings };
}
