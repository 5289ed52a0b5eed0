import * as z from "zod";
import { OrielError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** The characters of a result that are reserved for fields other than the rows. */
const PAGE_MARGIN = 10_000;

/** The result of a paged tool, from `takePage`. */
export interface Page<Row> {
  rows: Row[];
  /** The row count of all pages together. */
  total: number;
}

/**
 * The `offset` and `limit` arguments of a paged tool, to spread into its input schema.
 *
 * @example input: z.object({ ...pageInput, status: z.string() })
 */
export const pageInput = {
  offset: z.int().min(0).default(0).describe("How many rows to skip"),
  limit: z
    .int()
    .min(1)
    .max(1000)
    .default(100)
    .describe("The most rows to return; large rows make a page shorter"),
};

/**
 * The longest prefix of `items` whose JSON has at most `maxLength` characters. Reads at most one item beyond it.
 *
 * @example takeWithin(warnings, 4000)
 */
export function takeWithin<Item>(items: Iterable<Item>, maxLength: number): Item[] {
  return takePrefix(items, maxLength).prefix;
}

/**
 * A page of as many of `rows` as fit in an app tool's result. `total` is the row count of all pages. The next page
 * starts at `offset + page.rows.length`.
 *
 * @example takePage(db.select().from(notes).limit(limit).offset(offset).all(), total)
 */
export function takePage<Row>(rows: Iterable<Row>, total: number): Page<Row> {
  const maxLength = LIMITS.appResult - PAGE_MARGIN;
  const { prefix, isTruncated } = takePrefix(rows, maxLength);

  if (isTruncated && prefix.length === 0) {
    const limit = maxLength.toLocaleString("en");
    throw new OrielError("too_large", `One row is over the limit of ${limit} characters for a page.`);
  }

  return { rows: prefix, total };
}

function takePrefix<Item>(
  items: Iterable<Item>,
  maxLength: number,
): { prefix: Item[]; isTruncated: boolean } {
  const prefix: Item[] = [];
  let size = "[".length;

  for (const item of items) {
    size += JSON.stringify(item).length + ",".length;
    if (size > maxLength) return { prefix, isTruncated: true };

    prefix.push(item);
  }

  return { prefix, isTruncated: false };
}
