<script lang="ts">
  import type { Sheets } from "../../datasets/initial-view.ts";
  import { OPTION_LABELS } from "./parse-options.ts";
  import type { DatasetOpener } from "./dataset-opener.svelte.ts";

  let { opener, sheets }: { opener: DatasetOpener; sheets: Sheets } = $props();
</script>

<!-- Resets the selection when a sheet fails to open. -->
{#key opener.failure}
  <select
    aria-label={OPTION_LABELS.sheet}
    value={sheets.shown}
    onchange={({ currentTarget }) =>
      opener.reparse({ encoding: sheets.encoding, sheet: currentTarget.value })}
  >
    {#each sheets.names as sheet, index (index)}<option value={sheet}>{sheet}</option>{/each}
  </select>
{/key}

<style>
  select {
    max-width: 130px;
    text-overflow: ellipsis;
  }
</style>
