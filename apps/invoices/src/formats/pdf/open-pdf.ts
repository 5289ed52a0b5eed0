import { PDF } from "@libpdf/core";
import { OrielError } from "@oriel/core";
import { TRUNCATION_MARKER } from "../../domain/document.ts";
import { MAX_TEXT_LENGTH, MAX_TEXT_PAGES } from "../../domain/limits.ts";
import { extractPageText } from "./page-text.ts";

/** The attachment names of Factur-X, ZUGFeRD 1 and 2, XRechnung and Order-X. Their letter case varies. */
const INVOICE_ATTACHMENT = /^(factur-x|zugferd-invoice|xrechnung|order-x)\.xml$/i;

export interface Attachment {
  name: string;
  /** Whether the name matches `INVOICE_ATTACHMENT`, which marks the document that the pages show. */
  isMain: boolean;
  bytes: Buffer;
}

interface OpenPdf {
  /** The main attachment if there is one, or else all XML attachments. */
  attachments: Attachment[];
  /** Returns the page text, or null if the pages are images. About ten times slower than `openPdf`. */
  extractText(): string | null;
}

export async function openPdf(bytes: Buffer): Promise<OpenPdf> {
  // The library recovers what it can from a truncated file, so an invoice could silently lose its last page.
  if (bytes.lastIndexOf("%%EOF") <= bytes.lastIndexOf("endobj")) throw createDamagedError("is cut short");

  let pdf: PDF;
  let attachments: Attachment[];

  try {
    pdf = await PDF.load(bytes);
    attachments = isLocked(pdf) ? [] : getXmlAttachments(pdf);
  } catch (cause) {
    throw createDamagedError("is damaged", cause);
  }

  if (isLocked(pdf)) {
    throw new OrielError(
      "invalid",
      "The PDF is locked with a password. Open it, and save a copy without one.",
    );
  }
  if (pdf.getPages().length === 0) throw createDamagedError("has no pages");

  return { attachments, extractText: () => extractPdfText(pdf) };
}

function isLocked(pdf: PDF): boolean {
  return pdf.isEncrypted && !pdf.isAuthenticated;
}

function getXmlAttachments(pdf: PDF): Attachment[] {
  const candidates = [...pdf.getAttachments()]
    .map(([key, { filename }]) => ({
      key,
      name: filename,
      isMain: INVOICE_ATTACHMENT.test(filename) || INVOICE_ATTACHMENT.test(key),
    }))
    .filter(({ name, isMain }) => isMain || /\.xml$/i.test(name));
  const main = candidates.find(({ isMain }) => isMain);

  return (main ? [main] : candidates).map(({ key, name, isMain }) => ({
    name,
    isMain,
    bytes: Buffer.from(pdf.getAttachment(key) ?? []),
  }));
}

function extractPdfText(pdf: PDF): string | null {
  const pages = pdf.getPages();
  const texts: string[] = [];
  let length = 0;

  for (const page of pages.slice(0, MAX_TEXT_PAGES)) {
    let text = "";

    try {
      text = extractPageText(pdf, page);
    } catch {
      // The library cannot decode this page's fonts or content. A person can still read it in the original.
    }

    texts.push(text);
    length += text.length;
    if (length > MAX_TEXT_LENGTH) break;
  }

  // A scanner may stamp a few words on its images. Text with fewer than 12 digits is not an invoice.
  if (!/(\d\D*){12}/.test(texts.join("").slice(0, 100_000))) return null;

  const fullText = texts.map((text) => text || "[A page without text]").join("\n\n");
  const isTruncated = texts.length < pages.length || fullText.length > MAX_TEXT_LENGTH;

  return isTruncated ? `${fullText.slice(0, MAX_TEXT_LENGTH)}\n\n${TRUNCATION_MARKER}` : fullText;
}

function createDamagedError(reason: string, cause?: unknown): OrielError {
  return new OrielError(
    "invalid",
    `The PDF ${reason}. Download it again, or ask the supplier for a new copy.`,
    { cause },
  );
}
