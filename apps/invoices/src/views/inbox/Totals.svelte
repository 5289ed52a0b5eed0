<!-- @component The line above a list: the last action's outcome, the active filter, and the total per currency. -->
<script lang="ts">
  import type { Format } from "@oriel/view";
  import type { InboxList } from "../../domain/status.ts";
  import type { Inbox } from "./inbox.svelte.ts";

  let { list, inbox, format }: { list: InboxList; inbox: Inbox; format: Format } = $props();

  const overview = $derived(inbox.overview?.list === list ? inbox.overview : undefined);
  const totals = $derived(overview?.totals ?? []);
  const omittedCount = $derived(
    totals.reduce((rest, { count }) => rest - count, overview?.counts[list] ?? 0),
  );
</script>

<div class="totals-bar">
  <p>
    <span class="outcome" role="status">{inbox.outcome ?? ""}</span>

    {#if inbox.scope.batchId}
      {#if !inbox.outcome}<span class="muted">One import batch</span>{/if}
      <button type="button" onclick={() => inbox.updateScope({ batchId: null })}>Show all invoices</button>
    {:else if overview && !overview.isComplete}
      <span class="muted">Partial results</span>
      <button type="button" onclick={() => inbox.updateScope({ everyMatch: true })}>Find all</button>
    {/if}
  </p>

  {#if totals.length > 0}
    <p>
      <span class="muted">{overview?.isComplete ? "Total" : "Partial total"}</span>
      {#each totals as { amount, currency } (currency)}
        <b>{format.money(amount, currency)}</b>
      {/each}
      {#if omittedCount > 0}
        <span class="muted">and {format.number(omittedCount)} in other currencies</span>
      {/if}
    </p>
  {/if}
</div>

<style>
  .totals-bar,
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
  }

  .totals-bar {
    flex: none;
    justify-content: space-between;
    min-height: 30px;
    margin-bottom: -8px;
    padding: 3px 8px 3px 0;
    font-size: var(--dense);
  }

  .outcome {
    font-weight: 500;
  }

  .outcome:empty {
    position: absolute;
  }

  b {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  button {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 400;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
