import { type Context, OrielError, quoted, transaction } from "@oriel/core";
import { eq } from "drizzle-orm";
import { getDatasetPath } from "./dataset-files.ts";
import { findImport } from "./imports.ts";
import { datasets, sources } from "./schema.ts";

export type Dataset = typeof datasets.$inferSelect;
export type DatasetWithProgress = Dataset & { percent: number };
export type Source = typeof sources.$inferSelect;

type Store = Pick<Context, "db" | "ids">;

export const DATASET_PREFIX = "ds";

/** Returns the user's dataset `id`, whatever its status. Throws if there is none. */
export function findDataset({ db, ids }: Store, id: string): Dataset {
  ids.require(DATASET_PREFIX, id);

  const dataset = db.select().from(datasets).where(eq(datasets.id, id)).get();
  if (!dataset) throw new OrielError("not_found", "This table has been deleted.");

  return dataset;
}

/** Returns the user's dataset `id` with the `percent` of its import. Throws the import's error if it failed. */
export function getDatasetWithProgress(store: Store, id: string): DatasetWithProgress {
  const [dataset, { percent = 100, error } = {}] = store.db.transaction(
    () => [findDataset(store, id), findImport(store, id)] as const,
  );
  if (error) throw new OrielError(error.code, error.message);

  return { ...dataset, percent };
}

/** Returns the user's dataset `id`. Throws unless it is ready. */
export function requireDataset(store: Store, id: string): Dataset {
  const stored = findDataset(store, id);
  if (stored.status === "ready") return stored;

  const { percent, ...dataset } = getDatasetWithProgress(store, id);
  if (dataset.status === "ready") return dataset;

  throw new OrielError(
    "unavailable",
    `${quoted(dataset.name)} is still loading (${percent}%). Try again shortly.`,
  );
}

export function getSource(store: Store, id: string): Source {
  const source = store.db
    .select()
    .from(sources)
    .where(eq(sources.datasetId, findDataset(store, id).id))
    .get();
  if (!source) throw new Error(`The dataset ${id} has no source.`);

  return source;
}

/** Returns the source of dataset `id` without `origin`, which can be megabytes of rows. Does not check ownership. */
export function getParseDetails({ db }: Store, id: string): Pick<Source, "parseOptions" | "provenance"> {
  const { parseOptions, provenance } = sources;
  const details = db
    .select({ parseOptions, provenance })
    .from(sources)
    .where(eq(sources.datasetId, id))
    .get();
  if (!details) throw new Error(`The dataset ${id} has no source.`);

  return details;
}

/** Returns the dataset with `fingerprint`, or creates it with the status `loading`. Either way it stores `source`. */
export function findOrCreateDataset(
  { db, ids }: Store,
  { name, fingerprint }: Pick<Dataset, "name" | "fingerprint">,
  source: Pick<Source, "origin" | "parseOptions">,
): Dataset {
  const defaults = { status: "loading" as const, rowCount: 0, columns: [], notes: [], createdAt: new Date() };

  const dataset =
    db.select().from(datasets).where(eq(datasets.fingerprint, fingerprint)).get() ??
    db
      .insert(datasets)
      .values({ ...defaults, id: ids.issue(DATASET_PREFIX), name, fingerprint })
      .returning()
      .get();

  // The same content may have been imported from another path. The latest path is the most likely to still exist.
  db.insert(sources)
    .values({ ...source, datasetId: dataset.id })
    .onConflictDoUpdate({ target: sources.datasetId, set: source })
    .run();

  return dataset;
}

export function updateDataset(
  { db }: Store,
  id: string,
  { provenance, ...changes }: Partial<Dataset & Pick<Source, "provenance">>,
): void {
  db.update(datasets).set(changes).where(eq(datasets.id, id)).run();
  if (provenance) db.update(sources).set({ provenance }).where(eq(sources.datasetId, id)).run();
}

/** Charges `fileBytes` and the size of the stored `origin` to the user's quota. Throws if that exceeds it. */
export function chargeDataset(store: Store, id: string, fileBytes: number): void {
  store.ids.charge(id, fileBytes + Buffer.byteLength(JSON.stringify(getSource(store, id).origin)));
}

/** Clears the preview and inline rows of dataset `id`. A source path stays, for a retry with other parse options. */
export function clearFailedDataset(store: Store, id: string): void {
  updateDataset(store, id, { rowCount: 0, columns: [] });
  if (!("rows" in getSource(store, id).origin)) return;

  store.db
    .update(sources)
    .set({ origin: { rows: [] } })
    .where(eq(sources.datasetId, id))
    .run();
}

/** Deletes dataset `id` without checking ownership. For a user request, call `findDataset` first. */
export function deleteDatasetRow({ db, ids }: Store, id: string): void {
  transaction(db, () => {
    db.delete(datasets).where(eq(datasets.id, id)).run();
    ids.release(id, { anyOwner: true });
  });
}

/** Returns the file of every ready dataset, for all users. */
export function listDatasetFiles({ db, dataDir }: Pick<Context, "db" | "dataDir">): string[] {
  const rows = db.select({ id: datasets.id }).from(datasets).where(eq(datasets.status, "ready")).all();

  return rows.map(({ id }) => getDatasetPath(dataDir, id));
}

/** Whether any user has a dataset `id`. */
export function hasDataset({ db }: Store, id: string): boolean {
  return db.select({ id: datasets.id }).from(datasets).where(eq(datasets.id, id)).get() !== undefined;
}

/** Whether a dataset whose import has not failed was made from `origin`. */
export function isSourceInUse(store: Store, origin: Source["origin"]): boolean {
  const matches = store.db
    .select({ id: sources.datasetId })
    .from(sources)
    .where(eq(sources.origin, origin))
    .all();

  return matches.some(({ id }) => !findImport(store, id)?.error);
}
