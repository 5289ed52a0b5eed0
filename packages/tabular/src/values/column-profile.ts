import { isDigitAt, trimCell } from "./cells.ts";
import type { DateOrder, DecimalMark, StoredAs } from "../model.ts";
import type { ColumnReading } from "../schemas.ts";
import { cite, citeSome, counted } from "../text/messages.ts";
import { DateProfile } from "./date-profile.ts";
import { NumberProfile } from "./number-profile.ts";
import { createTextFallback, type ColumnParser } from "./column-parser.ts";

/** Settings from the options and from other columns, which resolve an ambiguous column. */
export interface ParseConventions {
  decimalMark?: DecimalMark;
  explicitDateOrder?: DateOrder;
  inferredDateOrder?: DateOrder;
  exact?: boolean;
}

const MAX_CHOICE_COUNT = 30;
const MAX_CHOICE_LENGTH = 60;

/** Once this many values are text, and they are the majority, further values are not classified. */
const CONCLUSIVE_TEXT_COUNT = 100;

const TEXT_PARSER: ColumnParser = { column: { type: "text" }, notes: [] };

const BOOLEANS = new Map([
  ["true", true],
  ["false", false],
]);

/** Collects statistics on all cells of one column in bounded memory, and infers its parser from them. */
export class ColumnProfile {
  readonly numbers = new NumberProfile();
  readonly dates = new DateProfile();
  filledCount = 0;

  readonly #missingMarkers: ReadonlySet<string>;
  readonly #hasNumericMarker: boolean;
  readonly #seenMarkers = new Set<string>();
  #choices: Set<string> | undefined = new Set();
  #booleanCount = 0;
  #textCount = 0;
  /** The first value of each kind, for messages. */
  readonly #examples = { number: "", date: "", text: "" };
  #isText = false;

  /** `missingMarkers` must be in lower case. */
  constructor(missingMarkers: ReadonlySet<string>) {
    this.#missingMarkers = missingMarkers;
    this.#hasNumericMarker = [...missingMarkers].some((marker) => isDigitAt(marker, 0));
  }

  add(cell: string): void {
    const text = trimCell(cell);
    if (text === "") return;

    this.filledCount++;
    if (this.#choices) this.#trackChoice(this.#choices, cell);
    if (!this.#isText) this.#classify(text);
  }

  #trackChoice(choices: Set<string>, cell: string): void {
    if (cell.length > MAX_CHOICE_LENGTH || choices.add(cell).size > MAX_CHOICE_COUNT)
      this.#choices = undefined;
  }

  #classify(text: string): void {
    // Most cells of a typed column start with a digit, so they are neither markers nor booleans.
    const lowerCase = this.#hasNumericMarker || !isDigitAt(text, 0) ? text.toLowerCase() : undefined;

    if (lowerCase && this.#missingMarkers.has(lowerCase)) {
      this.#seenMarkers.add(lowerCase);
    } else if (lowerCase && BOOLEANS.has(lowerCase)) {
      this.#booleanCount++;
      this.#examples.text ||= text;
    } else if (this.dates.count > this.numbers.count && this.dates.add(text)) {
      // No text is both a date and a number, so trying the more frequent kind first affects only speed.
    } else if (this.numbers.add(text)) {
      this.#examples.number ||= text;
      this.#isText = this.numbers.hasCode;
    } else if (this.dates.add(text)) {
      this.#examples.date ||= text;
    } else {
      this.#examples.text ||= text;
      this.#isText = ++this.#textCount >= CONCLUSIVE_TEXT_COUNT && this.#textCount > this.filledCount / 2;
    }
  }

  /** Whether the column has several filled cells so far, and all equal `cell`. */
  isConstant(cell = ""): boolean {
    return this.filledCount > 1 && this.#choices?.size === 1 && this.#choices.has(cell);
  }

