import { takeWithin } from "@oriel/core";
import { normalizeName, toText } from "../properties/names.ts";
import { MAX_VALUE_LENGTH, type FeatureDetail } from "../schemas/selection.ts";
import { findFeature } from "../store/features.ts";
import type { StoredMap } from "../store/maps.ts";

/** Returns feature `number` with as many properties as fit in `maxCharacters`, with their values as text. */
export function getFeatureDetail(
  map: StoredMap,
  number: number,
  maxCharacters: number,
): FeatureDetail | undefined {
  const feature = findFeature(map, number);
  if (!feature) return undefined;

  const maxValueLength = Math.min(MAX_VALUE_LENGTH, maxCharacters / 5);
  const allProperties = Object.entries(feature.properties).map(([key, value]) => {
    const text = toText(value);

    return {
      name: normalizeName(key),
      value: text.length > maxValueLength ? `${text.slice(0, maxValueLength - 1)}…` : text,
    };
  });
  const properties = takeWithin(allProperties, maxCharacters);

  return { ...feature, properties, omittedProperties: allProperties.length - properties.length };
}
