export { afterTyping } from "./lib/after-typing.ts";
export { default as Badge } from "./components/Badge.svelte";
export { default as Buttons } from "./components/Buttons.svelte";
export { default as Confirm } from "./components/Confirm.svelte";
export { default as DropZone } from "./components/DropZone.svelte";
export { default as EncodingPicker } from "./components/EncodingPicker.svelte";
export { default as FieldGrid } from "./components/FieldGrid.svelte";
export { default as FileDrop } from "./components/FileDrop.svelte";
export { default as FullscreenButton } from "./components/FullscreenButton.svelte";
export { default as Header } from "./components/Header.svelte";
export { default as Icon } from "./components/Icon.svelte";
export { default as IconButton } from "./components/IconButton.svelte";
export { default as Loading } from "./components/Loading.svelte";
export { default as Notice } from "./components/Notice.svelte";
export { default as Pager } from "./components/Pager.svelte";
export { default as Progress } from "./components/Progress.svelte";
export { default as SavedNotice } from "./components/SavedNotice.svelte";
export { default as SearchBox } from "./components/SearchBox.svelte";
export { default as Segments } from "./components/Segments.svelte";
export { ENCODINGS } from "./lib/encodings.ts";
export { CallError, messageOf } from "./lib/errors.ts";
export { counted, type Format } from "./lib/format.ts";
/** SVG path data for the `path` prop of `Icon` and `IconButton`. */
export * as ICONS from "./lib/icons.ts";
export { inSight } from "./lib/in-sight.ts";
export { inlineRoom } from "./lib/inline-room.ts";
export { Loaded } from "./state/loaded.svelte.ts";
export { PagedRows } from "./state/paged-rows.svelte.ts";
export type { Upload } from "./lib/transfer.ts";
export type { CallOptions, Calls, Host, Proposal, ResultOf, Tone, ViewProps } from "./lib/types.ts";

export { default as Chart } from "./components/chart/Chart.svelte";
export { default as Pie } from "./components/chart/Pie.svelte";
export { default as Radar } from "./components/chart/Radar.svelte";
export { default as Radial } from "./components/chart/Radial.svelte";
export type { ChartPoint } from "./components/chart/scale.ts";
export { default as Scatter } from "./components/chart/Scatter.svelte";
export { type CellText, cellText } from "./components/grid/cell-text.ts";
export { default as Grid } from "./components/grid/Grid.svelte";
export { rangeOf } from "./components/grid/selection.ts";
export type {
  GridCell,
  GridColumn,
  GridRange,
  GridRow,
  GridSelection,
  GridValue,
} from "./components/grid/types.ts";
