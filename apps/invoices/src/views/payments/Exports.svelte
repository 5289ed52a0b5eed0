<script lang="ts">
  import { counted, PagedRows, type Host } from "@oriel/view";
  import { tick } from "svelte";
  import type { BillFormat } from "../../domain/bill-options.ts";
  import type { Call } from "../shared/tool-types.ts";
  import type { PaymentsState } from "./payments-state.svelte.ts";
  import ExportForm from "./ExportForm.svelte";
  import { onVersionChange } from "../shared/on-version.svelte.ts";
  import Row from "../shared/Row.svelte";
  import PagedList from "./PagedList.svelte";

  let {
    payments,
    call,
    host,
    size,
    version,
  }: { payments: PaymentsState; call: Call; host: Host; size: number; version: number } = $props();

  let format = $state<BillFormat>();

  const rows = new PagedRows((range, signal) => call.export_rows(range, { signal }));

  onVersionChange(
    () => version,
    () => rows.refresh(),
  );
  onVersionChange(
    () => payments.changeCount,
    () => (format = undefined),
  );

  async function closeForm(): Promise<void> {
    const openerId = `export-${format}`;

    format = undefined;
    await tick();
    document.getElementById(openerId)?.focus();
  }
</script>

{#if format}
  <ExportForm
    {host}
    {format}
    {call}
    {version}
    onsubmit={(options) => payments.propose(call.export_bills(options))}
    oncancel={closeForm}
  />
{:else}
  <div class="options">
    <p>Approved bills <span class="muted">each exported once</span></p>
    <button type="button" id="export-xero" onclick={() => (format = "xero")}>Xero CSV</button>
    <button type="button" id="export-csv" onclick={() => (format = "csv")}>Plain CSV</button>

    <p>Reports <span class="muted">as CSV, at any time</span></p>
    <button type="button" onclick={() => payments.saveFile(() => call.export_report({ report: "invoices" }))}>
      All invoices
    </button>
    <button
      type="button"
      onclick={() => payments.saveFile(() => call.export_report({ report: "audit_trail" }))}
    >
      Audit trail
    </button>
  </div>

  <PagedList {rows} size={size - 2} label="Earlier exports" emptyText="No bills have been exported yet.">
    {#snippet row({ id, format, count, exportedBy, exportedAt })}
      <Row
        title="{counted(count, 'bill', host.format)} {format === 'xero' ? 'for Xero' : 'as plain CSV'}"
        subtitle="{host.format.dateTime(exportedAt)} · {exportedBy}"
        amount="Download"
        onclick={() => payments.downloadFile(id)}
      />
    {/snippet}
  </PagedList>
{/if}

<style>
  .options {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 8px;
    padding-left: 4px;
  }

  p {
    font-weight: 500;
    line-height: 1.25;
  }

  span {
    display: block;
    font-size: var(--small);
    font-weight: 400;
  }
</style>
