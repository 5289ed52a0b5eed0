import { OrielError, quoted } from "@oriel/core";
import { requireColumn } from "../properties/column-names.ts";
import type { ColorClass, ColorLegend, Legend, Style, StyleChange } from "../schemas/style.ts";
import type { ColumnProfile } from "./profiles.ts";
import { parseNumber } from "./values.ts";

export const MAX_CATEGORIES = 8;
const RANGE_COUNT = 5;

/** A numeric column may contain a few placeholders such as "n/a". */
const MIN_NUMERIC_FRACTION = 0.8;

const isNumeric = ({ numbers, values }: ColumnProfile): boolean =>
  numbers > 0 && numbers >= MIN_NUMERIC_FRACTION * values;

const formatNumber = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 7 });

export function createCategoryClasses({
  categories,
  more,
}: Pick<ColumnProfile, "categories" | "more">): ColorClass[] {
  const fits = !more && categories.length <= MAX_CATEGORIES;
  const named = categories.slice(0, fits ? undefined : MAX_CATEGORIES - 1).map(([label]) => ({ label }));

  return fits ? named : [...named, { label: "Other", other: true }];
}

/** Returns the breaks that divide the sorted `sample` into `classCount` classes, with as few digits as possible. */
function computeQuantiles(sample: number[], classCount: number): number[] {
  const breaks = Array.from({ length: classCount - 1 }, (_, index) => {
    const position = Math.floor(((index + 1) * sample.length) / classCount);
    const tolerance = Math.floor(sample.length / classCount / 8);
    const [low = -Infinity, exact = 0, high = exact] = [
      sample[position - 1 - tolerance],
      sample[position],
      sample[position + tolerance],
    ];

    const rounded = [1, 2, 3, 4, 5, 6].flatMap((digits) =>
      [exact, (low + high) / 2].map((value) => Number(value.toPrecision(digits))),
    );

    return rounded.find((value) => value > low && value <= high) ?? exact;
  });

  return [...new Set(breaks)].sort((a, b) => a - b);
}

function createRangeClasses(edges: number[]): ColorClass[] {
  return edges.slice(1).map((to, index) => {
    const from = edges[index] ?? to;

    return {
      label: from === to ? formatNumber(to) : `${formatNumber(from)} to ${formatNumber(to)}`,
      from,
      to,
    };
  });
}

function createSequentialClasses({ min, max, sample, categories, more }: ColumnProfile): ColorClass[] {
  // `sample` may miss a rare value, which would then fall into the adjacent class.
  const categoryNumbers = categories.flatMap(([label]) => parseNumber(label) ?? []);
  const distinct = [...new Set([min, ...sample, ...categoryNumbers, max])].sort((a, b) => a - b);

  if (!more && distinct.length <= RANGE_COUNT)
    return distinct.map((value) => ({ label: formatNumber(value), from: value, to: value }));

  const breaks = computeQuantiles(
    sample.filter((value) => value > min),
    RANGE_COUNT,
  );

  return createRangeClasses([min, ...breaks.filter((value) => value > min && value <= max), max]);
}

function createDivergingClasses({ min, max, sample }: ColumnProfile): ColorClass[] {
  const maxMagnitude = Math.max(-min, max);
  const magnitudes = sample.map(Math.abs).sort((a, b) => a - b);
  const edges = [
    ...computeQuantiles(magnitudes, 3).filter((value) => value > 0 && value < maxMagnitude),
    maxMagnitude || 1,
  ];

  return createRangeClasses([...edges.map((edge) => -edge).reverse(), 0, ...edges]);
}

function assertNumeric(column: string, profile: ColumnProfile): void {
  if (isNumeric(profile)) return;

  throw new OrielError(
    "invalid",
    `The column ${quoted(column)} does not hold numbers. If it should, import it again with \`decimalMark\`.`,
  );
}

function createColorLegend(
  column: string,
  profile: ColumnProfile,
  requestedScale: Style["scale"],
  featureCount: number,
): ColorLegend {
  const numericScale = profile.min < 0 && profile.max > 0 ? "diverging" : "sequential";
  const scale = requestedScale ?? (isNumeric(profile) ? numericScale : "categories");

  if (scale === "categories") {
    return { column, scale, classes: createCategoryClasses(profile), missing: profile.values < featureCount };
  }

  assertNumeric(column, profile);

  const classes = scale === "diverging" ? createDivergingClasses(profile) : createSequentialClasses(profile);
  return { column, scale, classes, missing: profile.numbers < featureCount };
}

/** Applies `change` to `current`, validates its columns against `profiles`, and computes the legend. */
export function applyStyleChange(
  current: Style,
  change: StyleChange,
  profiles: Map<string, ColumnProfile>,
  featureCount: number,
): { style: Style; legend: Legend } {
  function resolveColumn(key: "colorBy" | "sizeBy" | "labelBy"): string | undefined {
    const requested = change[key] === undefined ? current[key] : change[key];

    return requested == null ? undefined : requireColumn([...profiles.keys()], requested);
  }

  // Setting `color` clears `colorBy`, and changing `colorBy` clears `scale`.
  const colorBy = change.color && change.colorBy === undefined ? undefined : resolveColumn("colorBy");
  const keepsScale = change.scale === undefined && colorBy === current.colorBy;

  const style: Style = {
    color: change.color ?? current.color,
    colorBy,
    scale: keepsScale ? current.scale : (change.scale ?? undefined),
    sizeBy: resolveColumn("sizeBy"),
    labelBy: resolveColumn("labelBy"),
    hidden: change.hidden ?? current.hidden,
  };

  const legend: Legend = { color: null, size: null };

  for (const [column, profile] of profiles) {
    if (column === style.colorBy)
      legend.color = createColorLegend(column, profile, style.scale, featureCount);
    if (column !== style.sizeBy) continue;

    assertNumeric(column, profile);
    legend.size = { column, min: profile.min, max: profile.max };
  }

  return { style, legend };
}
