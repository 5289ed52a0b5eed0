<!-- @component The full text of one cell. Text that was truncated in its page is fetched in chunks. -->
<script lang="ts">
  import { messageOf } from "@oriel/view";
  import ErrorNotice from "./ErrorNotice.svelte";
  import { onMount } from "svelte";
  import type { TableCalls } from "../state/table-state.svelte.ts";

  interface Props {
    call: TableCalls;
    datasetId: string;
    rowNumber: number;
    column: string;
    displayText: string;
  }

  let { call, datasetId, rowNumber, column, displayText }: Props = $props();

  let fetchedText = $state("");
  let fullLength = $state(0);
  let isLoading = $state(false);
  let error = $state<string>();

  async function fetchMore(): Promise<void> {
    if (isLoading) return;
    isLoading = true;

    try {
      const chunk = await call.table_cell({ datasetId, rowNumber, column, offset: fetchedText.length });
      fetchedText += chunk.text;
      fullLength = chunk.length;
      error = undefined;
    } catch (cause) {
      error = messageOf(cause);
    }

    isLoading = false;
  }

  onMount(() => {
    if (displayText.endsWith("…")) void fetchMore();
  });
</script>

<h2 class="small muted">{column}, row {rowNumber}</h2>
<p class={["value", { muted: displayText === "" }]}>{fetchedText || displayText || "No value"}</p>

{#if error}
  <ErrorNotice message={error} onretry={fetchMore} />
{:else if fetchedText.length < fullLength}
  <button type="button" onclick={fetchMore}>Show more</button>
{/if}

<style>
  h2 {
    font-weight: inherit;
  }

  .value {
    white-space: pre-wrap;
  }
</style>
