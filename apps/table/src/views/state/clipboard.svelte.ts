import type { Value } from "@oriel/tabular";
import { type GridRange, type Host, messageOf } from "@oriel/view";
import { on } from "svelte/events";
import { QUERY_LIMITS } from "../../schemas/query-rules.ts";
import { formatClipboardText } from "./clipboard-text.ts";
import type { TableState } from "./table-state.svelte.ts";
import { toUserMessage } from "./user-message.ts";

const STATUS_TIMEOUT_MS = 2500;
const PAGE_SIZE = 1000;

/** Returns the values in the range, or undefined if any of its rows is not loaded. */
export function getLoadedCells(
  table: TableState,
  { top, bottom, left, right }: GridRange,
): Value[][] | undefined {
  const cells = [];

  for (let position = top; position <= bottom; position++) {
    const row = table.getRow(position);
    if (!row) return undefined;

    cells.push(row.values.slice(left, right + 1));
  }

  return cells;
}

function createLimitError(limit: number, unit: string): Error {
  return new Error(`At most ${limit.toLocaleString("en")} ${unit} can be copied. Export the rows instead.`);
}

async function fetchCells(
  { source, query }: TableState,
  range: GridRange,
  columns: string[],
): Promise<Value[][]> {
  const { call, datasetId } = source;
  const cells: Value[][] = [];
  let characterCount = 0;

  for (let offset = range.top; offset <= range.bottom; offset = range.top + cells.length) {
    const limit = Math.min(PAGE_SIZE, range.bottom + 1 - offset);
    const { rows } = await call.table_range({ datasetId, ...query, columns, offset, limit });
    if (rows.length === 0) break;

    characterCount += JSON.stringify(rows).length;
    if (characterCount > QUERY_LIMITS.copiedCharacters)
      throw createLimitError(QUERY_LIMITS.copiedCharacters, "characters");

    cells.push(...rows);
  }

  return cells;
}

/** Returns the untruncated cells of `range`, with a header row if it spans all rows. */
export async function readRangeCells(table: TableState, range: GridRange): Promise<Value[][]> {
  const names = table.visibleColumns.slice(range.left, range.right + 1).map(({ name }) => name);
  const rowCount = range.bottom - range.top + 1;
  if (rowCount * names.length > QUERY_LIMITS.copiedCells)
    throw createLimitError(QUERY_LIMITS.copiedCells, "cells");

  const headerRows = rowCount > 1 && rowCount === table.total ? [names] : [];
  const loaded = table.isPending ? undefined : getLoadedCells(table, range);
  const isComplete = loaded?.flat().every((value) => !String(value).endsWith("…"));

  return [...headerRows, ...((isComplete && loaded) || (await fetchCells(table, range, names)))];
}

/** Tries both APIs: `execCommand` needs a recent user gesture, and `navigator.clipboard` a permission from the host. */
async function writeClipboard(text: string): Promise<boolean> {
  let isWritten = false;

  const removeListener = on(document, "copy", (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isWritten = true;
  });

  document.execCommand("copy");
  removeListener();

  // A frame that is not a secure context has no `clipboard`.
  return (
    isWritten ||
    (await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ))
  );
}

/** Copies cells to the clipboard, and holds the status of the last copy. */
export class ClipboardState {
  status = $state("");
  error = $state<string>();
  /** Text that the browser did not accept, for the user to copy manually. */
  blockedText = $state<string>();

  readonly #host: Host;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host) {
    this.#host = host;
  }

  async copy(cells: Value[][] | Promise<Value[][]>): Promise<void> {
    clearTimeout(this.#timer);
    this.error = this.blockedText = undefined;
    this.status = "Copying…";

    try {
      const text = formatClipboardText(await cells, this.#host.locale);
      if (!(await writeClipboard(text))) this.blockedText = text;
    } catch (error) {
      this.error = toUserMessage(messageOf(error));
    }

    this.status = (this.error ?? this.blockedText) === undefined ? "Copied" : "";
    this.#timer = setTimeout(() => (this.status = ""), STATUS_TIMEOUT_MS);
  }
}
