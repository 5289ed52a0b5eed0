import { type Host, messageOf } from "@oriel/view";
import type { Reading } from "@oriel/tabular/reading";
import type { Overview } from "../../presenters/overview.ts";
import type { ShowRequest } from "../../tools/show-table.ts";
import type { TableCalls } from "../state/table-state.svelte.ts";

type Source = { path: string } | { datasetId: string };

export interface Failure {
  message: string;
  /** The request to retry, if it is known. */
  request?: { source: Source; parseOptions: Reading };
}

/** The result of the tool call that opened the view: a table, an error or neither. */
export interface InitialState {
  table?: Overview;
  error?: { message: string; input?: Partial<ShowRequest> };
}

/** Tracks the displayed dataset, which changes when the user drops a file or changes its parse options. */
export class DatasetOpener {
  table = $state.raw<Overview>();
  failure = $state.raw<Failure>();
  /** Whether a pending request will replace `table`. */
  isLoading = $state(false);

  readonly #call: TableCalls;
  readonly #host: Host;
  #controller?: AbortController;

  constructor(call: TableCalls, host: Host, { table, error }: InitialState) {
    const { datasetId } = host.state ?? {};

    this.#call = call;
    this.#host = host;

    if (typeof datasetId === "string" && datasetId !== table?.datasetId) {
      void this.#load((signal) => call.table_progress({ datasetId }, { signal }));
    } else if (table) {
      this.table = table;
      void this.#load(() => Promise.resolve(table));
    } else if (error) {
      // `open_table` rejects the arguments of `show_table` that are not parse options.
      const { path, datasetId, sql, rows, join, title, sort, filters, search, ...parseOptions } =
        error.input ?? {};
      const source =
        path === undefined ? datasetId !== undefined && sql === undefined && { datasetId } : { path };

      this.failure = { message: error.message, request: source ? { source, parseOptions } : undefined };
    }
  }

  /** Opens `source` with `parseOptions`. If that fails, the current table stays. */
  open(source: Source, parseOptions: Reading = {}): void {
    const fetchOverview = (signal: AbortSignal): Promise<Overview> =>
      this.#call.open_table({ source, reading: parseOptions }, { signal });

    void this.#load(fetchOverview, { source, parseOptions });
  }

  reparse(parseOptions: Reading): void {
    if (this.table) this.open({ datasetId: this.table.datasetId }, parseOptions);
  }

  async cancelLoading(): Promise<void> {
    const { table } = this;

    this.dispose();
    this.table = undefined;
    this.#host.saveState({});

    try {
      if (table) await this.#call.delete_table({ datasetId: table.datasetId });
    } catch (error) {
      this.failure = { message: messageOf(error) };
    }
  }

  dispose(): void {
    this.#controller?.abort();
  }

  #setTable(signal: AbortSignal, table: Overview): void {
    signal.throwIfAborted();

    // Keep the grid's state if the dataset is the same.
    if (table.datasetId !== this.table?.datasetId || this.table.status === "loading") this.table = table;
    this.isLoading = false;
  }

  async #load(
    fetchOverview: (signal: AbortSignal) => Promise<Overview>,
    userRequest?: Failure["request"],
  ): Promise<void> {
    this.dispose();
    const { signal } = (this.#controller = new AbortController());
    let request = userRequest;

    this.failure = undefined;
    this.isLoading = userRequest !== undefined || !this.table;

    try {
      let table = await fetchOverview(signal);
      const source = { datasetId: table.datasetId };

      if (userRequest) this.#host.saveState(source);
      if (table.status === "loading")
        request = { source, parseOptions: (await this.#call.table_reading(source, { signal })).reading };

      while (table.status === "loading") {
        this.#setTable(signal, table);
        table = await this.#call.table_progress(source, { signal });
      }

      this.#setTable(signal, table);
    } catch (error) {
      if (signal.aborted) return;

      if (this.table?.status === "loading") this.table = undefined;
      this.failure = { message: messageOf(error), request };
      this.isLoading = false;
    }
  }
}
