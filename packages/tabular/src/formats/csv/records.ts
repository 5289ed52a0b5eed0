import { LimitError } from "../../errors.ts";
import { type Cells, TABLE_LIMITS } from "../../model.ts";
import { counted } from "../../text/messages.ts";

export interface ParseResult {
  records: Cells[];
  /** The incomplete record at the end of the text. */
  rest: string;
  /** The number of cells that begin with a quotation mark but are not validly quoted. */
  strayQuoteCount: number;
}

const QUOTE = 0x22;
const SPACE = 0x20;

/** The pattern matches a cell that starts with a quotation mark: properly closed, open until the end of the text, or stray. */
function createQuotedCellPattern(delimiter: string): RegExp {
  const cellEnd = `(?![^\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}\\r\\n])`;
  const padding = delimiter === " " ? "" : " *";

  return new RegExp(`(${padding})"(?:([^"]*(?:""[^"]*)*)(?:("${padding}${cellEnd})|$))?`, "y");
}

function matchAt(stickyPattern: RegExp, text: string, index: number): RegExpExecArray | null {
  stickyPattern.lastIndex = index;

  return stickyPattern.exec(text);
}

function findNext(text: string, character: string, startIndex: number): number {
  const index = text.indexOf(character, startIndex);

  return index < 0 ? text.length : index;
}

/** Returns the index after the last complete line. A final CR may be the first half of a CRLF. */
function findLastLineEnd(text: string): number {
  const afterLf = text.lastIndexOf("\n") + 1;

  return afterLf + text.slice(afterLf, -1).lastIndexOf("\r") + 1;
}

/** Not Papa Parse, which supports one line end per file and consumes the following rows after a stray quotation mark. */
export function parseRecords(input: string, delimiter: string, isLast: boolean): ParseResult {
  const length = isLast ? input.length : findLastLineEnd(input);
  const text = input.slice(0, length);
  const quotedCellPattern = createQuotedCellPattern(delimiter);
  const records: Cells[] = [];
  let [nextDelimiter, nextLf, nextCr] = [-1, -1, -1];
  let strayQuoteCount = 0;

  for (let start = 0; start < length;) {
    const cells: Cells = [];
    let recordStrayCount = 0;
    let end = start - 1;

    do {
      let index = end + 1;
      const firstCode = index < length ? text.charCodeAt(index) : 0;
      const match = (firstCode === QUOTE || firstCode === SPACE) && matchAt(quotedCellPattern, text, index);

      if (match) {
        const [, padding = "", inner, closing] = match;

        if (inner !== undefined && closing) {
          cells.push(inner.includes('"') ? inner.replaceAll('""', '"') : inner);
          end = quotedCellPattern.lastIndex;
          if (nextDelimiter < end) nextDelimiter = findNext(text, delimiter, end);
          continue;
        }

        if (inner !== undefined && !isLast) return { records, rest: input.slice(start), strayQuoteCount };

        index += padding.length;
        recordStrayCount++;
      }

      if (nextDelimiter < index) nextDelimiter = findNext(text, delimiter, index);
      if (nextLf < index) nextLf = findNext(text, "\n", index);
      if (nextCr < index) nextCr = findNext(text, "\r", index);

      end = Math.min(nextDelimiter, nextLf, nextCr);
      cells.push(text.slice(index, end));
    } while (end === nextDelimiter && end < length);

    records.push(cells);
    strayQuoteCount += recordStrayCount;
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
  }

  return { records, rest: input.slice(length), strayQuoteCount };
}

export async function* streamRecords(
  texts: AsyncIterable<string>,
  delimiter: string,
): AsyncGenerator<ParseResult> {
  let pending = "";
  let incompleteLength = 0;
  let rowNumber = 1;

  for await (const text of texts) {
    pending += text;

    // An incomplete record is parsed again only once the buffer has doubled, which keeps the total time linear.
    if (pending.length < Math.min(2 * incompleteLength, TABLE_LIMITS.rowCharacters)) continue;

    const parsed = parseRecords(pending, delimiter, false);
    pending = parsed.rest;
    incompleteLength = pending.length;
    rowNumber += parsed.records.length;

    if (incompleteLength > TABLE_LIMITS.rowCharacters) {
      throw new LimitError(
        `Row ${rowNumber} is longer than the limit of ${counted(TABLE_LIMITS.rowCharacters, "character")}. ` +
          `Look there for a quotation mark that is never closed.`,
      );
    }

    yield parsed;
  }

  yield parseRecords(pending, delimiter, true);
}
