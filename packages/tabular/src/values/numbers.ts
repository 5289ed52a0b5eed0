import type { DecimalMark } from "../model.ts";
import { formatDouble } from "./doubles.ts";

export interface ParsedNumber {
  value: number;
  decimals: number;
  grouped: boolean;
  /** Whether the text has more digits than a double preserves. */
  rounded: boolean;
  /** The exact decimal string, if it differs from the text. */
  exact?: string;
}

/** The interpretation of a number for each decimal separator, or `undefined` for a separator with which it is invalid. */
export interface NumberCandidates extends Record<DecimalMark, ParsedNumber | undefined> {
  unit: string;
  /** Whether it is an identifier that conversion would corrupt: `007`, a phone number or a long ID. */
  isCode: boolean;
  /** Whether `Number(text)` parses it correctly. */
  isPlain: boolean;
}

const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr\.?|zł|Kč|Ft|Fr\.`;
const MEASURE = String.raw`%|°[CF]?|[km]g|[kcm]m|[km]?m[²³]|ml|kWh?|ms|min|[KMGT]B|lbs?|(?<=\s)[glmhst]`;
const FORMATTED_NUMBER = new RegExp(
  String.raw`^([-+−–]?)\s?(?:(${CURRENCY})\s?)?([-−–]?)([.,]?\d(?:[\d.,'’\s]*\d)?)([eE][-+]?\d{1,3})?(-?)\s?(${CURRENCY}|${MEASURE})?$`,
  "u",
);

// Groups of three, or the Indian 12,34,567.
const DIGITS_BY_SEPARATOR: Record<DecimalMark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}([,'’\s])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}([.'’\s])\d{3}(?:\2\d{3})*)(?:,(\d+))?$/,
};

const LONG_FRACTION = /^-?(?:0|[1-9]\d{0,14})\.\d+$/;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** The dash that replaces the cents in "12,–" or "12.–". */
const NO_CENTS = /(?<=\d[.,])[-–—]{1,2}(?!\d)/;
const CURRENCY_ONLY = new RegExp(`^(?:${CURRENCY})$`, "u");

const MAX_NUMBER_LENGTH = 80;
const MAX_EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: MAX_EXACT_DIGITS }, (_, power) => Number(`1e${power}`));

const MINUS = 0x2d;
const SEPARATOR_CODES = { ".": 0x2e, ",": 0x2c };
const ZERO = 0x30;

function isRounded(digits: string, value: number): boolean {
  if (digits.length <= MAX_EXACT_DIGITS) return false;

  const significant = digits.replace(/^0+|0+$/g, "");
  if (significant.length <= MAX_EXACT_DIGITS) return false;

  const getMantissaDigits = (text: string): string => text.replace(/e.*|\D/g, "");
  const representations = [value.toExponential(), value.toExponential(significant.length - 1)];

  return !representations.map(getMantissaDigits).includes(significant);
}

function parseDigits(
  text: string,
  separator: DecimalMark,
  exponent: string,
  sign: number,
): ParsedNumber | "code" | undefined {
  const match = DIGITS_BY_SEPARATOR[separator].exec(text);
  if (!match) return undefined;

  const [, groupedInteger = "", , fraction = ""] = match;
  const integerDigits = groupedInteger.length > 3 ? groupedInteger.replace(/\D/g, "") : groupedInteger;
  const isLong = integerDigits.length > MAX_EXACT_DIGITS && Number(integerDigits) > Number.MAX_SAFE_INTEGER;
  if (isLong || (integerDigits.length > 1 && integerDigits.startsWith("0"))) return "code";

  const value = sign * Number(`${integerDigits}.${fraction}0${exponent}`);
  const underflows = value === 0 && /[1-9]/.test(text);
  if (!Number.isFinite(value) || underflows) return undefined;

  return {
    value,
    decimals: Math.max(0, fraction.length - Number(exponent.slice(1))),
    grouped: integerDigits !== groupedInteger,
    rounded: fraction !== "" && isRounded(integerDigits + fraction, value),
    exact: `${value < 0 ? "-" : ""}${integerDigits || "0"}${fraction && "."}${fraction}${exponent}`,
  };
}

