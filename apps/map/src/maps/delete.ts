import { deleteRecord, type CleanupContext } from "@oriel/core";
import path from "node:path";
import { SHAPEFILE_EXTENSIONS } from "../import/input.ts";
import { isSourceInUse, removeLayer } from "../store/layers.ts";
import { deleteMap, type Layer } from "../store/maps.ts";

/** The paths that `deletedLayers` were read from and that no remaining layer uses, with a shapefile's sidecars. */
function getUnusedSourcePaths(store: CleanupContext, deletedLayers: Layer[]): string[] {
  return deletedLayers
    .flatMap(({ source }) => (source && !isSourceInUse(store.db, source.path) ? source.path : []))
    .flatMap((sourcePath) => [sourcePath, ...getSidecarPaths(sourcePath)]);
}

function getSidecarPaths(sourcePath: string): string[] {
  const extension = path.extname(sourcePath);
  if (!SHAPEFILE_EXTENSIONS.includes(extension.toLowerCase())) return [];

  const stem = sourcePath.slice(0, -extension.length);

  return SHAPEFILE_EXTENSIONS.flatMap((sidecar) => [stem + sidecar, stem + sidecar.toUpperCase()]);
}

/** Deletes the user's map `mapId`, and the uploads that only it was imported from. */
export function deleteMapAndUploads(store: CleanupContext, mapId: string): void {
  deleteRecord(store, mapId, () => ({
    sourcePaths: getUnusedSourcePaths(store, deleteMap(store, mapId).allLayers),
  }));
}

/** Deletes `layer`, and the uploads that only it was imported from. */
export function deleteLayerAndUploads(store: CleanupContext, layer: Layer): void {
  deleteRecord(store, layer.mapId, () => {
    removeLayer(store, layer);

    return { sourcePaths: getUnusedSourcePaths(store, [layer]) };
  });
}
