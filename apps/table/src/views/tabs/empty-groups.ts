import type { Measure, Period } from "../../schemas/query-rules.ts";
import type { Group, Groups } from "../../engine/summary/groups.ts";

const MINUTE_MS = 60_000;

const formatMinute = (minute: number): string => new Date(minute * MINUTE_MS).toISOString();
const formatYear = (year: number): string => String(Math.floor(year)).padStart(4, "0");

/** The key of the period at an axis position: the inverse of `place` in `engine/summary/intervals.ts`. */
const PERIOD_KEYS: Record<Period, (position: number) => string> = {
  minute: (position) => formatMinute(position).slice(0, 16),
  hour: (position) => formatMinute(position * 60).slice(0, 13),
  day: (position) => formatMinute(position * 60 * 24).slice(0, 10),
  month: (position) => `${formatYear(position / 12)}-${String((position % 12) + 1).padStart(2, "0")}`,
  quarter: (position) => `${formatYear(position / 4)}-Q${(position % 4) + 1}`,
  year: formatYear,
};

/**
 * Returns `groups` with an empty group at each end of every run of periods or ranges that has no rows, so that a line
 * does not interpolate across the run. Its value is 0 if `measure` is a count or a sum, and otherwise null.
 */
export function insertEmptyGroups(
  { interval, groups }: Omit<Groups, "groupCount">,
  measure: Measure,
): Group[] {
  if (interval === "value") return groups;

  const value = measure === "count" || measure === "sum" ? 0 : null;

  return groups.flatMap((group, index) => {
    const nextPosition = groups[index + 1]?.place;
    if (group.place === undefined || nextPosition === undefined || nextPosition - group.place < 2)
      return group;

    const emptyGroups = [...new Set([group.place + 1, nextPosition - 1])].map((place) => ({
      ...(interval === "range" ? getRangeEdges(group, place) : { key: PERIOD_KEYS[interval](place) }),
      place,
      rows: 0,
      value,
    }));

    return [group, ...emptyGroups];
  });
}

/** The edges of the range at `position`, which is as wide as the range `neighbor`. */
function getRangeEdges(neighbor: Group, position: number): { key: number; end: number } {
  // A width has one significant digit. Rounding removes the binary error of the subtraction and of the product.
  const width = Number((Number(neighbor.end) - Number(neighbor.key)).toPrecision(1));
  const getEdge = (index: number): number => Number((index * width).toPrecision(15));

  return { key: getEdge(position), end: getEdge(position + 1) };
}
