import { deleteRecord, OrielError, transaction, type Context, type Db } from "@oriel/core";
import { lostAttempt } from "@oriel/core/background";
import { eq, sql } from "drizzle-orm";
import { existsSync } from "node:fs";
import { closeDatabases } from "../readonly-db.ts";
import { getLayerPath, listFilesOfMap } from "./layer-file.ts";
import { layers, maps, type LayerRow, type MapRow } from "./schema.ts";

export type Store = Pick<Context, "db" | "ids" | "dataDir">;

export interface Layer extends LayerRow {
  file: string;
  /** Set if the layer was ready and its file is gone. Its status is then `failed`. */
  isFileMissing?: true;
}

export interface StoredMap extends MapRow {
  /** The layers that are ready and not hidden, bottom first. */
  layers: Layer[];
  allLayers: Layer[];
}

function toLayer(row: LayerRow, dataDir: string): Layer {
  const layer = { ...row, file: getLayerPath(dataDir, row.mapId, row.id) };

  if (row.status === "ready" && !existsSync(layer.file)) {
    const hint = row.source
      ? "show_map with the mapId imports it again."
      : "Remove the layer and add its data again.";

    return {
      ...layer,
      status: "failed",
      error: `The layer's stored file is missing. ${hint}`,
      isFileMissing: true,
    };
  }

  const lostJobError = row.status === "loading" && lostAttempt(row.attempt, row.heartbeatAt);

  return lostJobError ? { ...layer, status: "failed", error: lostJobError.message } : layer;
}

/** Creates a map and returns its ID. An empty `title` is later replaced by the name of the first layer. */
export function createMap({ db, ids }: Store, title: string): string {
  return transaction(db, () => {
    const id = ids.issue("map");
    db.insert(maps).values({ id, title, createdAt: new Date().toISOString() }).run();

    return id;
  });
}

/** Returns map `mapId` with its layers. Throws unless it exists and belongs to the user. */
export function requireMap({ db, ids, dataDir }: Store, mapId: string): StoredMap {
  const map = db
    .select()
    .from(maps)
    .where(eq(maps.id, ids.require("map", mapId)))
    .get();
  if (!map) throw new OrielError("not_found", "This map has been deleted.");

  const rows = db.select().from(layers).where(eq(layers.mapId, map.id)).orderBy(layers.id).all();
  const allLayers = rows.map((row) => toLayer(row, dataDir));

  return {
    ...map,
    allLayers,
    layers: allLayers.filter(({ status, style }) => status === "ready" && !style.hidden),
  };
}

interface MapEntry {
  mapId: string;
  title: string;
  createdAt: string;
  bytes: number;
}

/** Lists the user's maps, newest first. */
export function listMaps({ db, ids }: Store): MapEntry[] {
  const bytes = sql<number>`total(${layers.bytes})`;
  const selectMap = db
    .select({ mapId: maps.id, title: maps.title, createdAt: maps.createdAt, bytes })
    .from(maps)
    .leftJoin(layers, eq(layers.mapId, maps.id))
    .where(eq(maps.id, sql.placeholder("id")))
    .groupBy(maps.id)
    .prepare();

  return ids
    .list("map")
    .flatMap((id) => selectMap.all({ id }))
    .reverse();
}

export function setMapTitle(db: Db, map: MapRow, title: string): void {
  db.update(maps).set({ title }).where(eq(maps.id, map.id)).run();
}

export function saveViewState(
  db: Db,
  map: MapRow,
  view: Partial<Pick<MapRow, "selection" | "viewport">>,
): void {
  db.update(maps).set(view).where(eq(maps.id, map.id)).run();
}

/** Deletes the user's map `mapId` with its layers, their files and its cached results. */
export function deleteMap(store: Store, mapId: string): StoredMap {
  const map = requireMap(store, mapId);

  deleteRecord(store, mapId, () => {
    const files = listFilesOfMap(store.dataDir, mapId);

    store.db.delete(layers).where(eq(layers.mapId, mapId)).run();
    store.db.delete(maps).where(eq(maps.id, mapId)).run();
    store.ids.release(mapId);
    closeDatabases(files);

    return { files };
  });

  return map;
}
