import { OrielError, quoted } from "@oriel/core";
import type { Value } from "@oriel/tabular";
import Big from "big.js";
import type { Decimal } from "../../domain/decimal.ts";

/** A cell's raw text, and its value after conversion to the column's type. */
export interface Cell {
  text: string;
  value: Value;
}

/** A double round-trips any decimal with this many significant digits, and a spreadsheet shows no more. */
const EXACT_DIGITS = 15;
const MAX_AMOUNT = 1e12;

/** Excel's serial dates for the years 1990 to 2079, and the date of serial 0. */
const EXCEL_SERIALS = { first: 32_874, last: 65_745 };
const EXCEL_EPOCH = Temporal.PlainDate.from("1899-12-30");

/** Returns an invoice number or account. Throws if a spreadsheet has converted it to scientific notation. */
export function parseCodeCell({ text }: Cell): string {
  if (!/^\d(?:[.,]\d+)?E\+\d+$/i.test(text)) return text;

  throw new OrielError(
    "invalid",
    `A spreadsheet has cut the digits of ${quoted(text, 40)}; format that column as text.`,
  );
}

export function parseAmountCell({ text, value }: Cell): Decimal | null {
  if (typeof value !== "number") return null;
  if (Math.abs(value) >= MAX_AMOUNT)
    throw new OrielError("invalid", `${quoted(text, 40)} is too large for an amount.`);

  return new Big(value.toPrecision(EXACT_DIGITS)).toFixed();
}

/** Returns the date as written (YYYY-MM-DD), ignoring any time or zone, or null if the cell is not a date. */
export function parseDateCell({ text, value }: Cell): string | null {
  if (typeof value === "number" && value >= EXCEL_SERIALS.first && value <= EXCEL_SERIALS.last) {
    return EXCEL_EPOCH.add({ days: Math.floor(value) }).toString();
  }

  const match = /^(\d{4})-(\d\d)-(\d\d)(?!\d)/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  return match?.slice(1).join("-") ?? /^\d{4}-\d\d-\d\d/.exec(String(value))?.[0] ?? null;
}
