<!-- @component The interactive map with its controls. Fetches the scene and base tiles of each viewport. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { BaseTile } from "../../schemas/basemap.ts";
  import type { FeatureEntry } from "../../schemas/map.ts";
  import type { Scene, Viewport } from "../../schemas/scene.ts";
  import type { Picks } from "../../schemas/selection.ts";
  import { TileCache } from "./basemap/tile-cache.ts";
  import BottomOverlay from "./BottomOverlay.svelte";
  import Controls from "./Controls.svelte";
  import { getCredits } from "./format.ts";
  import { HINTS } from "./hints.ts";
  import { LatestRequest } from "./latest-request.svelte.ts";
  import type { MapProps, MapState } from "./map-state.svelte.ts";
  import type { Palette } from "./palette.ts";
  import type { PickMode } from "./pointer.ts";
  import { MapRenderer } from "./renderer.ts";
  import { StyleFactory } from "./scene/styles.ts";

  interface Props extends Pick<MapProps, "call" | "host"> {
    map: MapState;
    palette: Palette;
    /** The feature that has the pointer or the focus in the list. */
    highlighted?: FeatureEntry;
    hovered?: number;
    onpick: (picks: Picks) => void;
  }

  let { call, host, map, palette, highlighted, hovered = $bindable(), onpick }: Props = $props();

  const HINT_DURATION_MS = 1500;

  const sceneRequest = new LatestRequest<{ scene: Scene; viewport: Viewport }>();
  const tileRequest = new LatestRequest<BaseTile[]>();
  const tileCache = new TileCache(
    async (tiles, signal) => (await call.map_base({ tiles }, { signal })).sheets,
  );

  let target: HTMLElement;
  let scaleTarget = $state<HTMLElement>();
  let renderer = $state.raw<MapRenderer>();
  let viewport = $state.raw<Viewport>();
  let mode = $state<PickMode>("feature");
  let isOverTarget = $state(false);
  let hint = $state<string>();
  let hintTimer: ReturnType<typeof setTimeout>;

  const scene = $derived(sceneRequest.result?.scene);
  const bounds = $derived(String(map.summary.bbox));
  const styles = $derived(new StyleFactory(palette, host.locale));
  const isCurrent = $derived(scene !== undefined && scene.revision === map.revision);
  const error = $derived(
    sceneRequest.error ?? tileRequest.error ?? tileRequest.result?.find(({ problem }) => problem)?.problem,
  );
  const credits = $derived(getCredits(tileRequest.result ?? [], map.summary));
  const lacksStreets = $derived(!error && tileRequest.result?.every(({ source }) => source === "blank"));

  const status = $derived.by(() => {
    if (mode !== "feature") return HINTS[mode];
    if (hint) return hint;
    if (map.summary.featureCount === 0 && map.summary.status === "ready") return HINTS.empty;
    if (scene?.crowded) return HINTS.crowded;
  });

  export const reveal = (bbox: number[]): void => renderer?.camera.reveal(bbox);
  export const fit = (): void => renderer?.camera.fit(map.summary.bbox);
  export const focus = (): void => target.focus({ preventScroll: true });

  function showHint(text: string): void {
    if (host.displayMode === "fullscreen") return;

    hint = text;
    clearTimeout(hintTimer);
    hintTimer = setTimeout(() => (hint = undefined), HINT_DURATION_MS);
  }

  async function loadScene(viewport: Viewport): Promise<void> {
    const result = await sceneRequest.run(async (signal) => ({
      scene: await call.map_scene({ mapId: map.summary.mapId, viewport }, { signal }),
      viewport,
    }));

    // The model has changed the map since this view loaded its legend.
    if (result && result.scene.revision !== map.revision && !map.stateRequest.loading) await map.refresh();
  }

  function onmove(nextViewport: Viewport): void {
    viewport = nextViewport;
    void tileRequest.run((signal) => tileCache.loadViewport(nextViewport, signal, () => renderer?.repaint()));
    void loadScene(nextViewport);
    if (renderer) void map.saveViewport(renderer.camera.visibleArea, renderer.camera.hasUserMoved);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || mode === "feature") return;

    event.preventDefault();
    mode = "feature";
  }

  onMount(() => {
    const created = new MapRenderer({
      target,
      scaleTarget,
      tileCache,
      onmove,
      palette: () => palette,
      mode: () => mode,
      isFullscreen: () => host.displayMode === "fullscreen",
      onhover: (hit) => ([hovered, isOverTarget] = [hit?.feature, hit !== undefined]),
      onpick(picks) {
        mode = "feature";
        onpick(picks);
      },
    });

    renderer = created;

    return () => {
      clearTimeout(hintTimer);
      sceneRequest.cancel();
      tileRequest.cancel();
      created.dispose();
    };
  });

  $effect(() => {
    if (renderer && bounds) untrack(() => renderer?.camera.hasUserMoved || fit());
  });

  $effect(() => {
    if (map.revision && scene && !isCurrent && !map.stateRequest.loading && !map.stateRequest.error) {
      untrack(() => viewport && !sceneRequest.loading && loadScene(viewport));
    }
  });

  $effect(() => renderer?.drawBaseLabels(tileRequest.result ?? [], scene, palette));

  $effect(() => {
    if (sceneRequest.result && isCurrent) {
      renderer?.draw(
        sceneRequest.result.scene,
        sceneRequest.result.viewport,
        untrack(() => map.summary.layers),
        styles,
      );
    }
  });

  $effect(() => {
    if (scene && isCurrent)
      renderer?.highlight(
        [map.selection?.picked, highlighted, hovered].filter((feature) => feature != null),
        styles,
      );
  });

  $effect(() => map.selection && renderer?.showPicks(map.selection, styles));
