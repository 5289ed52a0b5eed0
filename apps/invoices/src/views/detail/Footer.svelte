<script lang="ts">
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import { ACTION_LABELS, type SimpleAction } from "../inbox/actions.ts";
  import ActionMenu from "../inbox/ActionMenu.svelte";

  let { invoice, onaction }: { invoice: InvoiceDetail; onaction: (action: SimpleAction | "edit") => void } =
    $props();

  const MENU_ACTIONS: SimpleAction[] = ["code", "hold", "resubmit", "distrust_account", "void"];

  const { can, status, blocked } = $derived(invoice);
  const primaryAction: SimpleAction = $derived(
    status === "rejected" || status === "void" ? "resubmit" : "trust",
  );
</script>

<footer>
  {#if invoice.bar && !invoice.hold}<p class="muted">{invoice.bar}</p>{/if}

  {#if can.includes("edit")}
    <button type="button" aria-keyshortcuts="e" title="Edit (E)" onclick={() => onaction("edit")}>
      Edit
    </button>
  {/if}

  {#if can.includes("reject")}
    <button type="button" aria-keyshortcuts="r" title="Reject (R)" onclick={() => onaction("reject")}>
      Reject
    </button>
  {/if}

  {#if can.includes("approve")}
    <button
      type="button"
      class={{ primary: !blocked }}
      aria-keyshortcuts="a"
      title="Approve (A)"
      onclick={() => onaction("approve")}
    >
      {blocked ? "Approve anyway" : "Approve"}
    </button>
  {:else if can.includes(primaryAction)}
    <button type="button" class="primary" onclick={() => onaction(primaryAction)}>
      {ACTION_LABELS[primaryAction]}
    </button>
  {/if}

  <ActionMenu
    label="More for this invoice"
    actions={MENU_ACTIONS.filter((action) => action !== primaryAction && can.includes(action))}
    onselect={onaction}
  />
</footer>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }

  p {
    flex: 1 1 220px;
    font-size: var(--small);
    line-height: 1.25;
  }
</style>
