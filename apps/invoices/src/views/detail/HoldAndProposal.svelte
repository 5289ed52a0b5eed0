<!-- @component The invoice's hold and proposed edit, if any, each with the buttons that resolve it. -->
<script lang="ts">
  import { FIELD_LABELS } from "../../domain/editable-fields.ts";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import { ACTION_LABELS, type SimpleAction } from "../inbox/actions.ts";

  let { invoice, onaction }: { invoice: InvoiceDetail; onaction: (action: SimpleAction) => void } = $props();

  const { hold, proposal, proposed } = $derived(invoice);
</script>

{#snippet actionButton(action: SimpleAction)}
  {#if invoice.can.includes(action)}
    <button type="button" onclick={() => onaction(action)}>{ACTION_LABELS[action]}</button>
  {/if}
{/snippet}

{#if hold}
  <div class="callout" data-tone="warning">
    <p><b>Put on hold for {hold.by}.</b> {hold.reason}</p>
    {@render actionButton("lift_hold")}
  </div>
{/if}

{#if proposal}
  <div class="callout" data-tone="info">
    <p><b>The assistant proposes an edit.</b> {proposal.reason}</p>
    <div class="buttons">
      {@render actionButton("discard_proposal")}
      {@render actionButton("apply_proposal")}
    </div>

    <table>
      <thead>
        <tr><th>Field</th><th>Before</th><th>After</th></tr>
      </thead>
      <tbody>
        {#each proposed as { field, before, after } (field)}
          <tr>
            <td>{FIELD_LABELS[field]}</td>
            <td>{before ?? "none"}</td>
            <td class="after">{after ?? "none"}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  .callout {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    font-size: var(--dense);
  }

  p {
    flex: 1 1 200px;
  }

  .buttons {
    display: flex;
    gap: 8px;
  }

  b {
    color: var(--tone);
  }

  b,
  .after {
    font-weight: 600;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 2px 8px 2px 0;
    text-align: start;
    vertical-align: top;
  }

  th {
    font-size: var(--small);
    font-weight: 400;
  }
</style>
