import { cite } from "@oriel/tabular/wording";
import { type Host, messageOf } from "@oriel/view";
import { describeQuery } from "../../presenters/describe-query.ts";
import { describeViewState } from "../../presenters/describe-view-state.ts";
import type { TableState } from "./table-state.svelte.ts";

const DEBOUNCE_MS = 250;
const MAX_VALUE_LENGTH = 200;

function describeCursor({ selection, getRow: rowAt, visibleColumns }: TableState): string {
  const row = selection && rowAt(selection.cursor.row);
  if (!row) return "";

  const { column } = selection.cursor;
  const [name, value] = [visibleColumns[column]?.name, row.values[column]].map((cell) =>
    typeof cell === "string" ? cite(cell, MAX_VALUE_LENGTH) : String(cell ?? null),
  );

  return `Selected: ${name} in the file's row ${row.number}, which is ${value}.`;
}

function describeTable(table: TableState): string {
  const { name, datasetId, rowCount } = table.source;

  return [
    `The person is looking at the table ${cite(name, MAX_VALUE_LENGTH)} (${datasetId}).`,
    describeQuery(table.query),
    `That gives ${table.total} of ${rowCount} rows.`,
    describeViewState(table.viewState, table.total),
    describeCursor(table),
    "get_table_view reads what is shown.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Sends the view state of `table` to the server and the model. The server's copy is needed because some hosts drop it. */
export function syncViewState(table: TableState, host: Host): void {
  const { call, datasetId } = table.source;
  let pendingSave: (() => Promise<void>) | undefined;

  async function flush(): Promise<void> {
    const save = pendingSave;
    pendingSave = undefined;

    await save?.();
  }

  $effect(() => host.onTeardown(flush));

  $effect(() => {
    // A rejected query is not saved, or every remount would open with its error.
    if (table.rows.total === undefined) return;

    // `visible` > 0 records that a view has opened, even if it has not rendered the grid.
    const viewState = { ...table.viewState, visible: table.visibleRowCount || 1 };
    const description = describeTable(table);

    pendingSave = async () => {
      await call
        .save_table_view({ datasetId, look: viewState })
        .catch((error: unknown) => host.log("warning", messageOf(error)));
      host.tellModel(description);
    };

    const timer = setTimeout(() => void flush(), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  });
}
