<!-- @component The layer list under the map: each layer's visibility toggle, import progress and legend. -->
<script lang="ts">
  import { IconButton, ICONS } from "@oriel/view";
  import type { GeometryKind, LayerEntry } from "../../../schemas/map.ts";
  import KindIcon from "../KindIcon.svelte";
  import type { MapProps, MapState } from "../map-state.svelte.ts";
  import type { Palette } from "../palette.ts";
  import { getLayerColor } from "../scales.ts";
  import ColorScale from "./ColorScale.svelte";
  import SizeScale from "./SizeScale.svelte";

  let { call, host, map, palette }: Pick<MapProps, "call" | "host"> & { map: MapState; palette: Palette } =
    $props();

  const { mapId, layers } = $derived(map.summary);

  const hasLegend = ({ legend }: LayerEntry): boolean => legend.color !== null || legend.size !== null;
  const showsName = (layer: LayerEntry): boolean =>
    layers.length > 1 || layer.hidden || layer.status !== "ready";

  function getDominantKind({ kinds }: LayerEntry): GeometryKind {
    if (kinds.point >= Math.max(kinds.line, kinds.area)) return "point";

    return kinds.line > kinds.area ? "line" : "area";
  }
</script>

{#if layers.some((layer) => showsName(layer) || hasLegend(layer))}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul aria-label="Layers and legend" tabindex="0">
    {#each layers.toReversed() as layer (layer.layerId)}
      {const { layerId, name, hidden, legend } = $derived(layer)}
      <li>
        {#if layer.status === "loading"}
          <label>
            <span class="name ellipsis" dir="auto">Loading {name}</span>
            <progress value={layer.percent} max="100"></progress>
          </label>
        {:else if layer.status === "failed"}
          <span class="failed" dir="auto">
            {name} could not be loaded. {layer.error?.replaceAll("`", "")}
          </span>
          <IconButton
            label="Remove {name}"
            path={ICONS.close}
            onclick={() => map.runAction(() => call.remove_layer({ mapId, layerId }))}
          />
        {:else}
          {#if showsName(layer)}
            <label>
              <input
                type="checkbox"
                checked={!hidden}
                onchange={({ currentTarget: { checked } }) =>
                  map.runAction(() => call.style_layer({ mapId, layerId, hidden: !checked }))}
              />
              {#if !legend.color}<KindIcon
                  kind={getDominantKind(layer)}
                  color={getLayerColor(layer, palette)}
                />{/if}
              <span class="name ellipsis" dir="auto">{name}</span>
            </label>
          {/if}

          {#if legend.color && !hidden}<ColorScale
              {layer}
              legend={legend.color}
              {palette}
              format={host.format}
            />{/if}
          {#if legend.size && !hidden}
            <SizeScale
              legend={legend.size}
              asLines={getDominantKind(layer) === "line"}
              format={host.format}
            />
          {/if}
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul,
  li,
  label {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  ul {
    flex: none;
    flex-wrap: wrap;
    gap: 2px 20px;
    max-height: 36%;
    margin: 0;
    padding: 6px 12px;
    overflow: auto;
    border-top: 1px solid var(--border);
    font-size: var(--small);
    outline-offset: -2px;
  }

  li {
    flex-wrap: wrap;
    gap: 2px 16px;
  }

  label {
    gap: 6px;
    min-height: calc(var(--control) - 8px);
  }

  .name {
    max-width: 16em;
    font-weight: var(--font-weight-medium, 500);
  }

  .failed {
    flex: 1;
    color: var(--danger);
  }
</style>
