import { OrielError, transaction, type Context } from "@oriel/core";
import { type RunningImport, waitForImport } from "@oriel/core/background";
import { isDeepStrictEqual } from "node:util";
import { resolveCategories } from "../import/categories.ts";
import { countDataSources, createImportInput } from "../import/input.ts";
import { reimportMissingLayers } from "../import/reimport.ts";
import { startLayerImport, type ImportRequest } from "../import/run-import.ts";
import { normalizeName } from "../properties/names.ts";
import type { LayerData } from "../schemas/layer-data.ts";
import type { MapSummary } from "../schemas/map.ts";
import type { StyleChange } from "../schemas/style.ts";
import { readProfiles } from "../store/features.ts";
import {
  failInterruptedImports,
  removeLayer,
  requireLayer,
  startLayer,
  updateLayer,
} from "../store/layers.ts";
import { createMap, deleteMap, requireMap, setMapTitle, type Layer } from "../store/maps.ts";
import { applyStyleChange } from "../style/legend.ts";
import { deleteLayerAndUploads } from "./delete.ts";
import { summarizeMap } from "./summary.ts";

/** How long a call waits for an import before it returns the status `loading`. */
const IMPORT_WAIT_MS = 4000;

type LayerRequest = LayerData & ImportRequest;

/** Imports into `target.mapId`, or into a new map. A failure or cancellation before the call returns is rolled back. */
async function importLayer(
  context: Context,
  target: { mapId?: string; title?: string },
  request: LayerRequest,
): Promise<MapSummary> {
  const input = await createImportInput(request, context.files);
  const name = normalizeName(request.layerName ?? ("name" in input ? input.name : "")) || "Layer";

  failInterruptedImports(context);

  const layer = transaction(context.db, () =>
    startLayer(context, target.mapId ?? createMap(context, normalizeName(target.title ?? "")), name),
  );

  let runningImport: RunningImport | undefined;

  try {
    runningImport = startLayerImport(context, layer, input, request);

    // A failure after the call has returned is recorded on the layer.
    await waitForImport(context, IMPORT_WAIT_MS, runningImport.checkDone);
  } catch (error) {
    runningImport?.cancel();

    if (target.mapId === undefined) deleteMap(context, layer.mapId);
    else removeLayer(context, layer);

    throw error;
  }

  return summarizeMap(requireMap(context, layer.mapId));
}

/** Returns the summary of `mapId` once it has loaded, or after `IMPORT_WAIT_MS`. */
async function waitForMap(context: Context, mapId: string): Promise<MapSummary> {
  const reimportErrors = await reimportMissingLayers(context, mapId);

  await waitForImport(context, IMPORT_WAIT_MS, () =>
    requireMap(context, mapId).allLayers.every(({ status }) => status !== "loading"),
  );

  const map = requireMap(context, mapId);
  for (const layer of map.allLayers) layer.error = reimportErrors.get(layer.id) ?? layer.error;

  const errors = map.allLayers.flatMap(({ error }) => error ?? []);
  if (errors.length > 0 && errors.length === map.allLayers.length)
    throw new OrielError("invalid", errors.join(" "));

  return summarizeMap(map);
}

export function showMap(
  request: LayerRequest & { mapId?: string; title?: string },
  context: Context,
): Promise<MapSummary> {
  const { mapId, title } = request;

  if (countDataSources(request) + Number(mapId !== undefined) !== 1) {
    throw new OrielError(
      "invalid",
      "Give exactly one of `path`, `places`, `rows`, `geojson` and `mapId`. To add data to a map, use add_layer.",
    );
  }

  if (mapId === undefined) return importLayer(context, { title }, request);
  if (title !== undefined) setMapTitle(context.db, requireMap(context, mapId), normalizeName(title));

  return waitForMap(context, mapId);
}

export function addLayer(request: LayerRequest & { mapId: string }, context: Context): Promise<MapSummary> {
  if (countDataSources(request) !== 1) {
    throw new OrielError("invalid", "Give exactly one of `path`, `places`, `rows` and `geojson`.");
  }

  return importLayer(context, { mapId: requireMap(context, request.mapId).id }, request);
}

interface LayerReference {
  mapId: string;
  layerId?: number;
}

function requireReadyLayer(context: Context, { mapId, layerId }: LayerReference): Layer {
  const layer = requireLayer(requireMap(context, mapId), layerId);
  if (layer.status === "ready") return layer;

  throw new OrielError("conflict", layer.error ?? "The layer is still loading. Wait for it with show_map.");
}

export async function styleLayer(
  request: LayerReference & StyleChange & { layerName?: string },
  context: Context,
): Promise<MapSummary> {
  const layer = requireReadyLayer(context, request);
  const name = normalizeName(request.layerName ?? "") || layer.name;
  const updated = applyStyleChange(
    layer.style,
    request,
    readProfiles(layer.file),
    layer.metadata.featureCount,
  );
  const legend = await resolveCategories(updated.legend, layer, context);

  // `resolveCategories` holds no lock, so retry if another call changed the layer meanwhile.
  const isSaved = transaction(context.db, () => {
    if (!isDeepStrictEqual(requireReadyLayer(context, request), layer)) return false;

    updateLayer(context.db, layer, { name, style: updated.style, legend });
    return true;
  });

  return isSaved ? summarizeMap(requireMap(context, request.mapId)) : styleLayer(request, context);
}

export function removeMapLayer({ mapId, layerId }: LayerReference, context: Context): MapSummary {
  deleteLayerAndUploads(context, requireLayer(requireMap(context, mapId), layerId));

  return summarizeMap(requireMap(context, mapId));
}
