// Rejects data that a kind of chart cannot show, because drawing only a part of it would mislead.
import { OrielError, quoted } from "@oriel/core";
import { MAX_SERIES_COUNT, type Plot } from "./points.ts";

export type ChartKind = "bar" | "line" | "area" | "pie" | "radar" | "radial" | "scatter";

/** Fewer axes enclose no area, and with more the labels overlap on a phone. */
const RADAR_AXIS_COUNT = { min: 3, max: 16 };

export interface ChartOptions {
  kind: ChartKind;
  stacked: boolean;
  max?: number;
}

function throwInvalid(message: string): never {
  throw new OrielError("invalid", message);
}

/** Validates the options of the chart `toolName` when the app is defined, and applies their defaults. */
export function validateOptions(
  toolName: string,
  { kind = "bar", stacked = false, max }: Partial<ChartOptions>,
): ChartOptions {
  if (stacked && !["bar", "line", "area"].includes(kind))
    throwInvalid(`The ${kind} chart ${toolName} cannot be stacked. Only bars, lines and areas can.`);

  if (max !== undefined && kind !== "radar" && kind !== "radial")
    throwInvalid(`The ${kind} chart ${toolName} takes no max. Only a radar or a radial chart does.`);

  if (max !== undefined && !(max > 0 && max < Infinity))
    throwInvalid(`The max of ${toolName} must be a number above 0: got ${max}.`);

  return { kind, stacked, max };
}

export function validatePoints(
  { kind, max = Infinity }: ChartOptions,
  { series, groups, points }: Plot,
): void {
  if (points.length === 0) return;
  if (kind === "scatter") return validateScatterPoints({ series, points });
  if (groups) throwInvalid("Only a scatter chart has groups. Use `values` for several series.");
  if (kind === "bar" || kind === "line" || kind === "area") return;

  const subject = kind === "pie" ? "A pie" : `A ${kind} chart`;
  const pointCount = points.length;

  if (kind !== "radar" && series.length > 1)
    throwInvalid(`${subject} shows one series. Use stacked bars for several.`);

  if (kind === "radar" && (pointCount < RADAR_AXIS_COUNT.min || pointCount > RADAR_AXIS_COUNT.max))
    throwInvalid(
      `${subject} takes ${RADAR_AXIS_COUNT.min} to ${RADAR_AXIS_COUNT.max} points, one for each axis, and this has ${pointCount}. Use bars.`,
    );

  if (kind === "radial" && pointCount > MAX_SERIES_COUNT)
    throwInvalid(
      `${subject} takes up to ${MAX_SERIES_COUNT} points, one for each ring, and this has ${pointCount}. Use bars.`,
    );

  for (const { label, values } of points) {
    if (values.some((value) => (value ?? 0) < 0))
      throwInvalid(`${subject} cannot show a negative value, which ${quoted(label)} has. Use bars.`);

    if (values.some((value) => (value ?? 0) > max))
      throwInvalid(`${subject} cannot show a value above its max of ${max}, which ${quoted(label)} has.`);
  }
}

function validateScatterPoints({ series, points }: Plot): void {
  if (series.length < 2 || series.length > 3)
    throwInvalid(
      "A scatter chart takes two or three `values` for each point: x, y and, for a bubble, its size.",
    );

  const negative = points.find(({ values }) => (values[2] ?? 0) < 0);
  if (negative) throwInvalid(`A bubble cannot have a negative size, which ${quoted(negative.label)} has.`);
}
