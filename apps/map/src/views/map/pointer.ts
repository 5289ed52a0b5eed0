import { buffer } from "ol/extent.js";
import DragBox from "ol/interaction/DragBox.js";
import type OlMap from "ol/Map.js";
import type { Pixel } from "ol/pixel.js";
import type { Picks } from "../../schemas/selection.ts";
import type { Camera } from "./camera.ts";
import { mapExtentToBbox, toLatLon } from "./coordinates.ts";
import type { DataLayers, Hit } from "./scene/layers.ts";

/** What a click or a drag picks. */
export type PickMode = "feature" | "point" | "box";

export interface PointerOptions {
  target: HTMLElement;
  mode: () => PickMode;
  onpick: (picks: Picks) => void;
  onhover: (hit: Hit | undefined) => void;
}

const HIT_TOLERANCE_PIXELS = { mouse: 4, touch: 12 };
const CLUSTER_PIXELS = 48;

const isTouch = (event: Event): boolean => "pointerType" in event && event.pointerType === "touch";

/** Converts clicks, drags and the Enter key on `map` to picks. */
export function attachPointerHandlers(
  map: OlMap,
  camera: Camera,
  data: DataLayers,
  options: PointerOptions,
): void {
  const { target, mode, onpick, onhover } = options;

  const topFirst = [data.points, data.pointLabels, data.lines, data.areas];

  /** Tests one layer at a time, so that a near miss of a point beats a direct hit on the area under it. */
  function hitTest(pixel: Pixel, hitTolerance: number, layers = topFirst): Hit | undefined {
    for (const layer of layers) {
      const layerFilter = (other: unknown): boolean => other === layer;
      const hit = map.forEachFeatureAtPixel(pixel, (feature) => feature, { hitTolerance, layerFilter });
      if (hit) return hit.getProperties();
    }

    return undefined;
  }

  let isClickHandled = false;

  // "singleclick" fires 250 ms late, so it handles only the clicks that are likely to start a double click.
  map.on("click", ({ pixel, coordinate, originalEvent }) => {
    const feature = isTouch(originalEvent)
      ? undefined
      : hitTest(pixel, HIT_TOLERANCE_PIXELS.mouse, [data.points])?.feature;
    const picks = mode() === "point" ? { point: toLatLon(coordinate) } : feature !== undefined && { feature };

    isClickHandled = picks !== false;
    if (picks) onpick(picks);
  });

  map.on("singleclick", ({ pixel, coordinate, originalEvent }) => {
    if (isClickHandled) return;

    const hit = hitTest(
      pixel,
      isTouch(originalEvent) ? HIT_TOLERANCE_PIXELS.touch : HIT_TOLERANCE_PIXELS.mouse,
    );

    if (!hit?.count) onpick({ feature: hit?.feature });
    else if (!camera.isAtMaxZoom) camera.zoomBy(2, coordinate);
    // A cluster cannot be expanded at the maximum zoom, so its points are listed.
    else
      onpick({
        box: mapExtentToBbox(buffer([...coordinate, ...coordinate], CLUSTER_PIXELS * camera.resolution)),
      });
  });

  map.on("pointermove", ({ pixel, dragging }) => {
    if (!dragging) onhover(mode() === "feature" ? hitTest(pixel, HIT_TOLERANCE_PIXELS.mouse) : undefined);
  });

  const dragBox = new DragBox({
    condition: ({ originalEvent }) => mode() === "box" || originalEvent.shiftKey,
  });
  dragBox.on("boxend", () => onpick({ box: mapExtentToBbox(dragBox.getGeometry().getExtent()) }));
  map.addInteraction(dragBox);

  target.addEventListener("pointerleave", () => onhover(undefined));
  target.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;

    if (mode() === "point") onpick({ point: toLatLon(map.getView().getCenter() ?? []) });
    if (mode() === "box") onpick({ box: camera.visibleArea.bbox });
  });
}
