import type { Column } from "@oriel/tabular";
import type { GridRow, GridSelection, PagedRows } from "@oriel/view";
import { getVisibleColumnIndexes } from "../../schemas/query-rules.ts";
import type { RowPage } from "../../engine/pages.ts";
import type { Filter, ViewState, RowFilter, Query } from "../../schemas/query.ts";
import { createPagedRows, type TableCalls } from "./row-pages.ts";

export type { TableCalls };

export interface TableSource {
  call: TableCalls;
  datasetId: string;
  name: string;
  columns: Column[];
  rowCount: number;
}

type Layout = Pick<ViewState, "hidden" | "pinned">;

/** The view state of one dataset, and the rows that match its query. */
export class TableState {
  readonly source: TableSource;

  query: Query;
  layout: Layout;
  widths: ViewState["widths"];
  tab: ViewState["tab"];
  grouping: ViewState["grouping"];
  chart: ViewState["chart"];
  /** Its column indexes refer to `visibleColumns`. */
  selection = $state.raw<GridSelection>();
  /** The index of the first row on screen. */
  topRow: number;
  visibleRowCount = $state(0);

  rows: PagedRows<GridRow>;
  /** The rows of the previous query, which stay on screen until the current one has loaded. */
  #previousRows?: PagedRows<GridRow>;
  readonly #displayedRows: PagedRows<GridRow>;

  readonly #columnIndexes: number[];
  /** From left to right. */
  readonly visibleColumns: Column[];
  readonly rowFilter: RowFilter;

  /** `firstPage` is the first page of `viewState.query`, if it is already loaded. */
  constructor(source: TableSource, viewState: ViewState, firstPage?: RowPage) {
    this.source = source;
    this.query = $state.raw(viewState.query);
    this.layout = $state.raw({ hidden: viewState.hidden, pinned: viewState.pinned });
    this.widths = $state.raw(viewState.widths);
    this.tab = $state(viewState.tab);
    this.grouping = $state.raw(viewState.grouping);
    this.chart = $state(viewState.chart);
    this.topRow = $state(viewState.top);
    this.rows = $state.raw(createPagedRows(source, viewState.query, firstPage));
    this.#displayedRows = $derived((this.isPending && this.#previousRows) || this.rows);

    this.#columnIndexes = $derived(getVisibleColumnIndexes(source.columns, this.layout));
    this.visibleColumns = $derived(this.#columnIndexes.flatMap((index) => source.columns[index] ?? []));

    // Derived separately, so that a new sort does not invalidate `rowFilter`.
    const filters = $derived(this.query.filters);
    const search = $derived(this.query.search);
    this.rowFilter = $derived({ filters, search });

    if (viewState.selected) this.#restoreSelection(viewState.selected);
  }

  #restoreSelection(selected: NonNullable<ViewState["selected"]>): void {
    const [cursor, anchor] = [selected, selected.to].map((cell) => {
      const column = this.visibleColumns.findIndex(({ name }) => name === cell?.column);

      return cell && column >= 0 ? { row: cell.position, column } : undefined;
    });

    this.selection = cursor && { cursor, anchor };
  }

  get viewState(): ViewState {
    const {
      query,
      topRow: top,
      visibleRowCount: visible,
      layout,
      widths,
      tab,
      grouping,
      chart,
      selection,
    } = this;

    const [cursor, to] = [selection?.cursor, selection?.anchor].map((cell) => {
      const column = cell && cell.row >= 0 && this.visibleColumns[cell.column];

      return column ? { position: cell.row, column: column.name } : undefined;
    });

    return {
      query,
      top,
      visible,
      ...layout,
      widths,
      tab,
      grouping,
      chart,
      selected: cursor && { ...cursor, to },
    };
  }

  get isFiltered(): boolean {
    return this.query.filters.length > 0 || this.query.search.trim() !== "";
  }

  /** Whether the query has neither a result nor an error yet. */
  get isPending(): boolean {
    return this.rows.total === undefined && this.rows.error === undefined;
  }

  get total(): number {
    return this.#displayedRows.total ?? (this.rows.error ? 0 : this.source.rowCount);
  }

  /** Returns the row at `position`, with the values of `visibleColumns`. */
  readonly getRow = (position: number): GridRow | undefined => {
    const row = this.#displayedRows.at(position);

    return (
      row && { number: row.number, values: this.#columnIndexes.map((index) => row.values[index] ?? null) }
    );
  };

  findColumn(name: string | undefined): Column | undefined {
    return this.source.columns.find((column) => column.name === name);
  }

  updateQuery(changes: Partial<Query>): void {
    const query = { ...this.query, ...changes };
    const isUnchanged = JSON.stringify(query) === JSON.stringify(this.query);

    this.query = query;
    if (isUnchanged) return;

    this.rows.dispose();
    this.#previousRows = this.#displayedRows;
    this.rows = createPagedRows(this.source, query);
    this.topRow = 0;
    if ((this.selection?.cursor.row ?? 0) >= 0) this.selection = undefined;
  }

  /** Adds `filter`, such as that of a bar or point, and switches to the Rows tab. */
  drillDown(filter: Filter): void {
    const others = this.query.filters.filter((other) => JSON.stringify(other) !== JSON.stringify(filter));

    this.updateQuery({ filters: [...others, filter] });
    this.tab = "rows";
  }

  /** Applies `changes` unless they would hide every column. */
  updateLayout(changes: Partial<Layout>): void {
    const layout = { ...this.layout, ...changes };
    if (getVisibleColumnIndexes(this.source.columns, layout).length === 0) return;

    this.layout = layout;
    this.selection = undefined;
  }
}
