import { createHash } from "node:crypto";
import type { FeatureSymbol } from "../schemas/scene.ts";
import { getFeatureStyles } from "../store/features.ts";
import type { Layer, StoredMap } from "../store/maps.ts";

export const hasLegend = ({ legend }: Layer): boolean => legend.color !== null || legend.size !== null;

/** Reads the symbols of `features` in one batch, and returns a lookup by feature number. */
export function createSymbolLookup(
  map: StoredMap,
  features: { feature: number }[],
): (feature: number) => FeatureSymbol {
  const styledMap = { ...map, layers: map.layers.filter(hasLegend) };
  const numbers = features.map(({ feature }) => feature);
  const symbols = new Map<number, FeatureSymbol>();

  for (const { number, colorClass, size } of getFeatureStyles(styledMap, numbers)) {
    symbols.set(number, size === null ? [colorClass] : [colorClass, Math.round(100 * size)]);
  }

  return (feature) => symbols.get(feature) ?? [];
}

/** Hashes the visible layers and their styles, so that a view can detect a stale legend. */
export function getRevision({ layers }: StoredMap): string {
  const serialized = JSON.stringify(layers.map(({ id, style }) => [id, style]));

  return createHash("sha256").update(serialized).digest("base64url").slice(0, 12);
}
