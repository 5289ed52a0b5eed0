import { LimitError, ReadError } from "../../errors.ts";
import { TABLE_LIMITS } from "../../model.ts";
import { cite, counted } from "../../text/messages.ts";
import { findValueEnd, skipSpace, INCOMPLETE } from "./scanner.ts";

/** Python writes these, although they are not valid JSON. */
const NOT_FINITE = /NaN|-?Infinity/g;

export function createJsonError(location: string, reason: string): ReadError {
  return new ReadError(`The JSON is not valid${location}: ${reason}`);
}

/** Returns the syntax error in `json`, or `undefined` if it is one valid value. */
export function getJsonError(json: string): string | undefined {
  try {
    JSON.parse(json.replace(NOT_FINITE, "null"));
    return undefined;
  } catch (error) {
    return cite(error instanceof Error ? error.message : String(error), 160);
  }
}

/** The next valid token in the top-level array of rows. */
type ExpectedToken = "[" | "item or ]" | "item" | ", or ]" | "nothing";

/** Splits text into JSON values: consecutive ones, as in JSON Lines, or the items of one array. */
class JsonSplitter {
  rowCount = 0;
  #expected: ExpectedToken | undefined;

  constructor(isArray: boolean) {
    this.#expected = isArray ? "[" : undefined;
  }

  get isInArray(): boolean {
    return this.#expected !== undefined && this.#expected !== "nothing";
  }

  /** Consumes `character` if it is a bracket or comma between rows, and returns whether it was. */
  #consumePunctuation(character: string): boolean {
    const expected = this.#expected;

    if (expected === undefined) return character === ",";
    if (character === "[" && expected === "[") this.#expected = "item or ]";
    else if (character === "]" && expected.endsWith("]")) this.#expected = "nothing";
    else if (character === "," && expected === ", or ]") this.#expected = "item";
    else if (expected.startsWith("item")) return false;
    else
      throw createJsonError(
        ` after row ${this.rowCount}`,
        `expected ${expected}, but found ${cite(character)}.`,
      );

    return true;
  }

  split(text: string): { items: string[]; rest: string } {
    const items = [];
    let index = skipSpace(text, 0);

    while (index < text.length) {
      const isPunctuation = this.#consumePunctuation(text.charAt(index));
      const end = isPunctuation ? index + 1 : findValueEnd(text, index);
      if (end === INCOMPLETE) break;

      if (!isPunctuation) {
        items.push(text.slice(index, end));
        this.rowCount++;
        this.#expected &&= ", or ]";
      }

      index = skipSpace(text, end);
    }

    return { items, rest: text.slice(index) };
  }
}

function validateItems(items: string[], precedingRowCount: number): void {
  for (const [index, item] of items.entries()) {
    const error = getJsonError(item);
    if (error) throw createJsonError(` in row ${precedingRowCount + index + 1}`, error);
  }
}

/** Yields the validated JSON text of each row in `texts`, in batches. */
export async function* streamItems(texts: AsyncIterable<string>, isArray: boolean): AsyncGenerator<string[]> {
  const splitter = new JsonSplitter(isArray);
  let pending = "";
  let incompleteLength = 0;

  function takeItems(): string[] {
    const { items, rest } = splitter.split(pending);
    validateItems(items, splitter.rowCount - items.length);

    pending = rest;
    incompleteLength = rest.length;
    if (incompleteLength <= TABLE_LIMITS.rowCharacters) return items;

    throw new LimitError(
      `Row ${splitter.rowCount + 1} is longer than the limit of ${counted(TABLE_LIMITS.rowCharacters, "character")}. ` +
        "Look there for a bracket or a quotation mark that is never closed.",
    );
  }

  for await (const text of texts) {
    pending += text;

    // An incomplete row is parsed again only once the buffer has doubled, which keeps the total time linear.
    if (pending.length >= Math.min(2 * incompleteLength, TABLE_LIMITS.rowCharacters)) yield takeItems();
  }

  pending += "\n";
  const lastItems = takeItems();

  if (incompleteLength > 0)
    throw createJsonError(
      ` in row ${splitter.rowCount + 1}`,
      "a bracket or a quotation mark is never closed.",
    );
  if (splitter.isInArray)
    throw createJsonError(` after row ${splitter.rowCount}`, "the file ends before its list does.");

  yield lastItems;
}
