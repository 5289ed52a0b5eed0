<script lang="ts">
  import type { Format } from "@oriel/view";
  import { MAX_DECISIONS } from "../../domain/limits.ts";
  import type { InboxList } from "../../domain/status.ts";
  import Checkbox from "../shared/Checkbox.svelte";
  import { BULK_ACTIONS, ACTION_LABELS, type SimpleAction } from "./actions.ts";
  import type { Inbox } from "./inbox.svelte.ts";
  import ActionMenu from "./ActionMenu.svelte";

  let { list, inbox, format }: { list: InboxList; inbox: Inbox; format: Format } = $props();

  const { primary, secondary, menu } = $derived(BULK_ACTIONS[list]);
  const selection = $derived([...inbox.selected.values()]);
  const disabled = $derived(selection.length === 0);

  const kind = $derived(list === "proposed" ? "edits" : "clean");
  const selectableCount = $derived(
    (list === "proposed" ? inbox.overview?.counts.proposed : inbox.overview?.clean) ?? 0,
  );

  // "All" selects at most `MAX_DECISIONS` invoices.
  const isTruncated = $derived(inbox.isAllSelected && !disabled && selection.length < selectableCount);

  function startAction(action: SimpleAction): void {
    if (selection.length > MAX_DECISIONS) inbox.error = `Select at most ${MAX_DECISIONS} invoices at a time.`;
    else inbox.actions.start(action, selection);
  }
</script>

<div>
  {#if primary === "approve" || list === "proposed"}
    <span class="select-all">
      <Checkbox
        disabled={selectableCount === 0}
        checked={inbox.isAllSelected}
        onchange={() => (inbox.isAllSelected ? inbox.clearSelection() : inbox.selectAll())}
      >
        {#if isTruncated}
          First {format.number(selection.length)} of {format.number(selectableCount)} {kind}
        {:else}
          All {kind} ({format.number(selectableCount)})
        {/if}
      </Checkbox>
    </span>
  {/if}

  <button
    type="button"
    class={{ primary: primary !== "code" }}
    {disabled}
    onclick={() => startAction(primary)}
  >
    {ACTION_LABELS[primary]}{disabled ? "" : ` ${format.number(selection.length)}`}
  </button>

  {#if secondary}
    <button type="button" {disabled} onclick={() => startAction(secondary)}>
      {ACTION_LABELS[secondary]}
    </button>
  {/if}

  <ActionMenu label="More for the selection" actions={menu} {disabled} onselect={startAction} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .select-all {
    margin-right: 8px;
  }

  button {
    white-space: nowrap;
  }

  @container (width < 480px) {
    div {
      gap: 4px;
      width: 100%;
    }

    .select-all {
      flex: 1;
      margin: 0;
      font-size: var(--dense);
    }
  }
</style>
