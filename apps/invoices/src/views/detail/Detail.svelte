<script lang="ts">
  import { FullscreenButton, type Host, inlineRoom, Loaded, Loading, Notice } from "@oriel/view";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import type { SimpleAction } from "../inbox/actions.ts";
  import type { Inbox } from "../inbox/inbox.svelte.ts";
  import type { Call } from "../shared/tool-types.ts";
  import { restoreFocus, createShortcutHandler } from "../shared/keyboard.ts";
  import { onVersionChange } from "../shared/on-version.svelte.ts";
  import Body from "./Body.svelte";
  import EditForm from "./EditForm.svelte";
  import Footer from "./Footer.svelte";
  import Title from "./Title.svelte";

  interface Props {
    id: string;
    inbox: Inbox;
    call: Call;
    host: Host;
    /** Whether the list is shown beside this panel, in which case the list has the fullscreen button. */
    split: boolean;
  }

  let { id, inbox, call, host, split }: Props = $props();

  const detail = new Loaded((signal) => {
    void inbox.version;

    return call.invoice_detail({ id }, { signal });
  });
  const invoice = $derived(detail.value);

  /** The invoice when editing began. Only differences from it are sent, so that others' edits are not overwritten. */
  let editBaseline = $state.raw<InvoiceDetail>();

  onVersionChange(() => inbox.actions.editCount, stopEditing);

  function startAction(action: SimpleAction | "edit"): void {
    if (!invoice?.can.includes(action)) return;

    if (action === "edit") editBaseline = invoice;
    else inbox.actions.start(action, [invoice], action === "code" ? (invoice.costCode ?? "") : "");
  }

  function stopEditing(): void {
    editBaseline = undefined;
    void restoreFocus();
  }

  const onkeydown = createShortcutHandler({
    Escape: () => inbox.closeInvoice(),
    a: () => startAction("approve"),
    r: () => startAction("reject"),
    e: () => startAction("edit"),
    h: () => startAction("hold"),
    c: () => document.getElementById("comment")?.focus(),
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the shortcuts work from anywhere in the panel) -->
<section
  id="invoice"
  aria-label="Invoice"
  tabindex="-1"
  style:max-height={host.fills ? undefined : `${inlineRoom(host)}px`}
  {onkeydown}
  {@attach (panel) => panel.focus()}
>
  <Title {invoice} format={host.format} onclose={() => inbox.closeInvoice()}>
    {#if !split}<FullscreenButton />{/if}
  </Title>

  {#if detail.error}
    <Notice tone="danger" action="Try again" onaction={() => detail.retry()}>{detail.error}</Notice>
  {:else if !invoice}
    <Loading />
  {:else if editBaseline}
    <EditForm invoice={editBaseline} current={invoice} {inbox} {call} {host} oncancel={stopEditing} />
  {:else}
    <Body {invoice} {inbox} {call} {host} onaction={startAction} />
    <Footer {invoice} onaction={startAction} />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }
</style>