function parseFormattedNumber(rawText: string): NumberCandidates | undefined {
  const text = rawText
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(NO_CENTS, "00");
  const parenthesized = /^\((.+)\)$/.exec(text)?.[1];
  const match = FORMATTED_NUMBER.exec(parenthesized ?? text);
  if (!match) return undefined;

  const [
    ,
    leadingSign = "",
    unitPrefix = "",
    innerSign = "",
    digits = "",
    exponent = "",
    trailingSign = "",
    unitSuffix = "",
  ] = match;
  const unit = unitPrefix || unitSuffix;
  const signCount = [leadingSign, innerSign, trailingSign, parenthesized].filter(Boolean).length;

  if (signCount > 1 || (unitPrefix && unitSuffix)) return undefined;
  if (/^[A-Z]{3}$/.test(unit) && (!CURRENCY_CODES.has(unit) || !/[\s.,]/.test(text))) return undefined;
  // Text such as 12E3 is more often a part number than 12,000.
  if (/^[eE]\d/.test(exponent) && !/[.,]/.test(digits)) return undefined;

  const sign = signCount === 1 && leadingSign !== "+" ? -1 : 1;
  const point = parseDigits(digits, ".", exponent, sign);
  const comma = parseDigits(digits, ",", exponent, sign);
  if (!point && !comma) return undefined;

  return {
    ".": point === "code" ? undefined : point,
    ",": comma === "code" ? undefined : comma,
    unit,
    isPlain: typeof point === "object" && point.value === Number(rawText),
    isCode: point === "code" || comma === "code" || /^\+[\d\s]{8,}$/.test(text),
  };
}

export function isCurrency(unit: string): boolean {
  return CURRENCY_ONLY.test(unit);
}

/**
 * Fast path for plain decimals such as `-12.50`. Up to 15 digits and their power of ten are exact as doubles,
 * so a single division rounds the same way as `Number`.
 */
export function parsePlainNumber(text: string, separator: DecimalMark = "."): ParsedNumber | undefined {
  const separatorCode = SEPARATOR_CODES[separator];
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  const { length } = text;
  let separatorIndex = length;
  let digits = 0;

  if (length === start || length - start > MAX_EXACT_DIGITS) return undefined;

  for (let index = start; index < length; index++) {
    const code = text.charCodeAt(index);

    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === separatorCode && separatorIndex === length && index > start && index < length - 1)
      separatorIndex = index;
    else return undefined;
  }

  if (separatorIndex - start > 1 && text.charCodeAt(start) === ZERO) return undefined;

  const decimals = Math.max(0, length - separatorIndex - 1);
  const value = digits / (POWERS_OF_TEN[decimals] ?? NaN);

  return { value: start === 1 ? -value : value, decimals, grouped: false, rounded: false };
}

/** Programs write computed values with all digits of a double, which is too many for `parsePlainNumber`. */
function parseLongFraction(text: string): ParsedNumber | undefined {
  if (text.length <= MAX_EXACT_DIGITS || text.length > MAX_NUMBER_LENGTH || !LONG_FRACTION.test(text))
    return undefined;

  const value = Number(text);
  const rounded = formatDouble(value) !== text && isRounded(text.replace(/\D/g, ""), value);

  return { value, decimals: text.length - text.indexOf(".") - 1, grouped: false, rounded };
}

/** Parses trimmed `text` as a number with an optional sign, thousands separators and unit. */
export function parseNumber(text: string): NumberCandidates | undefined {
  const plain = parsePlainNumber(text) ?? parseLongFraction(text);

  // With three decimal places, the point could also be a thousands separator.
  if (plain && plain.decimals !== 3) {
    return {
      ".": plain,
      ",": plain.decimals === 0 ? plain : undefined,
      unit: "",
      isCode: false,
      isPlain: true,
    };
  }

  // The same applies to a comma.
  const withComma = plain ? undefined : parsePlainNumber(text, ",");

  if (withComma && withComma.decimals !== 3) {
    withComma.exact = (withComma.value === 0 ? text.replace("-", "") : text).replace(",", ".");

    return { ".": undefined, ",": withComma, unit: "", isCode: false, isPlain: false };
  }

  if (text.length > MAX_NUMBER_LENGTH || !/[\d０-９]/.test(text)) return undefined;

  return parseFormattedNumber(text);
}
