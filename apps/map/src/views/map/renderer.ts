import ScaleLine from "ol/control/ScaleLine.js";
import OlMap from "ol/Map.js";
import type { BaseTile } from "../../schemas/basemap.ts";
import type { FeatureEntry, LayerEntry } from "../../schemas/map.ts";
import type { Scene, Viewport } from "../../schemas/scene.ts";
import type { Selection } from "../../schemas/selection.ts";
import { createBasemapLayer } from "./basemap/basemap-layer.ts";
import { createBaseLabels } from "./basemap/labels.ts";
import type { TileCache } from "./basemap/tile-cache.ts";
import { Camera } from "./camera.ts";
import { bboxToMapExtent, createViewport, fromDegrees } from "./coordinates.ts";
import { createGestures } from "./gestures.ts";
import type { Palette } from "./palette.ts";
import { attachPointerHandlers, type PointerOptions } from "./pointer.ts";
import { DataLayers } from "./scene/layers.ts";
import type { StyleFactory } from "./scene/styles.ts";
import { createVectorLayer, setFeatures } from "./vector-layer.ts";

interface RendererOptions extends PointerOptions {
  scaleTarget?: HTMLElement;
  tileCache: TileCache;
  palette: () => Palette | undefined;
  isFullscreen: () => boolean;
  onmove: (viewport: Viewport) => void;
}

/** Wraps the OpenLayers map: renders scenes and base tiles, and reports viewport changes and picks. */
export class MapRenderer {
  readonly camera: Camera;
  readonly #data = new DataLayers();
  readonly #baseLabels = createVectorLayer({ declutter: true, wrapX: true });
  readonly #map: OlMap;

  constructor({
    target,
    scaleTarget,
    tileCache,
    palette,
    isFullscreen,
    onmove,
    ...pointer
  }: RendererOptions) {
    const data = this.#data;

    this.#map = new OlMap({
      target,
      controls: [new ScaleLine({ target: scaleTarget, minWidth: 56 })],
      interactions: createGestures(isFullscreen),
      layers: [
        createBasemapLayer(tileCache, palette),
        data.areas,
        data.lines,
        data.highlightedShapes,
        // When labels collide, the later layer wins.
        this.#baseLabels,
        data.shapeLabels,
        data.pointLabels,
        data.points,
        data.picks,
        data.highlightedPoints,
      ],
    });

    this.camera = new Camera(this.#map, target);
    attachPointerHandlers(this.#map, this.camera, data, { target, ...pointer });

    // "moveend" would miss the first frame.
    let lastExtent = "";

    this.#map.on("postrender", ({ frameState }) => {
      if (!frameState || frameState.viewHints.some(Boolean) || String(frameState.extent) === lastExtent)
        return;

      const { center, resolution, zoom } = frameState.viewState;
      lastExtent = String(frameState.extent);
      onmove(createViewport(center, frameState.size, resolution, zoom));
    });
  }

  repaint(): void {
    this.#map.render();
  }

  /** Draws the labels of `baseTiles`, except names that `scene` also labels. */
  drawBaseLabels(baseTiles: BaseTile[], scene: Scene | undefined, palette: Palette): void {
    setFeatures(
      this.#baseLabels,
      createBaseLabels(baseTiles, new Set(scene?.labels.map(([, name]) => name)), palette),
    );
    this.repaint();
  }

  draw(scene: Scene, viewport: Viewport, layers: LayerEntry[], styles: StyleFactory): void {
    this.#data.draw(scene, viewport, layers, styles, this.camera);
  }

  highlight(features: (FeatureEntry | number)[], styles: StyleFactory): void {
    const targets = features.map((feature) =>
      typeof feature === "number"
        ? { number: feature }
        : {
            number: feature.number,
            position: this.camera.toNearestWorldCopy(fromDegrees(feature.lon, feature.lat)),
          },
    );

    this.#data.highlight(targets, styles);
  }

  showPicks({ point, box }: Selection, styles: StyleFactory): void {
    this.#data.showPicks(
      point && fromDegrees(point.lon, point.lat),
      box && bboxToMapExtent(box.bbox),
      styles,
    );
  }

  dispose(): void {
    this.#map.dispose();
  }
}
