/** A cell value. Dates and datetimes are ISO 8601 strings. */
export type GridValue = string | number | boolean | null;

/** The name, type and number format of a `Grid` column. */
export interface GridColumn {
  /** Unique within the grid. */
  name: string;
  type: "text" | "integer" | "number" | "boolean" | "date" | "datetime";
  /** Shown after the name in the header. */
  unit?: string;
  /** The number of decimal places that numbers are padded to. */
  decimals?: number;
  /** Whether integers get thousands separators. */
  grouped?: boolean;
}

/** One row of a `Grid`. */
export interface GridRow {
  /** The row number shown in the gutter. */
  number: number;
  /** One value per column. */
  values: GridValue[];
}

/** The zero-based `row` and `column` of a cell. The header is row -1. */
export interface GridCell {
  row: number;
  column: number;
}

/** The active cell (`cursor`) and, for a range, its opposite corner (`anchor`). */
export interface GridSelection {
  cursor: GridCell;
  anchor?: GridCell;
}

/** A rectangle of cells, by inclusive row and column indexes. */
export interface GridRange {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** The state and callbacks of the header row. A button is rendered only if its callback is set. */
export interface GridHeader {
  /** The sort keys to indicate, primary key first. */
  sort?: { column: string; descending?: boolean }[];
  /** Called when the header of `column` is activated. `keepOtherKeys` is true with Shift. */
  onsort?: (column: string, keepOtherKeys: boolean) => void;
  /** The names of the columns that have an active filter. */
  filtered?: string[];
  /** Called when the filter button of `column` is activated. */
  onfilter?: (column: string) => void;
}
