import { LIMITS, takeWithin } from "@oriel/core";
import type { Scene, Viewport } from "../schemas/scene.ts";
import { getFeatureStyles } from "../store/features.ts";
import type { StoredMap } from "../store/maps.ts";
import { createGrid } from "./grid.ts";
import { renderMarkers } from "./markers.ts";
import { renderShapes } from "./shapes.ts";
import { getRevision } from "./symbols.ts";

/** A viewport with more features gets no labels, because they would cover the map. */
const MAX_LABELS = 250;
const MAX_LABEL_CHARACTERS = 8000;
const MAX_GEOMETRY_CHARACTERS = LIMITS.appResult - MAX_LABEL_CHARACTERS - 2000;

function getLabels(map: StoredMap, items: [feature: number, ...unknown[]][]): Scene["labels"] {
  const featureNumbers = [...new Set(items.map(([feature]) => feature))];
  const styles = featureNumbers.length > MAX_LABELS ? [] : getFeatureStyles(map, featureNumbers);

  return takeWithin(
    styles.flatMap(({ number, name }): Scene["labels"] => (name === null ? [] : [[number, name]])),
    MAX_LABEL_CHARACTERS,
  );
}

/** Renders `viewport` of `map`. The scene always fits in an app tool result. */
export function renderScene(map: StoredMap, viewport: Viewport): Scene {
  const grid = createGrid(viewport);
  const { shapes, cutoff, crowded } = renderShapes(map, grid);
  const { points, clusters } = renderMarkers(
    map,
    grid,
    cutoff,
    MAX_GEOMETRY_CHARACTERS - JSON.stringify(shapes).length,
  );

  return {
    revision: getRevision(map),
    step: grid.step,
    layers: map.layers.map(({ id, offset, metadata }) => [id, offset + 1, offset + metadata.featureCount]),
    shapes,
    points,
    clusters,
    labels: getLabels(map, [...points, ...shapes]),
    crowded,
  };
}
