<!-- @component The zoom and pick mode buttons over the map. -->
<script lang="ts">
  import { IconButton } from "@oriel/view";
  import type { PickMode } from "./pointer.ts";

  interface Props {
    mode: PickMode;
    onmode: (mode: PickMode) => void;
    onzoom: (levels: number) => void;
    onfit: () => void;
  }

  let { mode, onmode, onzoom, onfit }: Props = $props();

  const MODES: [PickMode, string, string][] = [
    [
      "point",
      "Pick a point",
      "M8 14s4.5-4 4.5-7.5a4.5 4.5 0 0 0-9 0C3.5 10 8 14 8 14M7 6.5a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
    ],
    ["box", "Pick a box", "M2.5 4.5v-2h2m2.5 0h2m2.5 0h2v2m0 2.5v2m0 2.5v2h-2m-2.5 0H7m-2.5 0h-2v-2m0-2.5V7"],
  ];
</script>

<div class="controls">
  <div class="group">
    <IconButton label="Zoom in" path="M8 3v10M3 8h10" onclick={() => onzoom(1)} />
    <IconButton label="Zoom out" path="M3 8h10" onclick={() => onzoom(-1)} />
    <IconButton
      label="Fit to data"
      path="M3.5 8a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M8 1.5V5m0 6v3.5M1.5 8H5m6 0h3.5"
      onclick={onfit}
    />
  </div>

  <div class="group">
    {#each MODES as [buttonMode, label, path] (buttonMode)}
      <IconButton
        {label}
        {path}
        aria-pressed={mode === buttonMode}
        onclick={() => onmode(mode === buttonMode ? "feature" : buttonMode)}
      />
    {/each}
  </div>
</div>

<style>
  /* On a world map this corner is ocean. On a short map the second group wraps beside the first. */
  .controls {
    position: absolute;
    inset: 8px auto 32px 8px;
    display: flex;
    flex-flow: column wrap;
    place-content: start end;
    gap: 6px;
    pointer-events: none;
  }

  .group {
    display: grid;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--lift);
    pointer-events: auto;
  }

  .group :global(button[aria-pressed="true"]) {
    background: var(--accent);
    color: var(--surface);
  }
</style>
