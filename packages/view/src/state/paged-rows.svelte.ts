import type { Page } from "@oriel/core";
import { untrack } from "svelte";
import { messageOf } from "../lib/errors.ts";

/** The number of pages cached on each side of the requested range, which bounds memory use. */
const CACHED_PAGE_MARGIN = 10;

type LoadPage<Row> = (range: { offset: number; limit: number }, signal: AbortSignal) => Promise<Page<Row>>;

/**
 * Loads the rows of one query to a paged tool on demand. A different sort or filter needs a new instance, so read
 * those outside `load`, where `$derived` tracks them.
 *
 * @example
 * const notes = $derived(createRows({ search }));
 * const createRows = (query) => new PagedRows((range, signal) => call.notes({ ...query, ...range }, { signal }));
 */
export class PagedRows<Row> {
  /** The total row count, or `undefined` until the first page loads. */
  total = $state<number>();
  /** The error message, if the last request failed. */
  error = $state<string>();
  /** Whether a request is in flight. */
  loading = $state(false);

  readonly #load: LoadPage<Row>;
  readonly #pageSize: number;
  #rows = $state.raw<Record<number, Row>>({});
  /** The fallback for `#rows` while a refresh is in flight. */
  #staleRows = $state.raw<Record<number, Row>>({});
  #requestedRange = { start: 0, end: 0 };
  #controller?: AbortController;

  /** `load` fetches `pageSize` rows per call. Pass `firstPage` if that is already loaded. */
  constructor(load: LoadPage<Row>, pageSize = 100, firstPage?: Page<Row>) {
    this.#load = load;
    this.#pageSize = pageSize;

    if (firstPage) this.#storePage(0, firstPage);
  }

  /** Returns the row at `index`, or `undefined` if it has not loaded. */
  at(index: number): Row | undefined {
    return this.#rows[index] ?? this.#staleRows[index];
  }

  /** Loads the missing rows from `start` up to `end`. Only one request is in flight at a time, for the latest range. */
  want(start: number, end: number): void {
    this.#requestedRange = { start, end };

    untrack(() => {
      if (!this.#controller && this.error === undefined) void this.#fetchMissing();
    });
  }

  /** Reloads the requested range, after a change or an error. The old rows stay available until then. */
  refresh(): void {
    untrack(() => {
      this.dispose();
      this.#staleRows = { ...this.#staleRows, ...this.#rows };
      this.#rows = {};
      this.error = undefined;

      void this.#fetchMissing({ recount: true });
    });
  }

  /** Aborts the request in flight. */
  dispose(): void {
    this.#controller?.abort();
    this.#controller = undefined;
  }

  async #fetchMissing({ recount = false } = {}): Promise<void> {
    let offset = this.#findNextOffset() ?? (recount ? this.#requestedRange.start : undefined);
    if (offset === undefined) return;

    const controller = (this.#controller = new AbortController());
    this.loading = true;

    try {
      while (offset !== undefined) {
        const page = await this.#load({ offset, limit: this.#pageSize }, controller.signal);
        if (controller.signal.aborted) return;

        this.#storePage(offset, page);
        offset = this.#findNextOffset();
      }

      this.#staleRows = {};
    } catch (error) {
      if (controller.signal.aborted) return;

      this.error = messageOf(error);
    }

    this.#controller = undefined;
    this.loading = false;
  }

  #storePage(offset: number, { rows, total }: Page<Row>): void {
    if (rows.length === 0 && offset < total) throw new Error("The server sent an empty page. Try again.");

    const margin = CACHED_PAGE_MARGIN * this.#pageSize;
    const nearbyRows = Object.entries(this.#rows).filter(
      ([index]) =>
        Number(index) >= this.#requestedRange.start - margin &&
        Number(index) < this.#requestedRange.end + margin,
    );

    this.#rows = Object.fromEntries([
      ...nearbyRows,
      ...rows.map((row, index): [number, Row] => [offset + index, row]),
    ]);
    this.total = total;
  }

  #findNextOffset(): number | undefined {
    const { start } = this.#requestedRange;
    const end = Math.min(this.#requestedRange.end, this.total ?? Infinity);

    for (let index = start; index < end; index++) {
      if (index in this.#rows) continue;

      // When scrolling up, the page should end where the loaded rows begin, not start just above them.
      const isScrollingUp = index === start && end - 1 in this.#rows && !(start - 1 in this.#rows);
      const previousOffset = Math.max(0, end - this.#pageSize);

      return isScrollingUp && previousOffset < start && !(previousOffset in this.#rows)
        ? previousOffset
        : index;
    }

    return undefined;
  }
}
