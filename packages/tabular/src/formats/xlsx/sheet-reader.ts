import { assertColumnLimit } from "../../values/cells.ts";
import type { Cells } from "../../model.ts";
import { citeSome, columnLetters, counted } from "../../text/messages.ts";
import type { Attributes, XmlHandlers } from "./archive.ts";
import { formatNumericCell, GENERAL_FORMAT } from "./number-formats.ts";
import { isTrue, unescapeXmlText, type Workbook } from "./workbook.ts";

const MAX_ROW_NUMBER = 1_048_576;
const EMPTY_ROW: Cells = [];

/** Returns the zero-based column index of a cell `reference` such as `AB12`. */
function parseColumnIndex(reference: string): number {
  let column = 0;

  for (let index = 0; reference.charCodeAt(index) >= 0x41; index++) {
    column = column * 26 + (reference.charCodeAt(index) & 0x1f);
  }

  return column - 1;
}

/** The SAX handlers for one pass over a sheet. The XML may omit empty rows and cells, and their `r` attributes. */
export class SheetReader implements XmlHandlers {
  /** The indexes of the columns that contain a non-integer number. */
  readonly fractionalColumns = new Set<number>();

  readonly #workbook: Workbook;
  readonly #percentColumns = new Set<number>();
  readonly #counts = { hidden: 0, merged: 0, uncomputed: 0 };
  #records: Cells[] = [];
  #emittedRowCount = 0;

  #rowNumber = 0;
  #cells: Cells = [];
  #columnIndex = -1;
  #cellAttributes: Attributes = {};
  #value = "";
  #inValue = false;
  #inPhoneticRun = false;
  #hasFormula = false;

  constructor(workbook: Workbook) {
    this.#workbook = workbook;
  }

  readonly open = (name: string, attributes: Attributes): void => {
    this.#inValue = name === "v" || (name === "t" && !this.#inPhoneticRun);

    switch (name) {
      case "c":
        this.#columnIndex = attributes.r ? parseColumnIndex(attributes.r) : this.#columnIndex + 1;
        this.#cellAttributes = attributes;
        this.#value = "";
        this.#hasFormula = false;
        break;
      case "row":
        this.#rowNumber = Math.min(Number(attributes.r) || this.#rowNumber + 1, MAX_ROW_NUMBER);
        this.#cells = [];
        this.#columnIndex = -1;
        if (isTrue(attributes.hidden)) this.#counts.hidden++;
        break;
      case "col":
        if (isTrue(attributes.hidden)) this.#counts.hidden++;
        break;
      case "is":
        this.#value = "";
        break;
      case "f":
        this.#hasFormula = true;
        break;
      case "rPh":
        this.#inPhoneticRun = true;
        break;
      case "mergeCell":
        this.#counts.merged++;
    }
  };

  readonly text = (text: string): void => {
    if (this.#inValue) this.#value += text;
  };

  readonly close = (name: string): void => {
    this.#inValue = false;

    if (name === "c") this.#endCell();
    else if (name === "row") this.#endRow();
    else if (name === "rPh") this.#inPhoneticRun = false;
  };

  #endCell(): void {
    if (this.#value === "" && this.#hasFormula && this.#cellAttributes.t !== "str") this.#counts.uncomputed++;

    const text = this.#value && this.#formatCell(this.#value);
    if (text === "") return;

    assertColumnLimit(this.#columnIndex + 1);
    while (this.#cells.length < this.#columnIndex) this.#cells.push("");
    this.#cells[this.#columnIndex] = text;
  }

  #formatCell(value: string): string {
    const { strings, formats, calendar } = this.#workbook;
    const { t: type = "n", s: style = 0 } = this.#cellAttributes;

    if (type === "b") return String(isTrue(value.trim()));
    if (type === "d") return value.replace(/(?:T00:00:00(?:\.0+)?)?Z?$/, "");

    if (type === "s") {
      const text = strings[Number(value)];
      if (text === undefined) throw new Error(`there is no shared string ${value}`);

      return text;
    }

    if (type !== "n") return unescapeXmlText(value);

    const format = formats[Number(style)] ?? GENERAL_FORMAT;
    const text = formatNumericCell(value.trim(), format, calendar);
    if (text.includes(".")) this.fractionalColumns.add(this.#columnIndex);
    if (format.kind === "percent") this.#percentColumns.add(this.#columnIndex);

    return text;
  }

  #endRow(): void {
    if (this.#cells.length === 0) return;

    while (++this.#emittedRowCount < this.#rowNumber) this.#records.push(EMPTY_ROW);
    this.#records.push(this.#cells);
  }

  /** Returns the records completed since the last call. */
  takeRecords(): Cells[] {
    const records = this.#records;
    this.#records = [];

    return records;
  }

  getNotes(): string[] {
    const { hidden, merged, uncomputed } = this.#counts;
    const percentColumns = [...this.#percentColumns].map(columnLetters);
    const notes = [];

    if (uncomputed) {
      notes.push(
        `Left ${counted(uncomputed, "formula")} empty, as the file has no result for them. ` +
          "Open it in a spreadsheet and save it to compute them.",
      );
    }

    if (hidden) notes.push("Included the rows and columns that the sheet hides.");
    if (merged) notes.push("The value of a merged cell is in its first row and column only.");
    if (percentColumns.length > 0) {
      notes.push(
        `The percentages in the sheet's column ${citeSome(percentColumns)} are fractions: 0.25 is 25%.`,
      );
    }

    return notes;
  }
}
