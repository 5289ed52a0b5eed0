import type { ChartPoint } from "./scale.ts";

/** The interval of the value axis that one value covers. */
export interface ValueRange {
  from: number;
  to: number;
}

/** Returns the ranges of `points` by series, then point. If `stacked`, positive values stack up from zero and negative ones down. */
export function computeRanges(
  points: ChartPoint[],
  seriesCount: number,
  stacked: boolean,
): (ValueRange | undefined)[][] {
  const stacks = points.map(({ values }) => ({ values, positiveSum: 0, negativeSum: 0 }));

  return Array.from({ length: seriesCount }, (_, seriesIndex) =>
    stacks.map((stack) => {
      const value = stack.values[seriesIndex] ?? null;
      if (value === null) return undefined;

      const sumKey = value < 0 ? "negativeSum" : "positiveSum";
      const from = stacked ? stack[sumKey] : 0;
      stack[sumKey] = from + value;

      return { from, to: from + value };
    }),
  );
}

export function getRangeEnds(ranges: (ValueRange | undefined)[][]): number[] {
  return ranges.flat().flatMap((range) => range?.to ?? []);
}

/** Splits `items` at each `undefined`, so that no line is drawn across a missing value. */
export function splitAtGaps<Item>(items: (Item | undefined)[]): Item[][] {
  const segments: Item[][] = [];

  for (const [index, item] of items.entries()) {
    if (item === undefined) continue;

    if (items[index - 1] === undefined) segments.push([item]);
    else segments.at(-1)?.push(item);
  }

  return segments;
}
