import type { SqlColumn } from "../query/compile.ts";
import { type Interval, getIntervals, isTemporal, type Period } from "../../schemas/query-rules.ts";

/** The least and greatest value of a column. */
export type Span = [least: string | number, greatest: string | number];

/** About so many groups make a chart that can be read. */
const RANGES = 24;
const MOST_PERIODS = 72;
const MOST_WHOLE_VALUES = 50;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

interface PeriodRule {
  /** How much of an ISO date names the period. */
  characters: number;
  /** The period's number on an axis, where neighbours differ by one. */
  place: (iso: string) => number;
}

function month(iso: string): number {
  return Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7)) - 1;
}

function minute(iso: string): number {
  return Date.parse(`${iso.slice(0, 10)}T${iso.slice(11, 16) || "00:00"}Z`) / MINUTE;
}

const RULES: Record<Period, PeriodRule> = {
  minute: { characters: 16, place: minute },
  hour: { characters: 13, place: (iso) => Math.floor(minute(iso) / 60) },
  day: { characters: 10, place: (iso) => Date.parse(iso.slice(0, 10)) / DAY },
  month: { characters: 7, place: month },
  quarter: { characters: 7, place: (iso) => Math.floor(month(iso) / 3) },
  year: { characters: 4, place: (iso) => Number(iso.slice(0, 4)) },
};

function isPeriod(interval: Interval): interval is Period {
  return interval in RULES;
}

export function suitedInterval(column: SqlColumn, [least, greatest]: Span): Interval {
  if (!isTemporal(column)) {
    const breadth = Number(greatest) - Number(least);

    return breadth === 0 || (column.type === "integer" && breadth < MOST_WHOLE_VALUES) ? "value" : "range";
  }

  const fits = (period: Period): boolean =>
    RULES[period].place(String(greatest)) - RULES[period].place(String(least)) < MOST_PERIODS;

  return getIntervals(column).filter(isPeriod).find(fits) ?? "year";
}

/** One, two or five times a power of ten. */
function roundWidth(column: SqlColumn, [least, greatest]: Span): number {
  const rough = Number(greatest) / RANGES - Number(least) / RANGES || 1;
  const exponent = Math.floor(Math.log10(rough));
  const width = [1, 2, 5, 10].map((step) => Number(`${step}e${exponent}`)).find((round) => round >= rough);

  return Math.max(width ?? rough, column.type === "integer" ? 1 : 0);
}

/** How rows fall into groups. */
export interface Binning {
  /** What the rows of one group have in common. */
  sql: string;
  /** The same for a value at hand, where that is not the value itself. */
  sharedBy?: (value: string | number) => string | number;
  /** A group's name, its place on an axis, and for a range where the next one starts. */
  label: (shared: string | number, least: string | number) => Label;
}

export interface Label {
  key: string | number | boolean;
  place?: number;
  end?: number;
}

export function createBinning(column: SqlColumn, interval: Interval, span: Span = [0, 0]): Binning {
  const { sql, type } = column;

  if (interval === "quarter") {
    return {
      sql: `substr(${sql}, 1, 5) || 'Q' || ((substr(${sql}, 6, 2) + 2) / 3)`,
      sharedBy: (iso) => `${String(iso).slice(0, 5)}Q${Math.ceil(Number(String(iso).slice(5, 7)) / 3)}`,
      label: (key, least) => ({ key, place: RULES.quarter.place(String(least)) }),
    };
  }

  if (isPeriod(interval)) {
    const { characters, place } = RULES[interval];

    return {
      sql: `substr(${sql}, 1, ${characters})`,
      sharedBy: (iso) => String(iso).slice(0, characters),
      label: (key, least) => ({ key, place: place(String(least)) }),
    };
  }

  if (interval === "range") {
    const width = roundWidth(column, span);
    const [digit = 1, exponent = 0] = width.toExponential().split("e").map(Number);
    const edge = (place: number): number => Number(`${place * digit}e${exponent}`);

    // In binary 0.3 / 0.1 is just short of 3. The nudge is far below a range's width, and whole numbers need none.
    const nudge = type === "integer" ? 0 : 1e-11;

    return {
      sql: `floor(${sql} / ${width.toExponential()} + ${nudge})`,
      sharedBy: (value) => Math.floor(Number(value) / width + nudge),
      label: (place) => ({ key: edge(Number(place)), end: edge(Number(place) + 1), place: Number(place) }),
    };
  }

  return {
    sql,
    label: (key) =>
      type === "boolean" ? { key: key === 1 } : { key, place: typeof key === "number" ? key : undefined },
  };
}
