<!-- @component Lays out the map, legend, feature list and details, and keeps their selection in sync. -->
<script lang="ts">
  import { counted } from "@oriel/view";
  import { tick } from "svelte";
  import type { FeatureEntry } from "../../schemas/map.ts";
  import type { Picks } from "../../schemas/selection.ts";
  import Canvas from "./Canvas.svelte";
  import Details from "./Details.svelte";
  import FeatureList from "./FeatureList.svelte";
  import { formatPosition } from "./format.ts";
  import Layers from "./legend/Layers.svelte";
  import type { MapProps, MapState } from "./map-state.svelte.ts";
  import { createPalette, type Palette } from "./palette.ts";
  import PickBar from "./PickBar.svelte";

  type Props = Pick<MapProps, "call" | "host"> & { map: MapState; isNarrow: boolean; isListOpen: boolean };

  let { call, host, map, isNarrow, isListOpen }: Props = $props();

  const { summary, selection } = $derived(map);
  const picked = $derived(selection?.picked);
  const point = $derived(selection?.point);
  const box = $derived(selection?.box?.bbox);
  const showsList = $derived(isListOpen || box !== undefined);

  let body: HTMLElement;
  let palette = $state.raw<Palette>();
  let highlighted = $state.raw<FeatureEntry>();
  let hovered = $state<number>();
  let canvas = $state<Canvas>();
  let details = $state<Details>();
  let previousFocus: Element | null = null;

  export function fit(): void {
    canvas?.fit();
  }

  async function pickOnMap(picks: Picks): Promise<void> {
    previousFocus = null;
    await map.pick(picks);
    await tick();

    // The details panel may now cover the point.
    if (picked?.kind === "point" && picked.bbox[0] === picked.bbox[2]) canvas?.reveal(picked.bbox);
  }

  async function pickInList(feature: number): Promise<void> {
    previousFocus = document.activeElement;
    if (!(await map.pick({ feature, box })) || !picked) return;

    highlighted = undefined;
    await tick();
    canvas?.reveal(picked.bbox);
    details?.focus();
  }

  /** Clears the picked feature, or with `clearsAll` the whole selection, and restores the focus. */
  async function clearPick(clearsAll = !picked): Promise<void> {
    await map.pick(clearsAll ? {} : { box });
    await tick();

    if (previousFocus instanceof HTMLElement && previousFocus.isConnected) previousFocus.focus();
    else canvas?.focus();
  }

  $effect(() => {
    palette = createPalette(body, host.theme);
  });
</script>

<svelte:window
  onkeydown={({ key, defaultPrevented }) =>
    key === "Escape" && !defaultPrevented && (picked ?? point ?? box) && clearPick()}
/>

<div class={["body", { narrow: isNarrow }]} bind:this={body}>
  {#if palette}
    <div class="main">
      <Canvas
        bind:this={canvas}
        bind:hovered
        {call}
        {host}
        {map}
        {palette}
        {highlighted}
        onpick={pickOnMap}
      />
      {#if !(isNarrow && (showsList || picked))}<Layers {call} {host} {map} {palette} />{/if}
    </div>

    {#if showsList || picked || point}
      <div class={["panel", { "with-list": showsList, "with-details": picked }]}>
        {#if point}
          <PickBar label="Clear the point" onclear={() => clearPick(true)}>
            {formatPosition(point, host.locale)}
          </PickBar>
        {:else if selection?.box}
          <PickBar label="Clear the box" onclear={() => clearPick(true)}>
            {counted(selection.box.featureCount, "feature", host.format)} in the box
          </PickBar>
        {/if}

        {#if showsList}
          <div class="features">
            <FeatureList
              {call}
              {host}
              {map}
              {palette}
              {hovered}
              onpick={pickInList}
              onhighlight={(row) => (highlighted = row)}
            />
          </div>
        {/if}

        {#if picked}
          <div class="details">
            {#key picked.number}<Details
                bind:this={details}
                {host}
                feature={picked}
                legend={summary.layers.find(({ layerId }) => layerId === picked.layerId)?.legend}
                onclose={() => clearPick()}
              />{/key}
          </div>
        {/if}
      </div>
    {/if}
  {/if}
</div>

<style>
  .body {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .main,
  .panel,
  .narrow {
    display: flex;
    flex-direction: column;
  }

  .main {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .panel {
    position: relative;
    flex: none;
    width: clamp(220px, 28%, 320px);
    border-left: 1px solid var(--border);
  }

  .narrow .panel {
    width: auto;
    border-top: 1px solid var(--border);
    border-left: 0;
  }

  .narrow .with-details {
    height: 42%;
  }

  .narrow .with-list:not(.with-details) {
    height: 56%;
  }

  .features {
    flex: 1;
    min-height: 0;
    padding: 6px;
    overflow: hidden;
  }

  .details {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  :not(.narrow) > .with-list .details {
    flex: none;
    max-height: 52%;
    border-top: 1px solid var(--border);
  }

  /* The list stays mounted under the details, to preserve its page and search text. */
  .narrow .with-details .features {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }
</style>
