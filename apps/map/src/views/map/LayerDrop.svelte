<!-- @component Adds files that are dropped on its children as layers, and prompts for import options if needed. -->
<script lang="ts">
  import { Buttons, EncodingPicker, FileDrop, messageOf, Notice, type Upload } from "@oriel/view";
  import type { Snippet } from "svelte";
  import { ACCEPTED_EXTENSIONS } from "../../formats/extensions.ts";
  import type { MapProps, MapState } from "./map-state.svelte.ts";

  interface Props extends Pick<MapProps, "call"> {
    map: MapState;
    onadded: () => void;
    children: Snippet<[chooseFiles: () => void]>;
  }

  /** Options from the user's responses to prompts. One file can need both, in sequence. */
  interface ImportOptions {
    encoding?: string;
    swapCoordinates?: boolean;
  }

  let { call, map, onadded, children: content }: Props = $props();

  let loadingName = $state<string>();
  let dropped = $state.raw<{ path: string; name: string; options: ImportOptions; layerIds: number[] }>();
  let importError = $state<string>();

  // A large file fails after `add_layer` has returned, so its error is on the layer.
  const failedLayers = $derived(
    map.summary.layers.filter(({ layerId, error }) => error !== null && dropped?.layerIds.includes(layerId)),
  );
  const message = $derived(importError ?? failedLayers[0]?.error);

  /** Several files, such as those of a shapefile, are imported together from their upload directory. */
  function onupload({ folder, paths: [first = folder, ...others] }: Upload): Promise<void> {
    dropped = undefined;

    return others.length === 0
      ? addLayer(first, first.replace(/.*\//, ""), {})
      : addLayer(folder, "the files", {});
  }

  async function addLayer(path: string, name: string, options: ImportOptions): Promise<void> {
    const { mapId, layers: previousLayers } = map.summary;

    loadingName = name;
    await dismiss();
    dropped = { path, name, options, layerIds: [] };

    try {
      const { layers } = await call.add_layer({ mapId, path, ...options });
      const layerIds = layers
        .map(({ layerId }) => layerId)
        .filter((id) => id > (previousLayers.at(-1)?.layerId ?? 0));

      dropped = { path, name, options, layerIds };
      await map.refresh();
      onadded();
    } catch (error) {
      importError = messageOf(error);
    } finally {
      loadingName = undefined;
    }
  }

  async function dismiss(): Promise<void> {
    importError = undefined;

    for (const { layerId } of failedLayers)
      await map.runAction(() => call.remove_layer({ mapId: map.summary.mapId, layerId }));
  }
</script>

<FileDrop accept={ACCEPTED_EXTENSIONS} multiple {onupload}>
  {#snippet children(chooseFiles)}
    {#if loadingName}
      <Notice tone="info">Reading {loadingName}…</Notice>
    {:else if dropped && message}
      {const { path, name, options } = $derived(dropped)}
      {const retry = $derived((overrides: ImportOptions) =>
        addLayer(path, name, { ...options, ...overrides }),
      )}
      {const needsEncoding = $derived(message.includes("`encoding`"))}

      <Notice tone={needsEncoding ? "warning" : "danger"} action="Dismiss" onaction={dismiss}>
        {#if needsEncoding}
          The text in {name} is not {options.encoding ?? "UTF-8"}. How was it saved?
          <Buttons><EncodingPicker {name} onpick={(encoding) => retry({ encoding })} /></Buttons>
        {:else}
          {message.replaceAll("`", "")}

          {#if message.includes("`swapCoordinates`")}
            <Buttons>
              <button type="button" onclick={() => retry({ swapCoordinates: true })}>Swap them</button>
              <button type="button" onclick={() => retry({ swapCoordinates: false })}>Keep them</button>
            </Buttons>
          {/if}
        {/if}
      </Notice>
    {/if}

    {@render content(chooseFiles)}
  {/snippet}
</FileDrop>
