import { OrielError, quoted } from "@oriel/core";
import { parseDecimal, type Decimal } from "../../domain/decimal.ts";
import { MAX_DECIMAL_LENGTH, MAX_NAME_LENGTH } from "../../domain/limits.ts";
import { isIsoDate, normalizeNote, toSingleLine } from "../../domain/text.ts";
import { findAll, getLocalName, type OptionalElement, type XmlElement } from "./tree.ts";

const DATE_PATTERN = /^(\d{4})-?(\d{2})-?(\d{2})(?:T[\d:.]+)?(?:Z|[+-]\d{2}:\d{2})?$/;

/** Returns the first element at `path` that has text. Generators write empty elements for absent values. */
export function findNonEmpty(parent: OptionalElement, path: string): OptionalElement {
  return findAll(parent, path).find((element) => element.text.trim() !== "");
}

/** Reads a name, number or code as a single line. Throws if it exceeds `MAX_NAME_LENGTH`. */
export function readText(element: OptionalElement): string | null {
  const text = toSingleLine(element?.text ?? "");
  if (element && text.length > MAX_NAME_LENGTH) {
    throw createElementError(element, `is longer than the limit of ${MAX_NAME_LENGTH} characters`);
  }

  return text || null;
}

/** Joins the free text of `elements`. */
export function readNote(elements: OptionalElement[]): string | null {
  return normalizeNote(elements.map((element) => element?.text ?? "").join(" "));
}

/** Reads an amount that is part of a total. Throws if it is not a valid decimal. */
export function readAmount(element: OptionalElement): Decimal | null {
  const value = readDecimal(element);
  if (value !== null || !element?.text.trim()) return value;

  throw createElementError(
    element,
    `is not a number like 1234.50 of at most ${MAX_DECIMAL_LENGTH} characters`,
  );
}

/** Reads a quantity, price or rate. These do not affect the payment, so an invalid value yields null. */
export function readDecimal(element: OptionalElement): Decimal | null {
  const text = element?.text.trim() ?? "";
  return text.length > MAX_DECIMAL_LENGTH ? null : parseDecimal(text);
}

/** Reads the date as written (YYYY-MM-DD), ignoring any time or zone. Throws if it is invalid. */
export function readDate(element: OptionalElement): string | null {
  if (!element) return null;

  const date = DATE_PATTERN.exec(element.text.trim())?.slice(1).join("-");
  if (date && isIsoDate(date)) return date;

  throw createElementError(element, "is not a date with the year first, like 2027-01-31");
}

export function createElementError(element: XmlElement, reason: string): OrielError {
  const value = quoted(element.text.trim(), 40);

  return new OrielError(
    "invalid",
    `${getLocalName(element)} ${value} on line ${element.line} ${reason}. Ask the supplier for a corrected invoice.`,
  );
}
