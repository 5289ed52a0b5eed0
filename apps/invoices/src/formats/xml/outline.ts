import { toSingleLine } from "../../domain/text.ts";
import { getAttribute, getLocalName, type XmlElement } from "./tree.ts";

/** UBL's, CII's and Facturae's elements for an attached file. */
const BINARY_ELEMENT = /BinaryObject$|^AttachmentData$/;
const BASE64 = /^[A-Za-z\d+/=\r\n]{400}/;

/** Attributes that are needed to interpret a value. */
const UNIT_ATTRIBUTES = ["currencyID", "unitCode", "schemeID"];

const MAX_INDENT_DEPTH = 8;

/** Formats `root` as indented "name: value" lines, without attachments or signatures. */
export function formatOutline(root: XmlElement): string {
  const lines: string[] = [];

  function visit(element: XmlElement, depth: number): void {
    const indent = "  ".repeat(Math.min(depth, MAX_INDENT_DEPTH));
    const label = getLocalName(element).replace(/(?<=[a-z])(?=[A-Z])/g, " ");

    if (element.name === "ds:Signature" && depth > 0) {
      lines.push(`${indent}${label}: [not shown, and not verified]`);
    } else if (element.children) {
      const lineCount = lines.push(indent + label);
      for (const child of element.children) visit(child, depth + 1);
      if (lines.length === lineCount) lines.pop();
    } else if (element.text.trim()) {
      lines.push(`${indent}${label}: ${formatValue(element)}`);
    }
  }

  visit(root, 0);
  return lines.join("\n");
}

function formatValue(element: XmlElement): string {
  const text = element.text.trim();
  const getValue = (name: string): string | undefined => getAttribute(element, name);

  if (BINARY_ELEMENT.test(getLocalName(element)) || BASE64.test(text)) {
    const kilobytes = Math.ceil((text.length * 0.75) / 1024);
    return toSingleLine(`[attached file ${getValue("filename") ?? ""} of about ${kilobytes} KB]`);
  }

  return toSingleLine([text, ...UNIT_ATTRIBUTES.map(getValue)].join(" "));
}
