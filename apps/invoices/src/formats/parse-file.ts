// Entry points of the parser process (workers/read.ts).
import { OrielError, quoted } from "@oriel/core";
import type { InvoiceDocument } from "../domain/document.ts";
import { MAX_TEXT_PAGES } from "../domain/limits.ts";
import { detectFileType } from "./file-type.ts";
import type { InputFile, ParseResult } from "./parse-result.ts";
import type { Attachment } from "./pdf/open-pdf.ts";
import { formatOutline } from "./xml/outline.ts";
import { parseXmlBytes, parseXmlInvoices } from "./xml/parse-invoices.ts";

const SCAN_REASON = "It is a scan, with no text to read.";

// Loaded lazily: each is larger than the rest of the parser, and most imports need neither.
const importPdfParser = (): Promise<typeof import("./pdf/open-pdf.ts")> => import("./pdf/open-pdf.ts");
const importListParser = (): Promise<typeof import("./list/list-file.ts")> => import("./list/list-file.ts");

export async function parseFile(file: InputFile): Promise<ParseResult> {
  const type = detectFileType(file);

  if (type === "xml") return { documents: parseXmlInvoices(file.bytes, file.encoding) };
  if (type === "image") return { documents: [], inputRequired: { reason: SCAN_REASON } };

  return type === "pdf" ? parsePdf(file) : (await importListParser()).parseListFile(file, type);
}

/** Returns `file` as readable text, or null for a scan. */
export async function extractText(file: InputFile): Promise<string | null> {
  const type = detectFileType(file);

  if (type === "xml") return formatOutline(parseXmlBytes(file.bytes, file.encoding));
  if (type === "image") return null;
  if (type !== "pdf") return (await importListParser()).extractListText(file, type);

  const pdf = await (await importPdfParser()).openPdf(file.bytes);
  const pageText = pdf.extractText();
  const { source } = parseAttachments(pdf.attachments);
  if (!source) return pageText;

  const xml = `[The fields come from ${source.name}, which is inside the PDF]\n${formatOutline(parseXmlBytes(source.bytes))}`;
  return pageText ? `${pageText}\n\n${xml}` : xml;
}

async function parsePdf({ bytes }: InputFile): Promise<ParseResult> {
  const pdf = await (await importPdfParser()).openPdf(bytes);
  const { documents, errorMessage } = parseAttachments(pdf.attachments);

  // Skip the text: each invoice is compared with all of it, and MAX_TEXT_PAGES pages cannot show more invoices.
  if (documents.length > MAX_TEXT_PAGES) return { documents };
  if (documents.length > 0) return { documents, text: pdf.extractText() };

  const text = pdf.extractText();
  const reason = text === null ? SCAN_REASON : "It is a plain PDF, with no e-invoice inside.";

  return { documents, text, inputRequired: { reason: errorMessage ?? reason } };
}

function parseAttachments(attachments: Attachment[]): {
  documents: InvoiceDocument[];
  source?: Attachment;
  errorMessage?: string;
} {
  const parsed = [];

  for (const source of attachments) {
    try {
      const documents = parseXmlInvoices(source.bytes).map((document) => ({
        ...document,
        format: "facturx" as const,
      }));
      parsed.push({ documents, source });
    } catch (error) {
      if (!(error instanceof OrielError) || /^order-x/i.test(source.name)) throw error;
      if (!source.isMain) continue;

      const cause = error.message.replace(/ Ask .*$/, "");
      return {
        documents: [],
        errorMessage: `Its attachment ${quoted(source.name, 60)} cannot be used. ${cause}`,
      };
    }
  }

  // With several invoice attachments under non-standard names, the one that the pages show is unknown.
  return (parsed.length === 1 ? parsed[0] : undefined) ?? { documents: [] };
}
