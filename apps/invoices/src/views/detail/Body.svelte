<script lang="ts">
  import type { Host } from "@oriel/view";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import type { SimpleAction } from "../inbox/actions.ts";
  import type { Inbox } from "../inbox/inbox.svelte.ts";
  import type { Call } from "../shared/tool-types.ts";
  import WithOriginal from "./WithOriginal.svelte";
  import Fields from "./Fields.svelte";
  import Findings from "./Findings.svelte";
  import History from "./History.svelte";
  import Lines from "./Lines.svelte";
  import HoldAndProposal from "./HoldAndProposal.svelte";
  import ApprovalRoute from "./ApprovalRoute.svelte";

  interface Props {
    invoice: InvoiceDetail;
    inbox: Inbox;
    call: Call;
    host: Host;
    onaction: (action: SimpleAction) => void;
  }

  let { invoice, inbox, call, host, onaction }: Props = $props();

  const { id } = $derived(invoice);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a panel that scrolls must be reachable by keyboard) -->
<div class="body" role="group" aria-label="Details" tabindex="0">
  <HoldAndProposal {invoice} {onaction} />
  <Findings {invoice} onopen={(relatedId) => inbox.openInvoice(relatedId)} />
  {#if invoice.route}<ApprovalRoute {invoice} route={invoice.route} />{/if}

  <WithOriginal {invoice} {call} {host}>
    <Fields {invoice} format={host.format} />
  </WithOriginal>

  <Lines {id} {invoice} {call} format={host.format} />
  <History {id} {inbox} {call} format={host.format} />
</div>

<style>
  .body {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 16px;
    padding: 12px 4px;
    overflow-y: auto;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }

  .body :global(h3) {
    margin-bottom: 6px;
    font-size: 1em;
  }
</style>
