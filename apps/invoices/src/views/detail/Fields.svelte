<script lang="ts">
  import { Badge, type Format } from "@oriel/view";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import { getFieldEntries } from "./fields.ts";

  let { invoice, format }: { invoice: InvoiceDetail; format: Format } = $props();
</script>

<dl>
  {#each getFieldEntries(invoice, format) as { label, value, originalValue, isAccount } (label)}
    <dt class="muted">{label}</dt>
    <dd>
      {value ?? "none"}
      {#if isAccount && invoice.trusted}<Badge tone="success">Confirmed</Badge>{/if}
      {#if originalValue}<span class="original small muted">Imported as {originalValue}</span>{/if}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 88px minmax(0, 1fr);
    gap: 6px 12px;
    margin: 0;
    font-size: var(--dense);
  }

  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
  }

  .original {
    display: block;
  }
</style>
