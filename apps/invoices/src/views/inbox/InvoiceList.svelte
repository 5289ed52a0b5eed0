<script lang="ts">
  import { DropZone, type Host, Pager } from "@oriel/view";
  import type { InboxList } from "../../domain/status.ts";
  import type { InboxRow } from "../../presenters/view-data.ts";
  import BulkActions from "./BulkActions.svelte";
  import type { Inbox } from "./inbox.svelte.ts";
  import InvoiceRow from "./InvoiceRow.svelte";
  import { createShortcutHandler } from "../shared/keyboard.ts";
  import { EMPTY_MESSAGES, TAB_LABELS } from "./tabs.ts";
  import Totals from "./Totals.svelte";

  interface Props {
    list: InboxList;
    inbox: Inbox;
    host: Host;
    size: number;
    onadd: () => void;
  }

  let { list, inbox, host, size, onadd }: Props = $props();

  let rowList = $state<HTMLElement>();

  const { overview, scope } = $derived(inbox);
  const areAllListsEmpty = $derived(overview && !Object.values(overview.counts).some(Boolean));

  /** A page can span two requests, and a row that moved between them is returned by both. */
  function dedupeRows(page: InboxRow[]): InboxRow[] {
    return page.filter((row, index) => page.findIndex(({ id }) => id === row.id) === index);
  }

  const getFocusedRow = (): Element | null | undefined => rowList?.querySelector("li:focus-within");
  const focusNextRow = (): void => getFocusedRow()?.nextElementSibling?.querySelector("button")?.focus();
  const focusPreviousRow = (): void =>
    getFocusedRow()?.previousElementSibling?.querySelector("button")?.focus();

  const onkeydown = createShortcutHandler({
    ArrowDown: focusNextRow,
    ArrowUp: focusPreviousRow,
    j: focusNextRow,
    k: focusPreviousRow,
    x: () => getFocusedRow()?.querySelector("input")?.click(),
  });
</script>

<Totals {list} {inbox} format={host.format} />

<Pager rows={inbox.rows} {size} footer={overview?.counts[list] ? actions : undefined}>
  {#snippet children(page)}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from the rows' own controls) -->
    <ul
      aria-label="{TAB_LABELS[list]} invoices"
      class={{ fills: host.fills }}
      bind:this={rowList}
      {onkeydown}
    >
      {#each dedupeRows(page) as row (row.id)}
        <InvoiceRow {row} {list} {inbox} format={host.format} />
      {/each}
    </ul>
  {/snippet}

  {#snippet empty()}
    {#if scope.search.trim()}
      {areAllListsEmpty
        ? "No invoice matches this search."
        : "Nothing here matches, but another tab has matches."}
    {:else if areAllListsEmpty && !scope.batchId}
      <DropZone action="Choose files" onaction={onadd}>
        No invoices yet. Drop e-invoices, PDFs or lists here, or ask the assistant to import a folder.
      </DropZone>
    {:else}
      {EMPTY_MESSAGES[list]}
    {/if}
  {/snippet}
</Pager>

{#snippet actions()}
  <BulkActions {list} {inbox} format={host.format} />
{/snippet}

<style>
  ul {
    margin: 0;
    padding: 0;
    border-top: 1px solid var(--border);
    list-style: none;
  }

  .fills {
    flex: 1;
    overflow-y: auto;
  }
</style>
