import type { DecimalMark } from "../model.ts";
import type { ColumnReading } from "../schemas.ts";
import { cite, citeSome } from "../text/messages.ts";
import { serialToIso } from "./serial-dates.ts";
import { isCurrency, type ParsedNumber, parseNumber, parsePlainNumber } from "./numbers.ts";
import { createTextFallback, type ColumnParser } from "./column-parser.ts";

/** Statistics on a column's numbers for one decimal separator. */
class NumberStatistics {
  /** The first value that is invalid with this separator. */
  counterexample: string | undefined;
  sum = 0;
  min = Infinity;
  max = -Infinity;
  decimals = 0;
  grouped = false;
  rounded = false;
  allIntegers = true;
  /** The first value such as 1.10, which loses its trailing zero as a number. */
  trailingZeroExample: string | undefined;

  add(parsed: ParsedNumber | undefined, text: string): void {
    if (!parsed) {
      this.counterexample ??= text;
      return;
    }

    this.sum += parsed.value;
    this.min = Math.min(this.min, parsed.value);
    this.max = Math.max(this.max, parsed.value);
    this.decimals = Math.max(this.decimals, parsed.decimals);
    if (parsed.decimals > 1 && text.endsWith("0")) this.trailingZeroExample ??= text;
    this.grouped ||= parsed.grouped;
    this.rounded ||= parsed.rounded;
    this.allIntegers &&= Number.isSafeInteger(parsed.value);
  }
}

function toPlainNumber(text: string): number | undefined {
  const value = parsePlainNumber(text)?.value ?? Number(text);

  return Number.isNaN(value) ? undefined : value;
}

/** Excel's serial numbers for 1900-03-01 to 9999-12-31, and for 1970 to 2049, which covers most tables. */
const SERIAL_DATE_RANGES = { possible: [61, 2_958_465], likely: [25_569, 54_789] } as const;

/** The count of a column's numbers up to some row, and their sum for each decimal separator. */
export interface RunningSum extends Record<DecimalMark, number> {
  count: number;
}

/** Statistics on the numbers of one column, from which its decimal separator, unit and type are inferred. */
export class NumberProfile {
  count = 0;
  readonly #statistics = { ".": new NumberStatistics(), ",": new NumberStatistics() };
  readonly #units = new Set<string>();
  #hasUnitlessValue = false;
  #hasCode = false;
  #allPlain = true;
  #ambiguousExample: string | undefined;

  /** Adds `text` if it is a number, and returns whether it is. */
  add(text: string): boolean {
    const number = parseNumber(text);
    if (!number) return false;

    this.count++;
    this.#hasCode ||= number.isCode;
    if (number.isCode) return true;

    const { ".": point, ",": comma, unit } = number;
    this.#allPlain &&= number.isPlain;
    this.#statistics["."].add(point, text);
    this.#statistics[","].add(comma, text);

    if (point && comma && point.value !== comma.value) this.#ambiguousExample ??= text;
    if (unit) this.#units.add(unit);
    else this.#hasUnitlessValue ||= (point ?? comma)?.value !== 0;

    return true;
  }

  get hasCode(): boolean {
    return this.#hasCode;
  }

  /** A value that would lose a trailing zero, which matters for version and section numbers. */
  get trailingZeroExample(): string | undefined {
    const { trailingZeroExample, counterexample } = this.#statistics["."];

    return counterexample || !this.#allPlain ? undefined : trailingZeroExample;
  }

  /** The decimal separator, if only one is valid for all values. */
  get inferredSeparator(): DecimalMark | undefined {
    const validSeparators = ([".", ","] as const).filter(
      (separator) => !this.#statistics[separator].counterexample,
    );

    return validSeparators.length === 1 && !this.#hasCode ? validSeparators[0] : undefined;
  }

