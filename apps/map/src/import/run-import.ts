import { assertFilesUnchanged, OrielError, type Context } from "@oriel/core";
import { inThread, type RunningImport, startImport } from "@oriel/core/background";
import { MAX_LAYERS } from "../limits.ts";
import { normalizeName } from "../properties/names.ts";
import { ReadOptions } from "../schemas/read-options.ts";
import { getDefaultColor, type Legend, type StyleChange } from "../schemas/style.ts";
import { getLayersDirectory } from "../store/layer-file.ts";
import { failLayer, finishLayers, recordHeartbeat, type FinishedLayer } from "../store/layers.ts";
import { requireMap, type Layer } from "../store/maps.ts";
import { applyStyleChange } from "../style/legend.ts";
import type { buildLayers, ImportInput } from "./build-layers.ts";
import { resolveCategories } from "./categories.ts";
import { getInputVersions, hashVersions } from "./input.ts";
import type { BuiltLayer } from "./layer-builder.ts";

export interface ImportRequest extends ReadOptions {
  path?: string;
  layerName?: string;
  style?: StyleChange;
}

/** Applies the requested style. An invalid one does not fail the import: the layer gets the default style and a note. */
function applyInitialStyle(
  built: BuiltLayer,
  id: number,
  { style: requestedStyle = {}, valueColumn }: ImportRequest,
): FinishedLayer {
  const { name, file, bytes, metadata, profiles } = built;
  const defaultStyle = { color: getDefaultColor(id) };

  const isPoints = metadata.kinds.point === metadata.featureCount;
  const suggested = built.style ?? { colorBy: valueColumn, sizeBy: isPoints ? valueColumn : undefined };
  const change = { ...suggested, ...(requestedStyle.color && { colorBy: null }), ...requestedStyle };

  try {
    return {
      name,
      file,
      bytes,
      metadata,
      ...applyStyleChange(
        defaultStyle,
        metadata.featureCount > 0 ? change : {},
        profiles,
        metadata.featureCount,
      ),
    };
  } catch (error) {
    if (!(error instanceof OrielError)) throw error;

    const notes = [`Not styled as requested. ${error.message} style_layer can try again.`, ...metadata.notes];
    return {
      name,
      file,
      bytes,
      metadata: { ...metadata, notes },
      style: defaultStyle,
      legend: { color: null, size: null },
    };
  }
}

/**
 * Imports `input` into the loading `layer`, which may become several layers, atomically. It continues after the tool
 * call has returned, and stops when it is cancelled or any process removes `layer`.
 */
export function startLayerImport(
  context: Context,
  layer: Layer,
  input: ImportInput,
  request: ImportRequest,
): RunningImport {
  const { db, appDir, dataDir } = context;
  const maxLayerCount = MAX_LAYERS + 1 - requireMap(context, layer.mapId).allLayers.length;
  const options = ReadOptions.parse(request);
  const versions = getInputVersions(input);

  return startImport(context, {
    attempt: layer.attempt,
    id: layer.mapId,
    folder: getLayersDirectory(dataDir),

    async build(outputDirectory, workerOptions) {
      const built = await inThread<typeof buildLayers>(
        "import",
        { input, options, appDir, outputDirectory, maxLayerCount },
        workerOptions,
      ).finally(() => assertFilesUnchanged(versions));

      const layers: (BuiltLayer & { legend: Legend })[] = [];

      // The legend does not depend on the layer ID, which is assigned only in `publish`.
      for (const builtLayer of built)
        layers.push({
          ...builtLayer,
          legend: await resolveCategories(
            applyInitialStyle(builtLayer, layer.id, request).legend,
            builtLayer,
            workerOptions,
          ),
        });

      return layers;
    },

    beat: (percent) => recordHeartbeat(db, layer, percent),

    publish(built) {
      const requestedName = built.length === 1 ? normalizeName(request.layerName ?? "") : "";
      const { path } = request;
      const source = { options, maxLayerCount, versionHash: hashVersions(versions) };

      finishLayers(context, layer, built, (builtLayer, id) => ({
        ...applyInitialStyle({ ...builtLayer, name: requestedName || builtLayer.name }, id, request),
        legend: builtLayer.legend,
        source: path === undefined ? null : { ...source, path, index: built.indexOf(builtLayer) },
      }));
    },

    fail: ({ message }) => failLayer(db, layer, message),
  });
}
