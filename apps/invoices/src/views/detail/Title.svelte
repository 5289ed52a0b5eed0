<script lang="ts">
  import { Badge, type Format, IconButton, ICONS } from "@oriel/view";
  import type { Snippet } from "svelte";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import { getStatusBadge } from "../inbox/labels.ts";

  interface Props {
    invoice?: InvoiceDetail;
    format: Format;
    onclose: () => void;
    children: Snippet;
  }

  let { invoice, format, onclose, children }: Props = $props();

  const badge = $derived(invoice && getStatusBadge(invoice));
</script>

<header>
  <IconButton label="Back to the list" path={ICONS.back} aria-keyshortcuts="Escape" onclick={onclose} />

  {#if invoice && badge}
    <div class="title">
      <h2 class="ellipsis">{invoice.supplierName}</h2>
      <p class="small muted ellipsis">
        {invoice.fields.kind === "invoice" ? "Invoice" : "Credit note"}
        {invoice.number}
      </p>
    </div>
    <div class="numeric">
      <p class="amount">{format.money(invoice.amount, invoice.currency)}</p>
      <p role="status"><Badge tone={badge.tone}>{badge.text}</Badge></p>
    </div>
    {@render children()}
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--border);
  }

  .title {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }

  .amount {
    font-size: 1.1em;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
