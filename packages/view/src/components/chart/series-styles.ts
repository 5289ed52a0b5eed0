/** The style of one series. Any two styles differ in more than color. */
export interface SeriesStyle {
  color: string;
  /** The hatch lines of a filled shape, on an 8×8 tile. */
  hatchPath: string;
  /** The `stroke-dasharray` of a line. */
  dashArray?: string;
  /** The point marker, centered on the origin. */
  markerPath: string;
}

const FIRST_STYLE: SeriesStyle = {
  color: "var(--accent)",
  hatchPath: "",
  markerPath: "M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
};

const STYLES: SeriesStyle[] = [
  FIRST_STYLE,
  {
    color: "light-dark(#c2620a, #f2a65a)",
    hatchPath: "M-2 2l4-4M0 8l8-8M6 10l4-4",
    dashArray: "7 4",
    markerPath: "M-3-3h6v6h-6Z",
  },
  {
    color: "light-dark(#0b8163, #5cc9a7)",
    hatchPath: "M2 1.5v1M6 5.5v1",
    dashArray: "1 4",
    markerPath: "M0-4 4 3h-8Z",
  },
  {
    color: "light-dark(#a8429a, #e59bda)",
    hatchPath: "M-2 6l4 4M0 0l8 8M6-2l4 4",
    dashArray: "9 4 1 4",
    markerPath: "M0-4 4 0 0 4-4 0Z",
  },
  {
    color: "light-dark(#666b75, #b0b4bc)",
    hatchPath: "M0 4h8",
    dashArray: "3 5",
    markerPath: "M0 4 4-3h-8Z",
  },
  {
    color: "light-dark(#c23b3b, #f58f8f)",
    hatchPath: "M4 0v8",
    dashArray: "14 5",
    markerPath: "M-1-4h2v3h3v2H1v3h-2V1h-3v-2h3Z",
  },
  {
    color: "light-dark(#14809e, #6fcbe6)",
    hatchPath: "M0 0l8 8M0 8l8-8",
    dashArray: "7 4 1 4 1 4",
    markerPath: "M-3-4 4 0l-7 4Z",
  },
  {
    color: "light-dark(#857400, #d9ca55)",
    hatchPath: "M0 4h8M4 0v8",
    dashArray: "1 4 1 9",
    markerPath: "M3-4-4 0l7 4Z",
  },
];

/** Returns the style of series `seriesIndex`. Styles repeat after the last one. */
export function getSeriesStyle(seriesIndex: number): SeriesStyle {
  return STYLES[seriesIndex % STYLES.length] ?? FIRST_STYLE;
}

/** Returns the CSS `fill` of series `seriesIndex`. `patternId` is the `id` of the chart's `HatchPatterns`. */
export function getSeriesFill(patternId: string, seriesIndex: number): string {
  return seriesIndex === 0 ? FIRST_STYLE.color : `url(#${patternId}-${seriesIndex})`;
}
