<!-- @component The tab list and the content of the selected tab. -->
<script lang="ts">
  import { Notice, type Host } from "@oriel/view";
  import FileErrors from "../import/FileErrors.svelte";
  import WaitingFiles from "../import/WaitingFiles.svelte";
  import Payments from "../payments/Payments.svelte";
  import type { Inbox } from "./inbox.svelte.ts";
  import type { Call } from "../shared/tool-types.ts";
  import InvoiceList from "./InvoiceList.svelte";
  import { getPageSize } from "./page-size.ts";
  import Tabs from "./Tabs.svelte";
  import { isList, getVisibleTabs } from "./tabs.ts";

  interface Props {
    inbox: Inbox;
    call: Call;
    host: Host;
    width: number;
    onadd: () => void;
  }

  let { inbox, call, host, width, onadd }: Props = $props();

  const { tab, version, fileErrors, overview } = $derived(inbox);
  const tabs = $derived(getVisibleTabs(tab, overview, fileErrors?.count));
  const size = $derived(getPageSize(host, width, tabs.length));

  const onimported: Inbox["handleImport"] = (outcome) => inbox.handleImport(outcome);
  const onchanged: Inbox["handleChange"] = (report) => inbox.handleChange(report);

  // The tab counts arrive with a page of invoices, which only the list tabs request.
  $effect(() => {
    if (!isList(tab)) inbox.rows.want(0, 1);
  });
</script>

<Tabs {inbox} {tabs} format={host.format} />

<div class="panel" id="panel" role="tabpanel" aria-labelledby="tab-{tab}">
  {#if overview?.policyFault || inbox.error}
    <div class="notice">
      <Notice tone="danger" action="Reload" onaction={() => inbox.refresh()}>
        {overview?.policyFault ?? inbox.error}
      </Notice>
    </div>
  {/if}

  {#if tab === "payments"}
    <Payments
      {call}
      {host}
      {size}
      {version}
      dueBy={inbox.dueBy}
      onopen={(id) => inbox.openInvoice(id)}
      {onchanged}
    />
  {:else if tab === "waiting"}
    <WaitingFiles {call} {host} {size} {version} {onimported} {onchanged} />
  {:else if tab === "problems"}
    <FileErrors batchId={fileErrors?.batchId ?? ""} {call} {host} {size} {onimported} />
  {:else}
    {#key tab}<InvoiceList list={tab} {inbox} {host} {size} {onadd} />{/key}
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }

  .notice {
    margin-top: 8px;
  }
</style>
