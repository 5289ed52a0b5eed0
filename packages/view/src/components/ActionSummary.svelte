<!-- @component The `summary` of a gated action, as the server computed it. -->
<script lang="ts">
  import type { Money, Summary } from "@oriel/core";
  import { getHost } from "../lib/context.ts";

  let { summary }: { summary: Summary } = $props();

  const host = getHost();

  function formatValue(value: string | Money): string {
    return typeof value === "string" ? value : host.format.money(value.amount, value.currency);
  }
</script>

<h2>{summary.title}</h2>

{#if summary.facts?.length}
  <dl>
    {#each summary.facts as fact, index (index)}
      <div>
        <dt class="small muted">{fact.label}</dt>
        <dd>{formatValue(fact.value)}</dd>
      </div>
    {/each}
  </dl>
{/if}

{#if summary.items?.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrollable region must be reachable by keyboard) -->
  <ul tabindex="0" aria-label="What this covers" class={{ bounded: !host.fills }}>
    {#each summary.items as item, index (index)}
      <li>
        <p class="item-header">
          <span>{item.title}</span>
          {#if item.amount}<span class="numeric">{formatValue(item.amount)}</span>{/if}
        </p>
        {#each item.details ?? [] as detail, detailIndex (detailIndex)}
          <p class="small muted">{detail}</p>
        {/each}
        {#each item.warnings ?? [] as warning, warningIndex (warningIndex)}
          <p class="small warning"><b>Check:</b> {warning}</p>
        {/each}
      </li>
    {/each}
  </ul>
{/if}

<style>
  h2,
  dl,
  ul {
    margin: 0;
    overflow-wrap: anywhere;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 28px;
  }

  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  ul {
    padding: 0;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    list-style: none;
  }

  .bounded {
    max-height: 260px;
  }

  li {
    padding: 8px 12px;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  .item-header {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    font-weight: 500;
  }

  .numeric {
    flex: none;
  }

  .warning {
    color: var(--warning);
  }
</style>
