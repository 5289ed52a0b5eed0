import { serialToDuration, serialToIso } from "../../values/serial-dates.ts";
import { formatDouble } from "../../values/doubles.ts";

/** The meaning of a cell's number, according to its format. */
export interface NumberFormat {
  kind: "number" | "percent" | "date" | "datetime" | "time" | "duration" | "code";
  withMilliseconds?: boolean;
  /** For the kind "code": its zeros and hyphens, as in `00000-0000`. */
  pattern?: string;
}

export const GENERAL_FORMAT: NumberFormat = { kind: "number" };

/** The ID ranges of the built-in formats in ECMA-376 part 1, 18.8.30, including the East Asian and Thai ones. */
const BUILT_IN_FORMATS: [first: number, last: number, kind: NumberFormat["kind"]][] = [
  [9, 10, "percent"],
  [14, 17, "date"],
  [18, 21, "time"],
  [22, 22, "datetime"],
  [27, 31, "date"],
  [32, 35, "time"],
  [36, 36, "date"],
  [45, 45, "time"],
  [46, 46, "duration"],
  [47, 47, "time"],
  [50, 58, "date"],
  [71, 74, "date"],
  [75, 76, "time"],
  [77, 77, "datetime"],
  [78, 80, "time"],
  [81, 81, "date"],
];

/** Quoted text, escaped, padding and fill characters, and a colour, condition or locale in brackets. */
const LITERALS = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi;

export function parseNumberFormat(id: number, code: string | undefined): NumberFormat {
  if (code === undefined) {
    const kind = BUILT_IN_FORMATS.find(([firstId, lastId]) => id >= firstId && id <= lastId)?.[2] ?? "number";
    return { kind, withMilliseconds: id === 47 };
  }

  const pattern = code.replaceAll("\\", "");
  if (/^00[-0 ]*$/.test(pattern)) return { kind: "code", pattern: pattern.trim() };

  const [symbols = ""] = code.replace(LITERALS, "").toLowerCase().split(";");
  const withMilliseconds = /s\]?\.0/.test(symbols);
  const hasTime = /[hs]/.test(symbols);

  if (symbols.includes("[")) return { kind: "duration", withMilliseconds };
  if (/[dy]|mmm/.test(symbols)) return { kind: hasTime ? "datetime" : "date", withMilliseconds };
  if (hasTime) return { kind: "time", withMilliseconds };
  if (symbols.includes("m")) return { kind: "date" };

  return symbols.includes("%") ? { kind: "percent" } : GENERAL_FORMAT;
}

/** Excel displays 15 digits. If those end in zeros, later digits are floating-point error, as in 119.00000000000001. */
function normalizeNumber(rawValue: string): string {
  if (/^-?[1-9]\d*$/.test(rawValue)) return rawValue;

  const value = Number(rawValue);
  if (rawValue.length <= 15) return formatDouble(value);

  const displayedValue = Number(value.toPrecision(15));
  return formatDouble(displayedValue === Number(value.toPrecision(12)) ? displayedValue : value);
}

function formatCode(digits: string, pattern: string): string {
  const digitCount = pattern.replace(/[^0]/g, "").length;
  if (digits.length > digitCount) return digits;

  const padded = digits.padStart(digitCount, "0");
  let index = 0;

  return pattern.replace(/0/g, () => padded.charAt(index++));
}

/** Converts `rawValue` to a cell string for type inference. `format` never rounds it or hides a part of it. */
export function formatNumericCell(rawValue: string, format: NumberFormat, calendar: 1900 | 1904): string {
  const { kind, withMilliseconds, pattern = "" } = format;
  const value = Number(rawValue);

  if (!Number.isFinite(value)) return rawValue;
  if (kind === "number" || kind === "percent") return normalizeNumber(rawValue);
  if (kind === "code")
    return /^\d+$/.test(normalizeNumber(rawValue))
      ? formatCode(normalizeNumber(rawValue), pattern)
      : normalizeNumber(rawValue);
  if (kind === "duration" || (value < 1 && kind === "time")) return serialToDuration(value, withMilliseconds);

  const iso = serialToIso(value, { withTime: true, calendar, withMilliseconds });
  if (!iso)
    return value > 0 && value < 1 ? serialToDuration(value, withMilliseconds) : normalizeNumber(rawValue);

  return kind === "date" ? iso.replace("T00:00:00", "") : iso;
}
