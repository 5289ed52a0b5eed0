import type { ChartPoint } from "./scale.ts";
import type { ValueRange } from "./series.ts";

export type ChartKind = "bar" | "line" | "area";

/** The resolved props and derived data that `Chart` passes to its child components. */
export interface ChartModel {
  label: string;
  kind: ChartKind;
  points: ChartPoint[];
  /** The series names. Empty for a single unnamed series. */
  series: string[];
  stacked: boolean;
  /** By series index, then point index. */
  ranges: (ValueRange | undefined)[][];
  /** The `id` of the chart's `HatchPatterns`. */
  patternId: string;
  formatValue: (value: number) => string;
  compact: boolean;
  onpick?: (index: number) => void;
}
