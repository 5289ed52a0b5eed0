<!-- @component A paged list of the map's features as buttons, for keyboard and screen reader access. -->
<script lang="ts">
  import { PagedRows, Pager, SearchBox } from "@oriel/view";
  import { untrack } from "svelte";
  import type { ListRow } from "../../selection/listing.ts";
  import { formatCompactNumber, formatFeatureTitle, KIND_NAMES } from "./format.ts";
  import KindIcon from "./KindIcon.svelte";
  import type { MapProps, MapState } from "./map-state.svelte.ts";
  import type { Palette } from "./palette.ts";
  import { getClassColor } from "./scales.ts";

  interface Props extends Pick<MapProps, "call" | "host"> {
    map: MapState;
    palette: Palette;
    /** The feature under the pointer on the map. */
    hovered?: number;
    onpick: (feature: number) => void;
    /** Reports the feature under the pointer or the focus. */
    onhighlight: (row: ListRow | undefined) => void;
  }

  let { call, host, map, palette, hovered, onpick, onhighlight }: Props = $props();

  let search = $state("");
  let height = $state(0);
  let pickedRow = $state(0);

  const box = $derived(map.selection?.box);
  const total = $derived(box?.featureCount ?? map.summary.featureCount);
  const rowHeight = $derived(host.touch ? 44 : 32);
  const isLong = $derived(total * rowHeight > height);

  // With the details panel open, the list is too short for a search box.
  const isSearchable = $derived(!box && (search !== "" || (isLong && !map.selection?.picked)));
  const pageSize = $derived(
    Math.max(1, Math.floor((height - (isSearchable ? rowHeight + 6 : 0)) / rowHeight) - (isLong ? 1 : 0)),
  );

  // A string, so that a new selection with the same box does not reload the rows.
  const queryKey = $derived(JSON.stringify([map.revision, box?.bbox ?? search]));

  const rows = $derived.by(() => {
    void queryKey;
    const query = untrack(() => ({ mapId: map.summary.mapId, box: box?.bbox, search }));

    return new PagedRows((range, signal) => call.map_features({ ...query, ...range }, { signal }));
  });

  $effect.pre(() => {
    const current = rows;
    pickedRow = 0;

    return () => current.dispose();
  });

  $effect.pre(() => {
    const row = map.selection?.row ?? -1;
    if (rows && row >= 0 && (box || search === "")) pickedRow = row;
  });
</script>

<div class="list" bind:clientHeight={height}>
  {#if isSearchable}
    <div class="search">
      <SearchBox label="Find by name" maxlength={200} value={search} onsearch={(text) => (search = text)} />
    </div>
  {/if}

  <Pager {rows} size={pageSize} reveal={pickedRow}>
    {#snippet children(page)}
      <ul aria-label="Features">
        {#each page as row (row.number)}
          {const layer = $derived(map.summary.layers.find(({ layerId }) => layerId === row.layerId))}
          <li>
            <button
              type="button"
              class={["quiet", { hovered: row.number === hovered }]}
              aria-current={row.number === map.selection?.picked?.number}
              onclick={() => onpick(row.number)}
              onpointerenter={() => onhighlight(row)}
              onpointerleave={() => onhighlight(undefined)}
              onfocus={() => onhighlight(row)}
              onblur={() => onhighlight(undefined)}
            >
              <KindIcon kind={row.kind} color={layer && getClassColor(layer, row.colorClass, palette)} />
              <span class="name ellipsis" dir="auto" title={row.name}>{formatFeatureTitle(row)}</span>
              {#if row.name}<span class="visually-hidden">, {KIND_NAMES[row.kind]}</span>{/if}
              {#if row.value !== undefined}
                <span class={["value small muted numeric ellipsis", typeof row.value]}>
                  {typeof row.value === "number" ? formatCompactNumber(row.value, host.format) : row.value}
                </span>
              {/if}
            </button>
          </li>
        {/each}
      </ul>
    {/snippet}

    {#snippet empty()}{box || search === "" ? "Nothing here." : "No name matches."}{/snippet}
  </Pager>
</div>

<style>
  .list {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .search {
    --search-width: none;
    margin-bottom: 6px;
  }

  ul {
    flex: 1;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    height: var(--control);
    padding: 0 6px;
    font-size: var(--dense);
    font-weight: inherit;
    outline-offset: -2px;
  }

  button[aria-current="true"] {
    background: var(--accent-soft);
    font-weight: var(--font-weight-semibold, 600);
  }

  .hovered {
    background: var(--surface-raised);
  }

  .value {
    flex: none;
    max-width: 40%;
    margin-left: auto;
  }

  /* A category that does not fit beside the name wraps to a clipped second line. */
  button:has(.string) {
    flex-wrap: wrap;
    overflow: hidden;
    line-height: calc(var(--control) - 2px);
  }

  button:has(.string) .name {
    max-width: calc(100% - 24px);
  }
</style>
