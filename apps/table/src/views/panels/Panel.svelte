<!-- @component A panel beside the grid that closes with its button or Escape. -->
<script lang="ts" module>
  /** The panels that the toolbar opens. */
  export type PanelName = "Filter" | "Columns" | "Export" | "Notes";
</script>

<script lang="ts">
  import { IconButton, ICONS } from "@oriel/view";
  import type { Snippet } from "svelte";
  import { on } from "svelte/events";

  let { label, onclose, children }: { label: string; onclose: () => void; children: Snippet } = $props();

  function captureFocus(panel: HTMLElement): () => void {
    (panel.querySelector<HTMLElement>("input, textarea") ?? panel.querySelector("div"))?.focus({
      preventScroll: true,
    });

    return on(panel, "keydown", (event) => event.key === "Escape" && onclose());
  }
</script>

<section aria-label={label} {@attach captureFocus}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
  <div tabindex="0">{@render children()}</div>
  <IconButton label="Close" path={ICONS.close} onclick={onclose} />
</section>

<style>
  section {
    display: flex;
    flex: 0 1 auto;
    align-items: start;
    min-height: 0;
    padding: 6px;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  div {
    flex: 1;
    align-self: stretch;
    min-width: 0;
    max-height: 190px;
    padding: 4px 6px 6px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
</style>
