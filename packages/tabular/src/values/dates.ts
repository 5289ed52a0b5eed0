// This runs for every cell, so it does not use Temporal, which takes two to six times as long for the same results.
import type { DateOrder } from "../model.ts";
import { parseMonthName } from "./months.ts";

export interface ParsedTime {
  /** HH:MM:SS */
  clock: string;
  /** The digits of the fractional seconds. */
  fraction: string;
  /** The UTC offset, if the text has one. */
  offsetMinutes?: number;
}

/** A date as YYYY-MM-DD for each order of its parts, or `undefined` for an order in which it is invalid. */
export interface ParsedDate extends Record<DateOrder, string | undefined> {
  time?: ParsedTime;
  /** Separated by dots, as in 03.04.2026, which implies that the day comes first. */
  isDotted: boolean;
  hasShortYear: boolean;
}

/** Every month and day except 29 February, so that nearly all ISO dates need no leap year check. */
const MONTH_AND_DAY = String.raw`(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31`;
export const COMMON_ISO_DATE = new RegExp(
  String.raw`^\d{4}-(?:${MONTH_AND_DAY})(?:[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?Z?)?$`,
);

/** The length of `YYYY-MM-DDTHH:MM:SS`. */
export const ISO_DATETIME_LENGTH = 19;

const NUMERIC_DATE = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})(?!\d)(.*)$/;
const DAY_THEN_NAME =
  /^(\d\d?)(?:\.|st|nd|rd|th|er)?[-/ ]?(?:de )?(\p{L}{3,}\.?),?[-/ ]?(?:de )?(\d{4}|\d\d)(?![\d:])(.*)$/u;
const NAME_THEN_DAY = /^(\p{L}{3,}\.?)[- ](\d\d?)(?:st|nd|rd|th)?,?[- ](\d{4})(?!\d)(.*)$/u;
const WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? /i;
const TIME =
  /^(?:T|,?\s+)(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?\s?(?:([AP])M)?\s?(Z|UTC|GMT|([-+])([01]\d):?([0-5]\d)?)?$/i;

const MAX_DATE_LENGTH = 60;
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** The first two-digit year that belongs to the 1900s, as in POSIX. */
export const CENTURY_PIVOT = 69;

function toIsoDate(yearText: string, month: number | undefined, dayText: string): string | undefined {
  if (!month || dayText.length > 2 || (yearText.length !== 2 && yearText.length !== 4)) return undefined;

  const century = Number(yearText) < CENTURY_PIVOT ? "20" : "19";
  const fullYear = yearText.length === 2 ? century + yearText : yearText;
  const year = Number(fullYear);
  const day = Number(dayText);

  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const daysInMonth = month === 2 && !isLeapYear ? 28 : (DAYS_IN_MONTH[month - 1] ?? 0);
  if (day < 1 || day > daysInMonth) return undefined;

  return `${fullYear}-${String(month).padStart(2, "0")}-${dayText.padStart(2, "0")}`;
}

function parseTime(text: string): ParsedTime | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;

  const [, hourText, minute, second = "00", fraction = "", meridiem, zone, sign, hours = 0, minutes = 0] =
    match;
  if (Number(hourText) > (meridiem ? 12 : 23)) return undefined;

  const hour = meridiem
    ? (Number(hourText) % 12) + (meridiem.toUpperCase() === "P" ? 12 : 0)
    : Number(hourText);
  const offsetMinutes = zone ? (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : undefined;

  return { clock: `${String(hour).padStart(2, "0")}:${minute}:${second}`, fraction, offsetMinutes };
}

function createUnambiguousDate(day: string | undefined, hasShortYear = false): ParsedDate {
  return { dmy: day, mdy: day, ymd: day, time: undefined, isDotted: false, hasShortYear };
}

function parseDatePart(text: string): [date: ParsedDate, rest: string] | undefined {
  const numeric = NUMERIC_DATE.exec(text);
  if (numeric) {
    const [, first = "", separator, second = "", third = "", rest = ""] = numeric;
    if (first.length === 4) return [createUnambiguousDate(toIsoDate(first, Number(second), third)), rest];

    const hasShortYear = third.length === 2;
    // Text such as 1.2.10 is a version number.
    if (hasShortYear && separator === "." && first.length + second.length < 4) return undefined;

    const dmy = toIsoDate(third, Number(second), first);
    const mdy = toIsoDate(third, Number(first), second);
    const ymd = toIsoDate(first, Number(second), third);

    return [{ dmy, mdy, ymd, time: undefined, isDotted: separator === ".", hasShortYear }, rest];
  }

  const dayFirst = DAY_THEN_NAME.exec(text);
  const match = dayFirst ?? NAME_THEN_DAY.exec(text);
  if (!match) return undefined;

  const [, first = "", second = "", year = "", rest = ""] = match;
  const [day, monthName] = dayFirst ? [first, second] : [second, first];

  return [createUnambiguousDate(toIsoDate(year, parseMonthName(monthName), day), year.length === 2), rest];
}

/** Parses trimmed `text` as a date with an optional time. */
export function parseDate(text: string): ParsedDate | undefined {
  if (COMMON_ISO_DATE.test(text)) {
    const date = createUnambiguousDate(text.slice(0, 10));
    const isUtc = text.endsWith("Z");
    const fraction = text.slice(ISO_DATETIME_LENGTH + 1, isUtc ? -1 : undefined);

    if (text.length > 10)
      date.time = {
        clock: text.slice(11, ISO_DATETIME_LENGTH),
        fraction,
        offsetMinutes: isUtc ? 0 : undefined,
      };

    return date;
  }

  const [date, rest] = (text.length <= MAX_DATE_LENGTH && parseDatePart(text.replace(WEEKDAY, ""))) || [];
  if (!date || !(date.dmy ?? date.mdy ?? date.ymd)) return undefined;
  if (!rest) return date;

  date.time = parseTime(rest);
  return date.time && date;
}

/** Formats `day` and `time` with `fractionDigits` digits, so that a column sorts chronologically. A time with an offset becomes UTC. */
export function toIsoDateTime(day: string, time: ParsedTime | undefined, fractionDigits: number): string {
  const local = `${day}T${time?.clock ?? "00:00:00"}`;
  const fraction = fractionDigits > 0 ? `.${(time?.fraction ?? "").padEnd(fractionDigits, "0")}` : "";

  if (time?.offsetMinutes === undefined) return local + fraction;
  if (time.offsetMinutes === 0) return `${local}${fraction}Z`;

  const utc = new Date(Date.parse(`${local}Z`) - time.offsetMinutes * 60_000);
  return `${utc.toISOString().slice(0, -5)}${fraction}Z`;
}
