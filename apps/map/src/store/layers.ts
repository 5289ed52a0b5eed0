import { deleteRecord, OrielError, transaction, type Db } from "@oriel/core";
import { lostAttempt, newAttempt } from "@oriel/core/background";
import { and, count, eq, sql, type SQL } from "drizzle-orm";
import { existsSync, renameSync } from "node:fs";
import { MAX_LAYERS } from "../limits.ts";
import { closeDatabases } from "../readonly-db.ts";
import { EMPTY_METADATA } from "../schemas/layer-metadata.ts";
import { getDefaultColor } from "../schemas/style.ts";
import { getLayerPath } from "./layer-file.ts";
import { requireMap, type Layer, type Store, type StoredMap } from "./maps.ts";
import { layers, maps, type LayerRow } from "./schema.ts";

/** A completely built layer. `file` is its path in the staging directory. */
export type FinishedLayer = Pick<Layer, "name" | "file" | "bytes" | "metadata" | "style" | "legend"> &
  Partial<Pick<Layer, "source">>;

const matchLayer = ({ mapId, id }: LayerRow): SQL | undefined =>
  and(eq(layers.mapId, mapId), eq(layers.id, id));
const matchLoadingLayer = (layer: LayerRow): SQL | undefined =>
  and(matchLayer(layer), eq(layers.status, "loading"));

function assertLayerLimit(layerCount: number): void {
  if (layerCount <= MAX_LAYERS) return;

  throw new OrielError("too_large", `A map holds at most ${MAX_LAYERS} layers. Remove one first.`);
}

/** A store that is older than the files would otherwise reuse an ID, and overwrite that layer's file. */
function getNextLayerId(dataDir: string, mapId: string, lastLayerId: number): number {
  let id = lastLayerId + 1;
  while (existsSync(getLayerPath(dataDir, mapId, id))) id++;

  return id;
}

/** Adds an empty layer with status `loading` on top of map `mapId`. */
export function startLayer(store: Store, mapId: string, name: string): Layer {
  const { db, dataDir } = store;

  return transaction(db, () => {
    const { lastLayer, allLayers } = requireMap(store, mapId);
    const id = getNextLayerId(dataDir, mapId, lastLayer);
    const empty = {
      metadata: EMPTY_METADATA,
      style: { color: getDefaultColor(id) },
      legend: { color: null, size: null },
    };

    assertLayerLimit(allLayers.length + 1);
    db.update(maps).set({ lastLayer: id }).where(eq(maps.id, mapId)).run();

    const row = db
      .insert(layers)
      .values({
        mapId,
        id,
        name,
        status: "loading",
        attempt: newAttempt(),
        heartbeatAt: Date.now(),
        ...empty,
      })
      .returning()
      .get();

    return { ...row, file: getLayerPath(dataDir, mapId, id) };
  });
}

/** Records the import's heartbeat and `percent`. Returns false if `layer` is no longer loading. */
export function recordHeartbeat(db: Db, layer: LayerRow, percent: number): boolean {
  return (
    db.update(layers).set({ percent, heartbeatAt: Date.now() }).where(matchLoadingLayer(layer)).run()
      .changes > 0
  );
}

export function failLayer(db: Db, layer: LayerRow, error: string): void {
  db.update(layers).set({ status: "failed", error }).where(matchLoadingLayer(layer)).run();
}

/** Marks every user's imports whose process has died as failed, and deletes a file that one did not commit. */
export function failInterruptedImports(store: Store): void {
  const { db, dataDir } = store;

  transaction(db, () => {
    for (const layer of db.select().from(layers).where(eq(layers.status, "loading")).all()) {
      const lostJobError = lostAttempt(layer.attempt, layer.heartbeatAt);
      if (!lostJobError) continue;

      deleteRecord(store, layer.mapId, () => {
        failLayer(db, layer, lostJobError.message);

        return { files: [getLayerPath(dataDir, layer.mapId, layer.id)] };
      });
    }
  });
}

export function hasLayer(db: Db, layer: LayerRow): boolean {
  return db.select({ id: layers.id }).from(layers).where(matchLayer(layer)).get() !== undefined;
}

/** Whether any layer was imported from `sourcePath`. */
export function isSourceInUse(db: Db, sourcePath: string): boolean {
  const isMatch = sql`${layers.source} ->> 'path' = ${sourcePath}`;

  return db.select({ id: layers.id }).from(layers).where(isMatch).get() !== undefined;
}

/**
 * Atomically replaces the `loading` layer with the `built` layers, and assigns them the map's next feature numbers.
 * Does nothing if `loading` has been removed.
 */
export function finishLayers<Built extends { bytes: number }>(
  { db, ids, dataDir }: Store,
  loading: LayerRow,
  built: Built[],
  finish: (built: Built, id: number) => FinishedLayer,
): void {
  const { mapId, heartbeatAt } = loading;

  transaction(db, () => {
    const map = db.select().from(maps).where(eq(maps.id, mapId)).get();
    if (!map || db.delete(layers).where(matchLoadingLayer(loading)).run().changes === 0) return;

    const otherLayers = db.select({ count: count() }).from(layers).where(eq(layers.mapId, mapId)).get();
    assertLayerLimit((otherLayers?.count ?? 0) + built.length);

    // Charge before moving any file, so that a quota error leaves all files in the staging directory.
    ids.charge(
      mapId,
      built.reduce((sum, { bytes }) => sum + bytes, 0),
    );

    let { lastLayer, lastFeature, title } = map;

    for (const [index, builtLayer] of built.entries()) {
      const id = index === 0 ? loading.id : (lastLayer = getNextLayerId(dataDir, mapId, lastLayer));
      const { file, ...row } = finish(builtLayer, id);

      renameSync(file, getLayerPath(dataDir, mapId, id));
      db.insert(layers)
        .values({ ...row, mapId, id, status: "ready", percent: 100, heartbeatAt, offset: lastFeature })
        .run();

      lastFeature += row.metadata.featureCount;
      title ||= built.length === 1 ? row.name : loading.name;
    }

    db.update(maps).set({ lastLayer, lastFeature, title }).where(eq(maps.id, mapId)).run();
  });
}

export function updateLayer(
  db: Db,
  layer: LayerRow,
  changes: Pick<LayerRow, "name" | "style" | "legend">,
): void {
  db.update(layers).set(changes).where(matchLayer(layer)).run();
}

/** Returns layer `layerId`, which is optional if the map has exactly one layer. Throws if there is no such layer. */
export function requireLayer({ allLayers }: StoredMap, layerId: number | undefined): Layer {
  const candidates = layerId === undefined ? allLayers : allLayers.filter(({ id }) => id === layerId);
  if (candidates.length === 1 && candidates[0]) return candidates[0];

  const ids = allLayers.map(({ id }) => id).join(", ");
  throw new OrielError("not_found", ids ? `Set \`layerId\` to one of: ${ids}.` : "The map has no layers.");
}

/** Deletes `layer` with its file and its map's cached results, which list its features. */
export function removeLayer(store: Store, layer: Layer): void {
  deleteRecord(store, layer.mapId, () => {
    const removed = store.db.delete(layers).where(matchLayer(layer)).returning({ bytes: layers.bytes }).get();

    if (removed) store.ids.charge(layer.mapId, -removed.bytes);
    closeDatabases([layer.file]);

    return { files: [layer.file] };
  });
}
