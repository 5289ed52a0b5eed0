import { takeWithin } from "@oriel/core";
import { LRUCache } from "lru-cache";
import type { FeatureEntry } from "../schemas/map.ts";
import type { Box, FeatureSearchResult, LatLon } from "../schemas/selection.ts";
import { findFeature } from "../store/features.ts";
import type { StoredMap } from "../store/maps.ts";
import { findFeaturesInBox, findNearestFeatures } from "../store/search.ts";
import { getFeatureDetail } from "./detail.ts";

const MAX_PROPERTY_CHARACTERS = 800;
const MAX_RESULT_CHARACTERS = 8000;

interface PageRange {
  offset: number;
  limit: number;
}

/** Counting, paging and exporting repeat the same box query. Layer files are immutable, so entries never go stale. */
const boxCache = new LRUCache<string, Uint32Array>({ max: 4 });

export function getNumbersInBox(map: StoredMap, box: Box): Uint32Array {
  const key = JSON.stringify([box, map.layers.map(({ file }) => file)]);
  const numbers = boxCache.get(key) ?? findFeaturesInBox(map, box);
  boxCache.set(key, numbers);

  return numbers;
}

export function listFeaturesInBox(
  map: StoredMap,
  box: Box,
  { offset, limit }: PageRange,
): { rows: FeatureEntry[]; total: number } {
  const numbers = getNumbersInBox(map, box);
  const rows = [...numbers.subarray(offset, offset + limit)]
    .flatMap((number) => findFeature(map, number) ?? [])
    .map(({ number, kind, name, lat, lon }) => ({ number, kind, name, lat, lon }));

  return { rows, total: numbers.length };
}

function getDetails(
  map: StoredMap,
  hits: { number: number; km?: number }[],
): FeatureSearchResult["features"] {
  const features = hits.flatMap(({ number, km }) => {
    const detail = getFeatureDetail(map, number, MAX_PROPERTY_CHARACTERS);

    return detail ? [{ ...detail, km: km && Number(km.toFixed(3)) }] : [];
  });

  return takeWithin(features, MAX_RESULT_CHARACTERS);
}

export function findInBox(map: StoredMap, box: Box, { offset, limit }: PageRange): FeatureSearchResult {
  const numbers = getNumbersInBox(map, box);
  const hits = Array.from(numbers.subarray(offset, offset + limit), (number) => ({ number }));
  const features = getDetails(map, hits);
  const end = offset + features.length;

  return { mapId: map.id, total: numbers.length, features, nextOffset: end < numbers.length ? end : null };
}

export function findNear(
  map: StoredMap,
  { lat, lon }: LatLon,
  { offset, limit }: PageRange,
  withinKm?: number,
): FeatureSearchResult {
  const hits = findNearestFeatures(map, [lon, lat], { limit: offset + limit + 1, withinKm });
  const features = getDetails(map, hits.slice(offset, offset + limit));
  const end = offset + features.length;

  return { mapId: map.id, total: null, features, nextOffset: end < hits.length ? end : null };
}
