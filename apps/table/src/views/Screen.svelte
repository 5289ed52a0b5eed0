<!-- @component The root of the view: a ready table, an import in progress or a drop zone. -->
<script lang="ts">
  import { EXTENSIONS } from "@oriel/tabular/formats";
  import { DropZone, FileDrop, type Host, Notice } from "@oriel/view";
  import { untrack } from "svelte";
  import DatasetLoader from "./workspace/DatasetLoader.svelte";
  import type { TableCalls } from "./state/table-state.svelte.ts";
  import FailureNotice from "./import/FailureNotice.svelte";
  import ImportProgress from "./import/ImportProgress.svelte";
  import { DatasetOpener, type InitialState } from "./import/dataset-opener.svelte.ts";
  import NotesPanel from "./import/NotesPanel.svelte";
  import SheetPicker from "./import/SheetPicker.svelte";

  let { initialState, call, host }: { initialState: InitialState; call: TableCalls; host: Host } = $props();

  const opener = untrack(() => new DatasetOpener(call, host, initialState));
  $effect(() => () => opener.dispose());
</script>

<FileDrop accept={EXTENSIONS} onupload={({ paths: [path] }) => path && opener.open({ path })}>
  {#snippet children(chooseFile)}
    {const { table, failure } = $derived(opener)}

    {#if failure}<FailureNotice {opener} {failure} />{/if}
    {#if opener.isLoading}<Notice tone="info">Reading…</Notice>{/if}

    {#if table?.status === "ready"}
      {#key table.datasetId}
        <DatasetLoader dataset={table} {call} {host}>
          {#snippet notes()}<NotesPanel
              {opener}
              {call}
              datasetId={table.datasetId}
              onchoosefile={chooseFile}
            />{/snippet}
          {#snippet sheetPicker(sheets)}<SheetPicker {opener} {sheets} />{/snippet}
        </DatasetLoader>
      {/key}
    {:else if table}
      <ImportProgress {table} {host} oncancel={() => opener.cancelLoading()} />
    {:else if !opener.isLoading}
      <DropZone action="Choose a file" onaction={chooseFile}>
        Drop a CSV, Excel, JSON or Parquet file here.
      </DropZone>
    {/if}
  {/snippet}
</FileDrop>
