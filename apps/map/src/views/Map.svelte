<script lang="ts">
  import type { SavedFile } from "@oriel/core";
  import { Header, IconButton, ICONS, inlineRoom, Notice, SavedNotice } from "@oriel/view";
  import { onMount } from "svelte";
  import Explorer from "./map/Explorer.svelte";
  import { formatKindCounts } from "./map/format.ts";
  import LayerDrop from "./map/LayerDrop.svelte";
  import { MapState, type MapProps } from "./map/map-state.svelte.ts";
  import Notes from "./map/Notes.svelte";

  let { data, call, host }: MapProps = $props();

  const PAGE_PADDING = 24;
  const MIN_WIDE_LAYOUT_PIXELS = 560;

  // The runtime remounts the view for each result.
  // svelte-ignore state_referenced_locally
  const map = new MapState({ data, call, host });

  const { summary, selection } = $derived(map);
  const { mapId } = $derived(summary);
  const hasPicks = $derived(Boolean(selection?.picked ?? selection?.point ?? selection?.box));

  let width = $state(innerWidth - PAGE_PADDING);
  let listOverride = $state<boolean>();
  let savedFile = $state.raw<SavedFile>();
  let explorer = $state<Explorer>();

  const isNarrow = $derived(width < MIN_WIDE_LAYOUT_PIXELS);
  const isListOpen = $derived(
    summary.featureCount > 0 && (listOverride ?? (!isNarrow && summary.featureCount > 1)),
  );

  async function exportGeoJson(): Promise<void> {
    savedFile = (await call.export_geojson({ mapId, scope: hasPicks ? undefined : "all" })).file;
  }

  function toggleList(): void {
    listOverride = !isListOpen;

    // The narrow layout shows either the list or the details.
    if (listOverride && isNarrow && hasPicks) void map.pick({});
  }

  onMount(() => {
    void map.refresh();

    return () => map.dispose();
  });
</script>

<div
  class={["map", { fills: host.fills }]}
  style:height={host.fills ? undefined : `${inlineRoom(host)}px`}
  bind:clientWidth={width}
>
  <LayerDrop {call} {map} onadded={() => explorer?.fit()}>
    {#snippet children(chooseFiles)}
      <Header title={summary.title}>
        {#snippet detail()}{formatKindCounts(summary, host.format)}{/snippet}

        <IconButton label="Add a file" path="M9 2H3.5v12h9V5.5zM8 7v4M6 9h4" onclick={chooseFiles} />
        {#if summary.featureCount > 0 || hasPicks}
          <IconButton
            label={hasPicks ? "Export the selection as GeoJSON" : "Export as GeoJSON"}
            path={ICONS.download}
            onclick={() => map.runAction(exportGeoJson)}
          />
        {/if}
        {#if summary.featureCount > 0}
          <IconButton
            label="List of features"
            path="M6 4h7.5M6 8h7.5M6 12h7.5M2.5 4H3M2.5 8H3M2.5 12H3"
            aria-expanded={isListOpen}
            onclick={toggleList}
          />
        {/if}
      </Header>

      <Notes {host} map={summary} />

      {#if map.stateRequest.error}
        <Notice tone="danger" action="Try again" onaction={() => map.refresh()}>
          {map.stateRequest.error}
        </Notice>
      {:else if map.actionError}
        <Notice tone="danger" action="Dismiss" onaction={() => (map.actionError = undefined)}>
          {map.actionError}
        </Notice>
      {:else if savedFile}
        <SavedNotice file={savedFile} ondismiss={() => (savedFile = undefined)} />
      {/if}

      <Explorer bind:this={explorer} {call} {host} {map} {isNarrow} {isListOpen} />
    {/snippet}
  </LayerDrop>
</div>

<style>
  .map {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  .fills {
    flex: 1;
    min-height: 0;
  }
</style>
