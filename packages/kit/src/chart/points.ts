import { LIMITS, OrielError } from "@oriel/core";
import * as z from "zod";
import { truncateText } from "../shared/json.ts";

const MAX_POINT_COUNT = 1000;
/** The view receives all values in one result. */
const MAX_VALUE_COUNT = 2000;
/** The number of colors that can be distinguished. */
export const MAX_SERIES_COUNT = 8;

const MAX_LABEL_LENGTH = 200;
const MAX_NAME_LENGTH = 60;

/** One value, or one for each series by its name. A value that is null or left out draws nothing. */
export type Point =
  | { label: string; value: number | null }
  | { label: string; values: Readonly<Record<string, number | null | undefined>>; group?: string };

export interface Plot {
  /** Empty for one series without a name. */
  series: string[];
  /** The group names of a scatter chart. A point's `group` is an index into them. */
  groups?: string[];
  points: { label: string; values: (number | null)[]; group?: number }[];
}

/** NaN and the infinities become null: neither an axis nor JSON can represent them. */
const Value = z.number().nullable().catch(null);

/** Normalizes `inputPoints`: each gets a value for every series, and labels are truncated to fit in one result. */
export function toPlot(inputPoints: readonly Point[]): Plot {
  if (inputPoints.length > MAX_POINT_COUNT) throwTooLarge(MAX_POINT_COUNT, "points");

  // The point with the most keys sets the order. Otherwise a key that the first point lacks would swap scatter axes.
  const keys = inputPoints.map((point) => ("values" in point ? Object.keys(point.values) : []));
  const names = [...new Set(keys.sort((a, b) => b.length - a.length).flat())];
  if (names.length > MAX_SERIES_COUNT) throwTooLarge(MAX_SERIES_COUNT, "series");
  if (names.length * inputPoints.length > MAX_VALUE_COUNT) throwTooLarge(MAX_VALUE_COUNT, "values");

  if (names.length > 0 && inputPoints.some((point) => !("values" in point))) {
    throw new OrielError(
      "invalid",
      "Some points of this chart have `values` and some `value`. Give all the same.",
    );
  }

  const groupNames = getGroupNames(inputPoints);
  const groups = groupNames?.map((name) => truncateText(name, MAX_NAME_LENGTH));

  const series = names.map((name) => truncateText(name, MAX_NAME_LENGTH));
  const points = inputPoints.map((point) => ({
    label: z.string().parse(point.label),
    values: ("values" in point ? names.map((name) => point.values[name]) : [point.value]).map((value) =>
      Value.parse(value),
    ),
    group: groupNames?.indexOf(getGroup(point) ?? ""),
  }));

  // The labels share the remaining characters. 5% is reserved for ellipses and the timestamp.
  const jsonWithoutLabels = JSON.stringify({
    series,
    groups,
    points: points.map((point) => ({ ...point, label: "…" })),
  });
  const maxLabelLength = Math.min(
    MAX_LABEL_LENGTH,
    Math.floor((LIMITS.appResult * 0.95 - jsonWithoutLabels.length) / points.length),
  );

  return {
    series,
    groups,
    points: points.map((point) => ({ ...point, label: truncateText(point.label, maxLabelLength) })),
  };
}

const getGroup = (point: Point): string | undefined => ("group" in point ? point.group : undefined);

function getGroupNames(inputPoints: readonly Point[]): string[] | undefined {
  const pointGroups = inputPoints.flatMap((point) => getGroup(point) ?? []);
  if (pointGroups.length === 0) return undefined;

  if (pointGroups.length < inputPoints.length)
    throw new OrielError("invalid", "Some points of this chart have no `group`. Give one to all or to none.");

  const groups = [...new Set(pointGroups)];
  return groups.length > MAX_SERIES_COUNT ? throwTooLarge(MAX_SERIES_COUNT, "groups") : groups;
}

function throwTooLarge(limit: number, unit: string): never {
  throw new OrielError("too_large", `This chart is over the limit of ${limit.toLocaleString("en")} ${unit}.`);
}
