import { openGazetteer } from "../gazetteer/gazetteer.ts";
import { getFeatureName, toText } from "../properties/names.ts";
import type { ReadContext } from "../schemas/read-options.ts";
import { parseCoordinatePair } from "./degrees.ts";
import { PlaceMatcher } from "./place-matcher.ts";
import { toBatches, type FeatureSource, type SourceFeature } from "./source.ts";
import { findCoordinatePairs } from "./table/headings.ts";

/** A name, or an object with a name or coordinates whose other fields become its properties. */
export type PlaceInput = string | Record<string, unknown>;

/** Keys of fields that locate a place, most specific first. */
const ADDRESS_KEY_PATTERNS = [/^(place|location)$/i, /^(city|town)$/i, /^(state|province)$/i, /^country$/i];

/** Returns `[name, ...qualifiers]` from `fields`. `isTown` means that the name is from a city or town field. */
function getPlaceNames(fields: Record<string, unknown>): { names: string[]; isTown: boolean } {
  const texts = ADDRESS_KEY_PATTERNS.map((pattern) => {
    const key = Object.keys(fields).find((key) => pattern.test(key));

    return key === undefined ? "" : toText(fields[key]).trim();
  });

  // If a place or city field is set, the name field is only a label.
  const name = texts[0] || texts[1] ? "" : (getFeatureName(fields) ?? "");
  return { names: [name, ...texts].filter((text) => text !== ""), isTown: !texts[0] && Boolean(texts[1]) };
}

export function readPlaces(places: PlaceInput[], { appDir, placeKind, within }: ReadContext): FeatureSource {
  const matcher = new PlaceMatcher(openGazetteer(appDir), {
    kind: placeKind,
    within: within === undefined ? [] : [within],
  });
  let skipped = 0;

  function toSourceFeature(input: PlaceInput): SourceFeature | null {
    const fields = typeof input === "string" ? { name: input } : input;
    const [axes = []] = findCoordinatePairs(Object.keys(fields));
    const properties = Object.fromEntries(
      Object.entries(fields).filter(([key]) => !axes.some((axis) => axis === key)),
    );

    const rawCoordinates = axes.map((axis) => fields[axis]);
    const { names, isTown } = getPlaceNames(properties);
    const [name, ...qualifiers] = names;
    const coordinates = rawCoordinates.some((value) => value != null && value !== "")
      ? rawCoordinates
      : parseCoordinatePair(name ?? "");

    if (coordinates || name === undefined) return { geometry: { type: "Point", coordinates }, properties };

    const place = matcher.match(name, qualifiers, isTown);
    if (!place) skipped++;

    return place && matcher.createFeature(place, name, properties);
  }

  return {
    name: "Places",
    noun: "place",
    readBatches: () => toBatches(places.map(toSourceFeature)),
    getReport: () => matcher.extendReport({ skipped }),
  };
}
