import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildLayers } from "../src/import/build-layers.ts";
import { closeDatabases } from "../src/readonly-db.ts";
import { getFeatureGeoJson } from "../src/store/features.ts";

/** The gazetteer is in `APP_DIR/data`. */
export const APP_DIR = path.join(import.meta.dirname, "..");

export const SEED = 20270102;

export const point = (lon, lat, properties = {}) => feature("Point", [lon, lat], properties);

export function feature(type, coordinates, properties = {}) {
  return { type: "Feature", properties, geometry: { type, coordinates } };
}

export const collection = (features) => ({ type: "FeatureCollection", features });

/** Creates a closed ring from alternating longitudes and latitudes. */
export function ring(...numbers) {
  const positions = numbers.flatMap((lon, index) => (index % 2 ? [] : [[lon, numbers[index + 1]]]));

  return [...positions, positions[0]];
}

/** Runs the import in-process and passes the layers to `callback`. Each has a `map` for store queries. */
export async function withLayers(createInput, options, callback) {
  const directory = mkdtempSync(path.join(realpathSync(tmpdir()), "oriel-layers-"));
  let built = [];

  try {
    built = await buildLayers(
      {
        input: createInput(directory),
        options,
        appDir: APP_DIR,
        outputDirectory: directory,
        maxLayerCount: 3,
      },
      { progress() {} },
    );

    return await callback(
      built.map((layer) => ({ ...layer, map: { layers: [{ ...layer, id: 1, offset: 0 }] } })),
    );
  } finally {
    closeDatabases(built.map(({ file }) => file));
    rmSync(directory, { recursive: true });
  }
}

/** Returns each layer's metadata with its stored features. */
const readLayerContents = (layers) =>
  layers.map(({ name, metadata, style, map }) => ({
    name,
    style,
    ...metadata,
    features: Array.from({ length: metadata.featureCount }, (_, index) =>
      JSON.parse(getFeatureGeoJson(map, index + 1)),
    ),
  }));

/** Imports files. `contents` maps each file name to its content. */
export function importFiles(contents, options = {}) {
  const createInput = (directory) => ({
    name: "Files",
    files: Object.entries(contents).map(([name, content]) => {
      writeFileSync(path.join(directory, name), content);

      return { name, file: path.join(directory, name) };
    }),
  });

  return withLayers(createInput, options, readLayerContents);
}

export const importFile = async (name, content, options?) =>
  (await importFiles({ [name]: content }, options))[0];

/** Imports an `input` with `places`, `rows` or `json`, and returns its first layer. */
export const importInput = async (input, options = {}) =>
  (await withLayers(() => input, options, readLayerContents))[0];

export const importFeatures = (features, options?) =>
  importInput({ json: JSON.stringify(collection(features)) }, options);