</script>

<div class="canvas">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={["surface", mode, { fullscreen: host.displayMode === "fullscreen", clickable: isOverTarget }]}
    role="application"
    aria-label="Map. Arrow keys move it; plus and minus zoom. Use the list to pick a feature."
    aria-busy={!error && (sceneRequest.loading || tileRequest.loading || !isCurrent)}
    title={scene?.labels.find(([feature]) => feature === hovered)?.[1]}
    tabindex="0"
    bind:this={target}
    {onkeydown}
    onwheel={(event) => event.ctrlKey || event.metaKey || showHint(HINTS.wheel)}
    ontouchmove={(event) => event.touches.length > 1 || showHint(HINTS.touch)}
  ></div>

  <Controls
    {mode}
    onmode={(nextMode) => ((mode = nextMode), focus())}
    onzoom={(levels) => renderer?.camera.zoomBy(levels)}
    onfit={fit}
  />
  <BottomOverlay
    bind:scaleTarget
    {credits}
    notice={lacksStreets ? HINTS.streets : undefined}
    {status}
    {error}
    onretry={() => viewport && onmove(viewport)}
  />
</div>

<style>
  .canvas {
    --lift: 0 0 0 1px var(--border), 0 1px 3px rgb(0 0 0 / 0.12);
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }

  .surface {
    position: absolute;
    inset: 0;
    cursor: grab;
    touch-action: pan-x pan-y;
    user-select: none;
  }

  .clickable {
    cursor: pointer;
  }

  .point,
  .box {
    cursor: crosshair;
  }

  .fullscreen,
  .box {
    touch-action: none;
  }

  .surface :global(.ol-dragbox) {
    border: 1.5px dashed var(--text);
    background: color-mix(in srgb, var(--text) 6%, transparent);
  }

  .surface:focus-visible::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 2px solid var(--accent);
    pointer-events: none;
  }

  /* A crosshair at the position that Enter picks. */
  .point:focus-visible::after {
    content: "+";
    display: grid;
    place-items: center;
    font-size: 24px;
  }

  /* A progress bar along the top. The transition delay hides it for fast responses. */
  .canvas::after {
    content: "";
    position: absolute;
    inset: 0 100% auto 0;
    height: 2px;
    background: var(--accent);
  }

  .canvas:has([aria-busy="true"])::after {
    right: 10%;
    transition: right 3s ease-out 0.3s;
  }
</style>
