import type { ParquetParsers } from "hyparquet";

const UNITS = {
  MILLIS: { digits: 3, perSecond: 10n ** 3n },
  MICROS: { digits: 6, perSecond: 10n ** 6n },
  NANOS: { digits: 9, perSecond: 10n ** 9n },
};

const SECONDS_A_DAY = 86_400;
const MOST_KNOWN_DAYS = 50_000;
const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, "0"));

/** Writing out a date is slow, and a table has few days for its rows. */
const knownDays = new Map<number, string>();

/** Empty for a day past those that a date can hold. */
function isoOfDay(days: number): string {
  let iso = knownDays.get(days);
  if (iso !== undefined) return iso;

  const date = new Date(days * SECONDS_A_DAY * 1000);
  iso = Number.isNaN(date.getTime()) ? "" : date.toISOString().slice(0, -14);
  if (knownDays.size < MOST_KNOWN_DAYS) knownDays.set(days, iso);

  return iso;
}

/** ISO text without a zone, with every digit of the second that is not a trailing zero. */
export function isoOf(ticks: bigint, unit: keyof typeof UNITS): string {
  const { perSecond, digits } = UNITS[unit];
  const rest = Number(ticks % perSecond);
  const seconds = Number(ticks / perSecond) - (rest < 0 ? 1 : 0);
  const days = Math.floor(seconds / SECONDS_A_DAY);
  const day = isoOfDay(days);
  if (!day) return String(ticks);

  const time = seconds - days * SECONDS_A_DAY;
  const clock = `${TWO_DIGITS[Math.floor(time / 3600)]}:${TWO_DIGITS[Math.floor(time / 60) % 60]}:${TWO_DIGITS[time % 60]}`;
  if (rest === 0) return `${day}T${clock}`;

  const part = rest < 0 ? rest + 10 ** digits : rest;
  return `${day}T${clock}.${String(part).padStart(digits, "0").replace(/0+$/, "")}`;
}

/** The library's own make dates, which end at milliseconds. */
export const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (ticks) => isoOf(ticks, "MILLIS"),
  timestampFromMicroseconds: (ticks) => isoOf(ticks, "MICROS"),
  timestampFromNanoseconds: (ticks) => isoOf(ticks, "NANOS"),
  dateFromDays: (days) => isoOfDay(days) || String(days),
};
