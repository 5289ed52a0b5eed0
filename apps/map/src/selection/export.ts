import { OrielError, type Context, type SavedFile } from "@oriel/core";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { EXPORT_SCOPES, type ExportScope } from "../schemas/selection.ts";
import { getFeatureGeoJson } from "../store/features.ts";
import type { StoredMap } from "../store/maps.ts";
import { getNumbersInBox } from "./find.ts";
import { getPicks } from "./selection.ts";

const CHUNK_CHARACTERS = 65_536;

function* serializeFeatures(map: StoredMap, scope: ExportScope): Generator<string> {
  const { feature, point, box } = getPicks(map);

  if (scope === "feature" && feature !== undefined) {
    yield getFeatureGeoJson(map, feature);
  } else if (scope === "point" && point) {
    const geometry = { type: "Point", coordinates: [point.lon, point.lat] };

    yield JSON.stringify({ type: "Feature", properties: {}, geometry });
  } else if (scope === "box" && box) {
    for (const number of getNumbersInBox(map, box)) yield getFeatureGeoJson(map, number);
  } else if (scope === "all") {
    for (const { offset, metadata } of map.layers) {
      for (let number = 1; number <= metadata.featureCount; number++)
        yield getFeatureGeoJson(map, offset + number);
    }
  }
}

/** Saves a FeatureCollection with one feature per line. `requestedScope` defaults to the narrowest pick. */
export async function exportGeoJson(
  map: StoredMap,
  requestedScope: ExportScope | undefined,
  { files, signal }: Pick<Context, "files" | "signal">,
): Promise<{ file: SavedFile; featureCount: number }> {
  const picks = getPicks(map);
  const scope = (requestedScope ? [requestedScope] : EXPORT_SCOPES).find((name) =>
    name === "all" ? requestedScope : picks[name],
  );

  if (!scope) {
    throw new OrielError(
      "invalid",
      `No ${requestedScope ?? "feature, point or box"} is picked. Set \`scope\` to "all" for the whole map.`,
    );
  }

  let featureCount = 0;

  function* createChunks(features: Iterable<string>): Generator<string> {
    let chunk = '{"type":"FeatureCollection","features":[';

    for (const feature of features) {
      chunk += `${featureCount++ === 0 ? "" : ","}\n${feature}`;
      if (chunk.length < CHUNK_CHARACTERS) continue;

      yield chunk;
      chunk = "";
    }

    yield `${chunk}\n]}\n`;
  }

  const name = `${map.title}${scope === "all" ? "" : " selection"}.geojson`;
  const file = await files.save(name, (path) =>
    pipeline(createChunks(serializeFeatures(map, scope)), createWriteStream(path, { flush: true }), {
      signal,
    }),
  );

  return { file, featureCount };
}
