import { OrielError, quoted } from "@oriel/core";
import type { InvoiceDocument } from "../../domain/document.ts";
import { validateDocuments } from "../validate-documents.ts";
import { isCii, parseCii } from "./cii.ts";
import { decodeXml } from "./decode.ts";
import { isFacturae, parseFacturae } from "./facturae.ts";
import { isKsef, parseKsef } from "./ksef.ts";
import { findAll, getLocalName, parseXml, type XmlElement } from "./tree.ts";
import { isUbl, parseUbl } from "./ubl.ts";
import { isZugferd1, parseZugferd1 } from "./zugferd1.ts";

const FORMAT_HINT = "Ask the supplier for a PDF, or for UBL or CII XML.";

/** Error messages for known but unsupported documents, by root element. */
const UNSUPPORTED_ROOTS = new Map([
  ["Faktura", `This is not a KSeF invoice of the form FA(3) or FA(2). ${FORMAT_HINT}`],
  ["FatturaElettronica", `This is a FatturaPA invoice, a format that is not supported. ${FORMAT_HINT}`],
  ["SCRDMCCBDACIOMessageStructure", "This is an Order-X purchase order, not an invoice."],
  ["Order", "This is a purchase order, not an invoice."],
  ["DespatchAdvice", "This is a delivery note, not an invoice."],
  ["Reminder", "This is a payment reminder, not an invoice."],
  ["ApplicationResponse", "This is a response to a document, not an invoice."],
  ["Potwierdzenie", "This is a KSeF receipt (UPO) that confirms a submission, not an invoice."],
]);

export function parseXmlBytes(bytes: Buffer, encoding?: string): XmlElement {
  const text = decodeXml(bytes, encoding);
  const firstCharacter = /\S/.exec(text)?.[0];

  if (!firstCharacter) throw createInvalidError("The file is empty. Save or download it again.");
  if (firstCharacter !== "<")
    throw createInvalidError(`The file is not XML, a PDF, a scan or a CSV or XLSX list. ${FORMAT_HINT}`);

  // Check before parsing: a portal's sign-in page, saved under the invoice's name, is rarely well-formed XML.
  if (/^\s*<(!doctype\s+)?html[\s>]/i.test(text)) {
    throw createInvalidError("This is a web page, not an invoice. Download the invoice again.");
  }

  return parseXml(text);
}

/** Parses the invoices in an XML file. Throws an `OrielError` if it has none. */
export function parseXmlInvoices(bytes: Buffer, encoding?: string): InvoiceDocument[] {
  return validateDocuments(parseRoot(unwrapEnvelope(parseXmlBytes(bytes, encoding))));
}

/** Removes a Peppol routing envelope (SBDH) or an enveloping XML signature. */
function unwrapEnvelope(root: XmlElement): XmlElement {
  if (root.name === "ds:Signature") {
    const signed = findAll(root, "ds:Object").flatMap(({ children }) => children ?? []);
    return signed.find(isFacturae) ?? root;
  }

  if (root.name !== "sbdh:StandardBusinessDocument") return root;

  const [payload, ...others] = root.children?.filter((child) => !child.name.startsWith("sbdh:")) ?? [];
  if (payload && others.length === 0) return payload;

  throw createInvalidError(
    "The SBDH envelope does not hold exactly one document. Ask the supplier to send it again.",
  );
}

function parseRoot(root: XmlElement): InvoiceDocument[] {
  if (isUbl(root)) return [parseUbl(root)];
  if (isCii(root)) return [parseCii(root)];
  if (isZugferd1(root)) return [parseZugferd1(root)];
  if (isKsef(root)) return [parseKsef(root)];
  if (isFacturae(root)) return parseFacturae(root);

  const namespace = root.namespace ? `the namespace ${quoted(root.namespace, 100)}` : "no namespace";
  throw createInvalidError(
    UNSUPPORTED_ROOTS.get(getLocalName(root)) ??
      `This is not a UBL, CII, KSeF or Facturae invoice: its root element is ${quoted(getLocalName(root), 60)}, in ${namespace}.`,
  );
}

function createInvalidError(message: string): OrielError {
  return new OrielError("invalid", message);
}
