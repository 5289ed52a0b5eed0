import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { LayerMetadata } from "../schemas/map.ts";
import type { ReadOptions } from "../schemas/read-options.ts";
import type { Legend, Style } from "../schemas/style.ts";

/** What is needed to import a layer again. */
export interface LayerSource {
  /** The `path` argument of the import. */
  path: string;
  options: ReadOptions;
  /** With more sources than this, the import merged them into one layer. */
  maxLayerCount: number;
  /** The layer's index among those that the import built. */
  index: number;
  /** A hash of the versions of the files that were read. */
  versionHash: string;
}

export const maps = sqliteTable("maps", {
  id: text("id").primaryKey(),
  title: text("title").notNull(),
  createdAt: text("created_at").notNull(),
  /** The last layer ID and feature number that were assigned. Neither is reused within a map. */
  lastLayer: integer("last_layer").notNull().default(0),
  lastFeature: integer("last_feature").notNull().default(0),
  /** The user's picks and last viewport. */
  selection: text("selection", { mode: "json" }),
  viewport: text("viewport", { mode: "json" }),
});

/** A layer's features are in a separate file: see `layer-file.ts`. */
export const layers = sqliteTable(
  "layers",
  {
    mapId: text("map_id")
      .notNull()
      .references(() => maps.id, { onDelete: "cascade" }),
    id: integer("id").notNull(),
    name: text("name").notNull(),
    status: text("status", { enum: ["loading", "ready", "failed"] }).notNull(),
    percent: integer("percent").notNull().default(0),
    /** The error message of a failed import. */
    error: text("error"),
    /** Identifies the import job and its process while the layer is loading. */
    attempt: text("attempt").notNull().default(""),
    /** The last heartbeat of the import, as a Unix timestamp in milliseconds. */
    heartbeatAt: integer("seen_at").notNull(),
    /** A feature's number on the map is `offset` plus its number in the layer file. */
    offset: integer("offset").notNull().default(0),
    /** The size of the layer file, which counts against the user's storage quota. */
    bytes: integer("bytes").notNull().default(0),
    metadata: text("facts", { mode: "json" }).$type<LayerMetadata>().notNull(),
    style: text("style", { mode: "json" }).$type<Style>().notNull(),
    legend: text("legend", { mode: "json" }).$type<Legend>().notNull(),
    /** Null unless the layer was imported from a path. */
    source: text("source", { mode: "json" }).$type<LayerSource>(),
  },
  (table) => [primaryKey({ columns: [table.mapId, table.id] })],
);

/** Cached geocoder responses, keyed by a hash of the user and the query. */
export const geocoderCache = sqliteTable("address_answers", {
  key: text("key").primaryKey(),
  response: text("answer").notNull(),
  requestedAt: integer("asked_at").notNull(),
});

/** A single row with the earliest time at which any process may send the next geocoder request. */
export const geocoderLock = sqliteTable("address_turn", {
  id: integer("id").primaryKey(),
  availableAt: integer("free_at").notNull(),
});

export type MapRow = typeof maps.$inferSelect;
export type LayerRow = typeof layers.$inferSelect;
