import { LIMITS, takeWithin } from "@oriel/core";
import { mergeMetadata } from "../schemas/layer-metadata.ts";
import type { LayerEntry, LayerMetadata, MapSummary } from "../schemas/map.ts";
import { listFeatures } from "../store/features.ts";
import type { Layer, StoredMap } from "../store/maps.ts";

const MAX_LISTED_FEATURES = 25;

/** Each list's fraction of the characters that remain after the layers. The rest is for fixed-size fields. */
const BUDGET_FRACTIONS = {
  notes: 0.3,
  features: 0.2,
  unresolved: 0.1,
  ambiguous: 0.13,
  properties: 0.08,
  top: 0.08,
};

/** If the layer entries exceed this length, their names and labels are truncated to `SHORT_LABEL_LENGTH`. */
const MAX_LAYER_CHARACTERS = 5000;
const SHORT_LABEL_LENGTH = 20;

function toLayerEntry(
  { id, name, status, percent, error, style, metadata, legend }: Layer,
  maxLength: number,
): LayerEntry {
  const truncate = (text: string, limit = maxLength): string =>
    JSON.stringify(text).length - 2 > limit ? `${takeWithin(text, 4 * limit).join("")}…` : text;
  const { color, size } = legend;

  return {
    layerId: id,
    name: truncate(name),
    status,
    percent,
    error: error && truncate(error, 5 * maxLength),
    hidden: style.hidden ?? false,
    featureCount: metadata.featureCount,
    kinds: metadata.kinds,
    color: style.color,
    legend: {
      color: color && {
        ...color,
        column: truncate(color.column),
        classes: color.classes.map((colorClass) => ({ ...colorClass, label: truncate(colorClass.label) })),
      },
      size: size && { ...size, column: truncate(size.column) },
    },
  };
}

/** Prefixes each note with its layer ID if there are several `layers`. */
function getLabeledMetadata({ id, metadata }: Layer, _: number, layers: Layer[]): LayerMetadata {
  return layers.length === 1
    ? metadata
    : { ...metadata, notes: metadata.notes.map((note) => `Layer ${id}: ${note}`) };
}

/** Returns the summary of `map` for the model and the view. With its text, it always fits in one result. */
export function summarizeMap(map: StoredMap): MapSummary {
  const full = map.allLayers.map((layer) => toLayerEntry(layer, 120));
  const isOversized = JSON.stringify(full).length > MAX_LAYER_CHARACTERS;
  const layers = isOversized ? map.allLayers.map((layer) => toLayerEntry(layer, SHORT_LABEL_LENGTH)) : full;

  // Halved, because each list appears in both the structured content and the text.
  const budget = (LIMITS.modelResult - 1.4 * JSON.stringify(layers).length) / 2 - 1000;
  const truncateList = <Item>(items: Item[], list: keyof typeof BUDGET_FRACTIONS): Item[] =>
    takeWithin(items, budget * BUDGET_FRACTIONS[list]);

  // The newest layer comes first, so that its entries are truncated last.
  const metadata = mergeMetadata(map.layers.map(getLabeledMetadata));
  const newest = mergeMetadata(map.layers.map(getLabeledMetadata).reverse());

  return {
    mapId: map.id,
    status: layers.some(({ status }) => status === "loading") ? "loading" : "ready",
    title: map.title || (layers[0]?.name ?? "Map"),
    ...metadata,
    properties: truncateList(newest.properties, "properties"),
    unresolved: truncateList(newest.unresolved, "unresolved"),
    ambiguous: truncateList(newest.ambiguous, "ambiguous"),
    notes: truncateList(newest.notes, "notes"),
    totals: metadata.totals && { ...metadata.totals, top: truncateList(metadata.totals.top, "top") },
    layers,
    features: truncateList(listFeatures(map, { offset: 0, limit: MAX_LISTED_FEATURES }).rows, "features"),
  };
}