  /** The kind that all non-missing values share. */
  get kind(): "number" | "date" | "boolean" | "text" {
    const typedCount = this.numbers.count + this.dates.count + this.#booleanCount;
    if (this.#textCount > 0 || typedCount === 0) return "text";
    if (this.numbers.count === typedCount) return "number";
    if (this.dates.count === typedCount) return "date";

    return this.#booleanCount === typedCount ? "boolean" : "text";
  }

  /** Returns the valid `readAs` values for this column. */
  getReadings({ fractions }: StoredAs): ColumnReading[] {
    const { kind } = this;
    const typedReadings =
      kind === "number" ? this.numbers.readings : kind === "date" ? this.dates.readings : [];

    return ["text", ...typedReadings.filter((reading) => !fractions || reading !== "decimal-comma")];
  }

  /** `readAs` must be one of `getReadings(stored)`. */
  createParser(conventions: ParseConventions, stored: StoredAs, readAs?: ColumnReading): ColumnParser {
    const parser = readAs
      ? this.#createRequestedParser(readAs, conventions)
      : this.#inferParser(conventions, stored);
    const { convert } = parser;
    if (!convert) return this.#addChoices(parser);

    const markers = this.#seenMarkers;
    if (markers.size === 0) return parser;

    return {
      ...parser,
      convert: (text) => (markers.has(text.toLowerCase()) ? null : convert(text)),
      notes: [...parser.notes, `${citeSome([...markers])} read as no value.`],
    };
  }

  #addChoices(parser: ColumnParser): ColumnParser {
    const choices = [...(this.#choices ?? [])].sort();
    const hasRepeatedValues = choices.length > 0 && choices.length <= this.filledCount / 2;

    return hasRepeatedValues ? { ...parser, column: { ...parser.column, choices } } : parser;
  }

  #createRequestedParser(reading: ColumnReading, { exact }: ParseConventions): ColumnParser {
    switch (reading) {
      case "text":
        return TEXT_PARSER;
      case "decimal-point":
        return this.numbers.createParser({ explicitSeparator: ".", exact });
      case "decimal-comma":
        return this.numbers.createParser({ explicitSeparator: ",", exact });
      case "excel-date":
        return this.numbers.createSerialDateParser();
      default:
        return this.dates.createParser(reading);
    }
  }

  #inferParser(conventions: ParseConventions, { fractions, text }: StoredAs): ColumnParser {
    const { decimalMark: defaultSeparator, exact } = conventions;
    const { kind } = this;

    if (text === "always" && kind !== "text") {
      return { ...TEXT_PARSER, notes: ["kept as text, as the file stores it. `readAs` changes that."] };
    }

    if (text === "always" || (text && kind === "date" && this.dates.areIsoTimes)) return TEXT_PARSER;

    switch (kind) {
      case "number":
        return this.numbers.createParser({
          explicitSeparator: fractions ? "." : undefined,
          defaultSeparator,
          exact,
        });
      case "date":
        return this.dates.createParser(conventions.explicitDateOrder, conventions.inferredDateOrder);
      case "boolean":
        return {
          column: { type: "boolean" },
          convert: (text) => BOOLEANS.get(text.toLowerCase()),
          notes: [],
        };
      case "text":
        return this.#explainMixedColumn() ?? TEXT_PARSER;
    }
  }

  /** Reports the few other values that keep a column of mostly numbers or dates from being typed. */
  #explainMixedColumn(): ColumnParser | undefined {
    const kind = this.numbers.count >= this.dates.count ? "number" : "date";
    const majorityCount = Math.max(this.numbers.count, this.dates.count);
    const otherCount =
      this.numbers.count + this.dates.count + this.#booleanCount + this.#textCount - majorityCount;
    if (majorityCount === 0 || majorityCount < otherCount * 2 || this.#isText) return undefined;

    const example = this.#examples.text || this.#examples[kind === "number" ? "date" : "number"];

    return createTextFallback(
      `among its ${kind}s it has ${counted(otherCount, "other value")}, such as ${cite(example)}. ` +
        "If such a value means that there is none, list it in `missingValues`.",
    );
  }
}
