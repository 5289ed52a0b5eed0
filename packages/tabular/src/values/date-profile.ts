import type { DateOrder } from "../model.ts";
import { cite } from "../text/messages.ts";
import { CENTURY_PIVOT, toIsoDateTime, COMMON_ISO_DATE, parseDate, ISO_DATETIME_LENGTH } from "./dates.ts";
import { createTextFallback, type ColumnParser } from "./column-parser.ts";

const ISO = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:\.\d+)?Z?)?$/;
const SPACED_ISO = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/;
const ORDER_LABELS = { dmy: "day first", mdy: "month first", ymd: "year first" };

/** Statistics on the dates of one column, from which its date order and type are inferred. */
export class DateProfile {
  count = 0;
  /** For each order, the first value that is invalid in it. */
  readonly #counterexamples: Record<DateOrder, string | undefined> = {
    dmy: undefined,
    mdy: undefined,
    ymd: undefined,
  };
  #ambiguousExample: string | undefined;
  #hasAmbiguousUndottedDate = false;
  #hasShortYear = false;
  #timeCount = 0;
  #zoneCount = 0;
  #hasNonZeroOffset = false;
  #fractionDigits = 0;
  /** Whether every value is already in the output format, except for trailing zeros. */
  #allIso = true;
  #allSpacedIso = true;

  /** Adds `text` if it is a date, and returns whether it is. */
  add(text: string): boolean {
    // Fast path: an ISO date is valid in every order, so only its format is recorded.
    if (COMMON_ISO_DATE.test(text)) {
      const isSpaced = text.length > 10 && text[10] === " ";
      const zoneSuffixLength = Number(text.endsWith("Z"));

      this.count++;
      this.#allIso &&= !isSpaced;
      this.#allSpacedIso &&= isSpaced && text.length === ISO_DATETIME_LENGTH;
      if (text.length > 10) this.#timeCount++;
      this.#zoneCount += zoneSuffixLength;
      this.#fractionDigits = Math.max(
        this.#fractionDigits,
        text.length - zoneSuffixLength - ISO_DATETIME_LENGTH - 1,
      );

      return true;
    }

    const date = parseDate(text);
    if (!date) return false;

    this.count++;
    this.#allIso &&= ISO.test(text);
    this.#allSpacedIso &&= SPACED_ISO.test(text);
    this.#hasShortYear ||= date.hasShortYear;
    if (!date.dmy) this.#counterexamples.dmy ??= text;
    if (!date.mdy) this.#counterexamples.mdy ??= text;
    if (!date.ymd) this.#counterexamples.ymd ??= text;

    if (date.dmy && date.mdy && date.dmy !== date.mdy) {
      this.#ambiguousExample ??= text;
      this.#hasAmbiguousUndottedDate ||= !date.isDotted;
    }

    if (date.time) {
      this.#timeCount++;
      if (date.time.offsetMinutes !== undefined) this.#zoneCount++;
      this.#hasNonZeroOffset ||= Boolean(date.time.offsetMinutes);
      this.#fractionDigits = Math.max(this.#fractionDigits, date.time.fraction.length);
    }

    return true;
  }

  /** The day-month order, if only one is valid for all values. */
  get inferredOrder(): DateOrder | undefined {
    const validOrders = (["dmy", "mdy"] as const).filter((order) => !this.#counterexamples[order]);

    return validOrders.length === 1 ? validOrders[0] : undefined;
  }

  /** The valid `readAs` orders. Only "ymd" if the order makes no difference. */
  get readings(): DateOrder[] {
    const orders = (["dmy", "mdy", "ymd"] as const).filter(
      (order) => this.createParser(order).convert && !this.#counterexamples[order],
    );

    return orders.length === 3 && !this.#hasShortYear ? ["ymd"] : orders;
  }

  /** Whether every value is an ISO datetime with a space, which sorts correctly as text. */
  get areIsoTimes(): boolean {
    return this.#allSpacedIso;
  }

  /** `explicitOrder` comes from the options, and `fallbackOrder` from the file's other columns. */
  createParser(explicitOrder: DateOrder | undefined, fallbackOrder?: DateOrder): ColumnParser {
    const { dmy, mdy, ymd } = this.#counterexamples;

    if (this.#zoneCount > 0 && this.#zoneCount < this.count)
      return createTextFallback("only some of its times have a time zone.");
    if (explicitOrder && !this.#counterexamples[explicitOrder])
      return this.#createParserForOrder(explicitOrder);
    if (dmy && mdy && !ymd) {
      return createTextFallback(
        `${cite(dmy)} is a date only if the year comes first. If so, set \`dateOrder\` to "ymd".`,
        "dateOrder",
      );
    }

    if (dmy && mdy) {
      return createTextFallback(`${cite(mdy)} and ${cite(dmy)} do not fit one order of day and month.`);
    }

    const defaultOrder = this.#hasAmbiguousUndottedDate ? undefined : "dmy";
    const order = this.inferredOrder ?? fallbackOrder ?? defaultOrder;
    if (order) return this.#createParserForOrder(order);

    return createTextFallback(
      `${cite(this.#ambiguousExample ?? "")} may have the day or the month first. Set \`dateOrder\` to "dmy" or "mdy".`,
      "dateOrder",
    );
  }

  #createParserForOrder(order: DateOrder): ColumnParser {
    const hasTime = this.#timeCount > 0;
    const suffixLength = (this.#fractionDigits && this.#fractionDigits + 1) + Math.sign(this.#zoneCount);
    const isoLength = hasTime ? ISO_DATETIME_LENGTH + suffixLength : "YYYY-MM-DD".length;
    const notes = [];

    if (this.#ambiguousExample ?? this.inferredOrder)
      notes.push(`read as dates with the ${ORDER_LABELS[order]}.`);
    if (this.#hasShortYear)
      notes.push(`two-digit years read as 19${CENTURY_PIVOT} to 20${CENTURY_PIVOT - 1}.`);
    if (this.#hasNonZeroOffset) notes.push("times converted to UTC.");
    if (hasTime && this.#timeCount < this.count) notes.push("dates without a time read as midnight.");

    return {
      column: { type: hasTime ? "datetime" : "date" },
      convert: (text) => {
        if (this.#allIso && text.length === isoLength) return text;
        if (this.#allSpacedIso && text.length === isoLength) return text.replace(" ", "T");

        const date = parseDate(text);
        const day = date?.[order];

        return day && hasTime ? toIsoDateTime(day, date.time, this.#fractionDigits) : day;
      },
      notes,
    };
  }
}
