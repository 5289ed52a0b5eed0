// Compares the account, amounts and currency of an invoice with the text of its original PDF.
import { quoted } from "@oriel/core";
import { getSign } from "../decimal.ts";
import { TRUNCATION_MARKER, type Format, type InvoiceFields } from "../document.ts";
import type { Finding, Severity } from "../finding.ts";
import { getAmountOwed, getSettlement } from "../settlement.ts";
import { quoteAccount } from "./account.ts";
import { checkPrintedCurrency } from "./printed-currency.ts";
import { containsAccount, containsAmount, findAmountsDue, findPrintedIban } from "./printed-values.ts";

type TotalField = "payable" | "gross" | "prepaid" | "net" | "tax" | "withheld";

/** A field value that the text does not confirm. `actual` is the value that the text has instead. */
interface Mismatch {
  subject: "account" | "amount" | "due" | "currency";
  description: string;
  actual?: string | undefined;
}

/** Whether the original is a PDF or scan whose fields come from another source: a transcription or embedded XML. */
export function hasPrintedOriginal(format: Format): boolean {
  return format === "transcription" || format === "form" || format === "facturx";
}

/** Fields from the form get the notice too: a model can call its app tool in a host that exposes app tools. */
export function createTranscribedFinding(format: Format, hasFile: boolean): Finding {
  const source =
    format === "form" ? "These fields were entered via the app" : "The assistant transcribed these fields";
  const message = hasFile
    ? `${source}; compare them with the original.`
    : `${source} from a file that is not stored here; add the file, or compare them with it yourself.`;

  return { code: "transcribed", severity: "notice", message };
}

/** Compares transcribed `fields` with `text`, the text of the original. */
export function checkTranscription(fields: InvoiceFields, account: string | null, text: string): Finding[] {
  return findMismatches(text, fields, account).map((mismatch) => ({
    code: "not_in_original",
    severity: mismatch.subject === "currency" && !mismatch.actual ? "warning" : getSeverity(mismatch),
    message: `The ${mismatch.description} is not ${describeMismatch(mismatch, "the original's text")}; compare it with the original and correct it.`,
  }));
}

/** Compares `fields` from a PDF's embedded XML with the page `text`, which is null if the pages have none. */
export function checkPages(fields: InvoiceFields, account: string | null, text: string | null): Finding[] {
  if (text === null)
    return [
      createNotComparedFinding("warning", "The XML inside the PDF could not be compared with its pages"),
    ];

  // If no transfer is due, the printed account may be the buyer's.
  const transferAccount = getSettlement(fields) === "transfer" ? account : null;

  return findMismatches(text, fields, transferAccount).map((mismatch) => {
    const summary = `The ${mismatch.description} is not ${describeMismatch(mismatch, "the text of the PDF's pages")}`;

    // A letterhead is often an image, and a new account needs confirmation anyway.
    if (!mismatch.actual && mismatch.subject !== "amount") return createNotComparedFinding("notice", summary);
    if (!mismatch.actual && text.endsWith(TRUNCATION_MARKER))
      return createNotComparedFinding("warning", `${summary}, as far as it was read`);

    return {
      code: "page_differs",
      severity: getSeverity(mismatch),
      message: `${summary}; payment follows the XML inside the PDF, so ask the supplier which is right.`,
    };
  });
}

export function containsTotals(text: string, fields: InvoiceFields): boolean {
  return findMissingTotal(text.normalize("NFKC"), fields) === undefined;
}

function findMismatches(rawText: string, fields: InvoiceFields, account: string | null): Mismatch[] {
  const text = rawText.normalize("NFKC");
  const amountOwed = getAmountOwed(fields);
  const mismatches: Mismatch[] = [];

  if (account !== null && !containsAccount(text, account)) {
    mismatches.push({
      subject: "account",
      description: `account ${quoteAccount(account)}`,
      actual: findPrintedIban(text),
    });
  }

  const missingTotal = findMissingTotal(text, fields);
  const amountsDue = getSettlement(fields) === "transfer" ? findAmountsDue(text) : [];

  if (missingTotal) {
    mismatches.push({ subject: "amount", description: `${missingTotal} amount ${fields[missingTotal]}` });
  } else if (amountsDue[0] && !amountsDue.some((printed) => containsAmount(printed, amountOwed))) {
    mismatches.push({ subject: "due", description: `amount to pay, ${amountOwed},`, actual: amountsDue[0] });
  }

  const { isShown, other } = checkPrintedCurrency(
    text,
    fields.currency,
    getSign(amountOwed) === 0 ? (fields.gross ?? amountOwed) : amountOwed,
  );
  if (!isShown)
    mismatches.push({
      subject: "currency",
      description: `currency ${fields.currency}`,
      actual: other && quoted(other),
    });

  return mismatches;
}

/** Returns the first total that `text` lacks. If `payable` is absent, checks the totals from which it is computed. */
function findMissingTotal(text: string, fields: InvoiceFields): TotalField | undefined {
  const components: TotalField[] =
    fields.gross === null ? ["net", "tax", "withheld", "prepaid"] : ["gross", "prepaid"];
  const requiredTotals: TotalField[] = fields.payable === null ? components : ["payable", "gross"];

  return requiredTotals.find((name) => {
    const amount = fields[name];
    return amount !== null && getSign(amount) !== 0 && !containsAmount(text, amount);
  });
}

/** A printed amount due may include earlier invoices or be one instalment, so a mismatch is only a warning. */
function getSeverity({ subject }: Mismatch): Severity {
  return subject === "due" ? "warning" : "block";
}

function describeMismatch({ subject, actual }: Mismatch, sourceName: string): string {
  if (subject === "due") return `what ${sourceName} calls due, which is ${actual}`;
  return actual ? `borne out by ${sourceName}, which shows ${actual}` : `in ${sourceName}`;
}

function createNotComparedFinding(severity: Severity, summary: string): Finding {
  return { code: "not_compared", severity, message: `${summary}; open the PDF and compare them yourself.` };
}
