<!-- @component Loads all columns, the first rows and the saved view state, which the tool result does not contain. -->
<script lang="ts">
  import { type Host, inlineRoom, Loaded, Loading } from "@oriel/view";
  import ErrorNotice from "../panels/ErrorNotice.svelte";
  import type { Snippet } from "svelte";
  import type { Sheets } from "../../datasets/initial-view.ts";
  import { loadAllPages } from "../state/load-all.ts";
  import { type TableCalls, TableState } from "../state/table-state.svelte.ts";
  import Workspace from "./Workspace.svelte";

  interface Props {
    dataset: { datasetId: string; name: string; rowCount: number };
    call: TableCalls;
    host: Host;
    /** The content of the Notes panel. */
    notes: Snippet;
    /** The toolbar's control for a file with several sheets. */
    sheetPicker: Snippet<[Sheets]>;
  }

  let { dataset, call, host, notes, sheetPicker }: Props = $props();

  /** This many rows fill an inline view, so its full height is reserved while they load. */
  const FULL_HEIGHT_ROW_COUNT = 12;

  const { datasetId, name, rowCount } = $derived(dataset);

  const initialView = new Loaded(async (signal) => {
    const {
      look: viewState,
      sheets,
      first: firstPage,
      ...rest
    } = await call.load_table_view({ datasetId }, { signal });
    const columns =
      rest.columns ??
      (await loadAllPages((range) => call.table_columns({ datasetId, ...range }, { signal })));

    return {
      table: new TableState({ call, datasetId, name, columns, rowCount }, viewState, firstPage),
      sheets,
    };
  });
</script>

{#if initialView.value}
  {const { table, sheets } = $derived(initialView.value)}

  {#key table}
    <Workspace {table} {host} {notes}>
      {#snippet actions()}{#if sheets}{@render sheetPicker(sheets)}{/if}{/snippet}
    </Workspace>
  {/key}
{:else if initialView.error}
  <ErrorNotice message={initialView.error} onretry={initialView.retry} />
{:else}
  <div style:height={rowCount < FULL_HEIGHT_ROW_COUNT || host.fills ? undefined : `${inlineRoom(host)}px`}>
    <Loading words="Opening {name}…" />
  </div>
{/if}
