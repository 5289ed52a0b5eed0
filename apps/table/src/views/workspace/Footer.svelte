<!-- @component The tab switcher, the selection's statistics and the "Go to row" field. -->
<script lang="ts">
  import { type Host, rangeOf, Segments } from "@oriel/view";
  import { readRangeCells, type ClipboardState } from "../state/clipboard.svelte.ts";
  import { formatSelection } from "../state/selection-text.ts";
  import type { TableState } from "../state/table-state.svelte.ts";

  interface Props {
    table: TableState;
    host: Host;
    clipboard: ClipboardState;
    onjump: (position: number) => void;
  }

  let { table, host, clipboard, onjump }: Props = $props();

  const TABS = [
    { name: "rows", label: "Rows" },
    { name: "summary", label: "Summary" },
    { name: "chart", label: "Chart" },
  ] as const;

  /** Up to this many rows, scrolling is faster than "Go to row". */
  const GO_TO_ROW_THRESHOLD = 100;

  const range = $derived(table.tab === "rows" ? rangeOf(table.selection) : undefined);
  const statusText = $derived(clipboard.status || (range ? formatSelection(table, host, range) : ""));

  function handleKeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const digits = event.currentTarget.value.replace(/\D/g, "");
    if (event.key !== "Enter" || digits === "") return;

    event.currentTarget.value = "";
    onjump(Math.max(1, Math.min(table.total, Number(digits))) - 1);
  }
</script>

<footer>
  <Segments label="Show" options={TABS} value={table.tab} onchange={(tab) => (table.tab = tab)} />

  <p class="muted numeric ellipsis" aria-live="polite" title={statusText}>{statusText}</p>

  {#if range}
    <button type="button" onclick={() => clipboard.copy(readRangeCells(table, range))}>Copy</button>
  {/if}

  {#if table.tab === "rows" && table.total > GO_TO_ROW_THRESHOLD}
    <input
      class={{ "hidden-if-narrow": range }}
      inputmode="numeric"
      enterkeyhint="go"
      aria-label="Go to row"
      placeholder="Go to row"
      onkeydown={handleKeydown}
    />
  {/if}
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    font-size: var(--dense);
  }

  button,
  input {
    min-height: calc(var(--control) - 4px);
    padding-block: 0;
  }

  p {
    flex: 1;
    min-width: 0;
  }

  input {
    width: 92px;
  }

  @media (max-width: 640px) {
    .hidden-if-narrow {
      display: none;
    }
  }
</style>
