<!-- @component Exports the matching rows in their current order, with the visible columns. -->
<script lang="ts">
  import type { SavedFile } from "@oriel/core";
  import { Buttons, counted, type Host, messageOf, Progress, SavedNotice } from "@oriel/view";
  import ErrorNotice from "./ErrorNotice.svelte";
  import type { ExportRequest } from "../../datasets/export-rows.ts";
  import type { TableState } from "../state/table-state.svelte.ts";

  let { table, host }: { table: TableState; host: Host } = $props();

  const FORMATS = [
    ["csv", "CSV"],
    ["csv-semicolon", "CSV with semicolons"],
    ["xlsx", "Excel"],
  ] as const;

  let controller = $state<AbortController>();
  let percent = $state<number>();
  let file = $state.raw<SavedFile>();
  let error = $state<string>();

  $effect(() => () => controller?.abort());

  async function exportAs(format: ExportRequest["format"]): Promise<void> {
    if (controller) return;

    const { signal } = (controller = new AbortController());
    const { call, datasetId } = table.source;
    const columns = table.visibleColumns.map(({ name }) => name);
    percent = file = error = undefined;

    try {
      ({ file } = await call.export_table(
        { datasetId, format, columns, ...table.query },
        { signal, onProgress: ({ progress }) => (percent = progress) },
      ));
    } catch (cause) {
      if (!signal.aborted) error = messageOf(cause);
    }

    controller = undefined;
  }

  function scrollToEnd({ parentElement: panel }: HTMLElement): void {
    panel?.scrollTo({ top: panel.scrollHeight });
  }
</script>

<Buttons>
  <p>
    Export {counted(table.total, "row", host.format)} and {counted(
      table.visibleColumns.length,
      "column",
      host.format,
    )} as
  </p>

  {#each FORMATS as [format, label] (format)}
    <button type="button" aria-disabled={controller !== undefined} onclick={() => exportAs(format)}>
      {label}
    </button>
  {/each}
</Buttons>

{#if controller}
  <div class="outcome" {@attach scrollToEnd}>
    <Progress label="Exporting" value={percent} max={100} onaction={() => controller?.abort()} />
  </div>
{:else if file}
  <div class="outcome" {@attach scrollToEnd}><SavedNotice {file} /></div>
{:else if error}
  <div class="outcome" {@attach scrollToEnd}><ErrorNotice message={error} /></div>
{/if}

<style>
  .outcome {
    margin-top: 8px;
  }
</style>
