import {
  appTool,
  parseInput,
  takeWithin,
  tool,
  type Context,
  type InputSchema,
  type Tool,
} from "@oriel/core";
import type * as z from "zod";
import html from "#views/Chart";
import { validatePoints, validateOptions, type ChartOptions, type ChartKind } from "./validate-chart.ts";
import {
  RefreshInput,
  MAX_EXCERPT_LENGTH,
  getRefreshMetadata,
  type RefreshableData,
  type RefreshableSpec,
} from "../shared/refresh.ts";
import { toPlot, type Plot, type Point } from "./points.ts";
import {
  AnyArguments,
  withInputSchema,
  getInputSchema,
  nameTools,
  type NamedTools,
  type Arguments,
  type NoInput,
} from "../shared/tool-set.ts";

type ChartSnapshot = Plot & { at: number };

interface ChartSpec<Input extends InputSchema> extends RefreshableSpec<Input> {
  kind?: ChartKind;
  /** Puts each series on top of the one before. */
  stacked?: boolean;
  /** The scale's maximum in a radar or radial chart, such as 100 for percentages. */
  max?: number;
  /** Returns the points in drawing order. It must have no side effects, because it may run again at any time. */
  points: (input: z.output<Input>, context: Context) => readonly Point[] | Promise<readonly Point[]>;
}

/** The model's result. `points` is truncated if `pointCount` is large. */
export interface ChartData extends RefreshableData, Plot, ChartOptions {
  pointCount: number;
}

export type ChartTools<Input = unknown> = {
  show: Tool<Input, ChartData, "both">;
  points: Tool<{ arguments: Arguments }, ChartSnapshot, "app">;
};

/**
 * Defines the tool `name`, which draws the result of `spec.points` as a chart of `spec.kind`. Returns it with the tool
 * that its view needs, to spread into `tools`.
 *
 * @example tools: { ...chart("load", { description: "Show the load.", kind: "line", points, refreshSeconds: 5 }) }
 */
export function chart<Name extends string, Input extends InputSchema = NoInput>(
  name: Name,
  spec: ChartSpec<Input>,
): NamedTools<Name, ChartTools<z.input<Input>>> {
  const [input, metadata] = [getInputSchema(spec), getRefreshMetadata(name, spec)];
  const options = validateOptions(name, spec);

  async function loadPoints(args: Arguments, context: Context): Promise<ChartSnapshot> {
    const plot = toPlot(await spec.points(await parseInput(input, args, name, "user"), context));
    validatePoints(options, plot);

    return { ...plot, at: Date.now() };
  }

  const show = tool({
    description: spec.description,
    input: AnyArguments,
    view: { html, displayModes: ["inline", "fullscreen"] },
    readOnly: true,
    examples: spec.examples,

    async run(args, context): Promise<ChartData> {
      const { series, groups, points, at } = await loadPoints(args, context);
      const firstPoints = takeWithin(points, MAX_EXCERPT_LENGTH);

      return {
        ...metadata,
        ...options,
        series,
        groups,
        pointCount: points.length,
        points: firstPoints,
        arguments: args,
        at,
      };
    },

    text: formatChart,
  });

  const points = appTool({
    input: RefreshInput,
    readOnly: true,
    run: ({ arguments: args }, context) => loadPoints(args, context),
  });

  return nameTools(name, { show: withInputSchema(input, show), points });
}

function formatChart({ title, series, groups, max, pointCount, points }: ChartData): string {
  const truncationNote = points.length < pointCount ? `, of which the first ${points.length} are` : "";
  const inSeries = series.length > 0 ? ` in the series ${JSON.stringify(series)}` : "";
  const outOf = max === undefined ? "" : `, with values out of ${max}`;

  return [
    `${title}: ${pointCount} point${pointCount === 1 ? "" : "s"}${inSeries}${outOf}${truncationNote}:`,
    ...points.map(({ label, values, group }) => {
      const inGroup = group === undefined ? "" : ` in ${JSON.stringify(groups?.[group])}`;

      return `${JSON.stringify(label)}${inGroup}: ${values.map((value) => value ?? "none").join(", ")}`;
    }),
  ].join("\n");
}
