import type { Cells } from "../model.ts";
import { isDigitAt, isFilled } from "../values/cells.ts";

const TOTAL_WORDS = String.raw`(?:grand |overall )?totals?|total g[eé]n[eé]ral|sum|(?:gesamt)?summe|(?:ins)?gesamt|(?:gesamt)?ergebnis|totaa?le?|totalt|suma|somme|razem|итого|合计|合計`;
const SUBTOTAL_WORDS = String.raw`sub[- ]?totaa?l[es]?|sous[- ]total|zwischensumme|teilsumme|teilergebnis|小计|小計`;

/** A total word alone, which may also be the name of a category or company. */
const BARE_LABEL = new RegExp(String.raw`^\s*(?:${TOTAL_WORDS})\s*(?::|\(.*\))?\s*$`, "iu");

/** A total or subtotal word, alone or before or after a group name. */
const TOTAL_LABEL = new RegExp(
  String.raw`^\s*(?:${TOTAL_WORDS}|${SUBTOTAL_WORDS})(?!\p{L})|\s(?:${TOTAL_WORDS}|${SUBTOTAL_WORDS}):?\s*$`,
  "iu",
);

/** A substring of each of those words: a cheap test that rejects nearly every cell. */
const LABEL_PREFILTER = /tot|sum|som|samt|ergeb|razem|итог|[计計]/i;

const AGGREGATE_LABEL =
  /^\s*(?:average|avg|mean|median|min(?:imum)?|max(?:imum)?|count|durchschnitt|mittelwert|anzahl|moyenne|promedio|media)\s*:?\s*$/i;

const MAX_LABEL_COLUMNS = 6;
const MAX_LABEL_LENGTH = 80;

/** A label starts or ends with its keyword, which cheaply excludes numbers and dates. */
function mayBeLabel(cell: string): boolean {
  const { length } = cell;

  return length > 1 && length <= MAX_LABEL_LENGTH && !(isDigitAt(cell, 0) && isDigitAt(cell, length - 1));
}

/** Returns the index of the cell in `cells` that labels the row as a total, or -1. Searches only six columns unless `isLast`. */
export function labelColumn(cells: Cells, isLast: boolean): number {
  for (let index = 0; index < cells.length && (isLast || index < MAX_LABEL_COLUMNS); index++) {
    const cell = cells[index] ?? "";
    if (mayBeLabel(cell) && LABEL_PREFILTER.test(cell) && TOTAL_LABEL.test(cell)) return index;
  }

  return -1;
}

/** Whether `cell` is only a word such as "Total", without a group name. */
export function isBareLabel(cell = ""): boolean {
  return BARE_LABEL.test(cell);
}

/** Whether `cells` is labeled as an aggregate, such as an average. Below a total, such a row is not data either. */
export function isAggregateRow(cells: Cells): boolean {
  return AGGREGATE_LABEL.test(cells.find(isFilled) ?? "");
}