  get runningSum(): RunningSum {
    return { ".": this.#statistics["."].sum, ",": this.#statistics[","].sum, count: this.count };
  }

  /** Whether `text` equals the sum of at least `minCount` numbers added since `checkpoint`, within their rounding error. */
  matchesSum(text: string, checkpoint: RunningSum | undefined, minCount: number): boolean {
    const number = parseNumber(text.trim());
    const count = this.count - (checkpoint?.count ?? 0);

    return ([".", ","] as const).some((separator) => {
      const { sum, decimals, counterexample } = this.#statistics[separator];
      const total = number?.[separator];
      if (!total || counterexample || count < minCount) return false;

      const tolerance = decimals > 0 ? 10 ** -Math.min(decimals, total.decimals) * Math.sqrt(count) : 0;
      return (
        Math.abs(total.value - sum + (checkpoint?.[separator] ?? 0)) <= tolerance + Math.abs(sum) * 1e-12
      );
    });
  }

  /** Whether every number is within this `range` of Excel serial dates. */
  areSerialDates(range: keyof typeof SERIAL_DATE_RANGES): boolean {
    const { min, max, grouped, counterexample } = this.#statistics[this.inferredSeparator ?? "."];
    const [minSerial, maxSerial] = SERIAL_DATE_RANGES[range];

    return (
      !counterexample &&
      !grouped &&
      !this.#hasCode &&
      this.#units.size === 0 &&
      min >= minSerial &&
      max <= maxSerial
    );
  }

  get readings(): ColumnReading[] {
    const readings: ColumnReading[] = [];

    if (this.createParser({ explicitSeparator: "." }).convert) readings.push("decimal-point");
    if (
      this.createParser({ explicitSeparator: "," }).convert &&
      (this.#ambiguousExample ?? this.inferredSeparator)
    )
      readings.push("decimal-comma");
    if (this.areSerialDates("possible")) readings.push("excel-date");

    return readings;
  }

  createSerialDateParser(): ColumnParser {
    const separator = this.inferredSeparator ?? ".";
    const { allIntegers } = this.#statistics[separator];

    return {
      column: { type: allIntegers ? "date" : "datetime" },
      convert: (text) => {
        const serial = parseNumber(text)?.[separator]?.value;
        return serial === undefined ? undefined : serialToIso(serial, { withTime: !allIntegers });
      },
      notes: ["read as Excel's day numbers."],
    };
  }

  /** `explicitSeparator` always applies. `defaultSeparator` applies only if the values are valid with both separators. */
  createParser({
    explicitSeparator,
    defaultSeparator,
    exact,
  }: {
    explicitSeparator?: DecimalMark;
    defaultSeparator?: DecimalMark;
    exact?: boolean;
  }): ColumnParser {
    const { ".": point, ",": comma } = this.#statistics;
    const units = [...this.#units];

    if (this.#hasCode) {
      return {
        column: { type: "text" },
        notes: ["kept as text, so that leading zeros and long ids stay intact."],
      };
    }

    if (units.length > 1) return createTextFallback(`it mixes the units ${citeSome(units)}.`);

    // Spreadsheets often show the currency on the first amount only, but 0.5 beside 50% is ambiguous.
    if (units[0] && !isCurrency(units[0]) && this.#hasUnitlessValue) {
      return createTextFallback(`only some of its numbers are in ${units[0]}.`);
    }

    if (point.counterexample && comma.counterexample) {
      return createTextFallback(
        `${cite(comma.counterexample)} and ${cite(point.counterexample)} use different decimal marks.`,
      );
    }

    const mismatch = explicitSeparator && this.#statistics[explicitSeparator].counterexample;
    if (mismatch)
      return createTextFallback(
        `${cite(mismatch)} does not have "${explicitSeparator}" as its decimal mark, as other values do.`,
      );

    const separator =
      explicitSeparator ?? this.inferredSeparator ?? (this.#ambiguousExample ? defaultSeparator : ".");
    if (separator)
      return this.#createParserForSeparator(separator, {
        isAssumed: !explicitSeparator && !this.inferredSeparator,
        exact,
      });

    return createTextFallback(
      `the mark in ${cite(this.#ambiguousExample ?? "")} may separate decimals or thousands. Set \`decimalMark\` to "." or ",".`,
      "decimalMark",
    );
  }

  #createParserForSeparator(
    separator: DecimalMark,
    { isAssumed, exact }: { isAssumed: boolean; exact?: boolean },
  ): ColumnParser {
    const [unit] = this.#units;
    const { decimals, grouped, rounded, allIntegers } = this.#statistics[separator];
    const notes = [];

    if (this.#ambiguousExample && isAssumed) {
      notes.push(`read with "${separator}" as the decimal mark; \`decimalMark\` changes that.`);
    } else if (separator === "," && decimals > 0) notes.push("read with a decimal comma.");

    if (grouped) notes.push("read without the thousands marks.");
    if (unit) notes.push(`read as numbers in ${unit}.`);
    if (rounded && !exact) notes.push('rounded to about 16 digits; `readAs` "text" keeps them all.');

    // Data frames write integers as 2026.0, whereas the two decimal places of 12.00 are intentional.
    const isInteger = allIntegers && decimals <= 1;

    return {
      column: {
        type: isInteger ? "integer" : "number",
        ...(!isInteger && decimals > 0 && { decimals }),
        ...(grouped && { grouped }),
        ...(unit && { unit }),
      },
      convert: this.#createConverter(separator, exact),
      notes,
    };
  }

  #createConverter(separator: DecimalMark, exact = false): ColumnParser["convert"] {
    if (!exact)
      return this.#allPlain && separator === "."
        ? toPlainNumber
        : (text) => parseNumber(text)?.[separator]?.value;

    return (text) => {
      const parsed = parseNumber(text)?.[separator];
      return parsed && (parsed.exact ?? text);
    };
  }
}
