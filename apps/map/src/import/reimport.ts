import { assertFilesUnchanged, OrielError, type Context } from "@oriel/core";
import { inThread, rebuildFile } from "@oriel/core/background";
import { renameSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { hasLayer } from "../store/layers.ts";
import { requireMap, type Layer } from "../store/maps.ts";
import type { LayerSource } from "../store/schema.ts";
import type { buildLayers } from "./build-layers.ts";
import { createImportInput, getInputVersions, hashVersions } from "./input.ts";

async function reimportLayer(context: Context, layer: Layer, source: LayerSource): Promise<void> {
  const { options, maxLayerCount, index } = source;
  const { appDir } = context;
  const input = await createImportInput({ path: source.path }, context.files);
  const versions = getInputVersions(input);

  if (hashVersions(versions) !== source.versionHash) {
    throw new OrielError("conflict", "Its source has changed since it was imported.");
  }

  await rebuildFile(context, {
    id: layer.mapId,
    file: layer.file,
    build: (outputDirectory, workerOptions) =>
      inThread<typeof buildLayers>(
        "import",
        { input, options, appDir, outputDirectory, maxLayerCount },
        workerOptions,
      ).finally(() => assertFilesUnchanged(versions)),
    beat: () => hasLayer(context.db, layer),

    publish(built) {
      const rebuilt = built[index];

      // The map's feature numbers depend on the counts, which another release may compute differently.
      if (!rebuilt || !isDeepStrictEqual(rebuilt.metadata.kinds, layer.metadata.kinds)) {
        throw new OrielError("conflict", "Its source now gives different features.");
      }

      renameSync(rebuilt.file, layer.file);
    },
  });
}

/** Imports each layer whose file is missing again from its source. Returns an error message by ID for each that fails. */
export async function reimportMissingLayers(context: Context, mapId: string): Promise<Map<number, string>> {
  const errors = new Map<number, string>();

  for (const layer of requireMap(context, mapId).allLayers) {
    if (!layer.isFileMissing || !layer.source) continue;

    try {
      await reimportLayer(context, layer, layer.source);
    } catch (error) {
      if (!(error instanceof OrielError)) throw error;

      errors.set(
        layer.id,
        `The layer's stored file is missing, and has not been imported again. ${error.message}`,
      );
    }
  }

  return errors;
}
