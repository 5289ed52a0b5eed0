import type { Problem } from "@oriel/core/background";
import type { Column, Value } from "@oriel/tabular";
import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Origin, Provenance } from "../schemas/dataset.ts";
import type { Reading } from "@oriel/tabular/reading";
import type { ViewState } from "../schemas/query.ts";

/** A dataset has a file only once it is ready. Until then `columns` and `rowCount` are provisional. */
export const datasets = sqliteTable("datasets", {
  id: text().primaryKey(),
  /** A hash of the user, the name, the content and the parse options. */
  fingerprint: text().notNull().unique(),
  name: text().notNull(),
  status: text({ enum: ["loading", "ready"] }).notNull(),
  rowCount: integer("row_count").notNull(),
  columns: text({ mode: "json" }).$type<Column[]>().notNull(),
  notes: text({ mode: "json" }).$type<string[]>().notNull(),
  createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
});

/** The source of each dataset, so that it can be imported again with other parse options. */
export const sources = sqliteTable("sources", {
  datasetId: text("dataset_id")
    .primaryKey()
    .references(() => datasets.id, { onDelete: "cascade" }),
  parseOptions: text("reading", { mode: "json" }).$type<Reading>().notNull(),
  provenance: text({ mode: "json" }).$type<Provenance>(),
  origin: text({ mode: "json" }).$type<Origin>().notNull(),
});

/** The running and failed imports, which every server on the data directory can report. */
export const imports = sqliteTable("imports", {
  datasetId: text("dataset_id")
    .primaryKey()
    .references(() => datasets.id, { onDelete: "cascade" }),
  /** The ID of the attempt that has claimed the import. Any other attempt stops. */
  attempt: text().notNull().unique(),
  heartbeatAt: integer("beat_at", { mode: "timestamp_ms" }).notNull(),
  percent: integer().notNull().default(0),
  firstRows: text("first_rows", { mode: "json" }).$type<Value[][]>(),
  error: text("problem", { mode: "json" }).$type<Problem>(),
});

/** The last view state of each dataset. */
export const viewStates = sqliteTable("looks", {
  datasetId: text("dataset_id")
    .primaryKey()
    .references(() => datasets.id, { onDelete: "cascade" }),
  user: text().notNull(),
  viewState: text("look", { mode: "json" }).$type<ViewState>().notNull(),
  savedAt: integer("saved_at", { mode: "timestamp_ms" }).notNull(),
});
