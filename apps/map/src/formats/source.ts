import type { LayerMetadata } from "../schemas/map.ts";
import type { StyleChange } from "../schemas/style.ts";

/** A feature as a reader produced it. `geometry` is unvalidated GeoJSON. */
export interface SourceFeature {
  geometry: unknown;
  properties: Record<string, unknown>;
  /** The geometry is from the gazetteer, so it is in WGS 84 regardless of the source's coordinate system. */
  lookedUp?: boolean;
}

/** The metadata that a reader collects while reading. */
export interface SourceReport extends Partial<
  Pick<
    LayerMetadata,
    | "notes"
    | "skipped"
    | "unresolved"
    | "unresolvedCount"
    | "ambiguous"
    | "ambiguousCount"
    | "totals"
    | "credits"
  >
> {
  /** The default style for the data. */
  style?: StyleChange;
  /** Columns with an ambiguous number or date format. */
  ambiguousColumns?: string[];
}

/** Null is an entry that the reader skipped and counts in its own report. */
export type FeatureBatch = (SourceFeature | null)[];

/** The common interface of all format readers. */
export interface FeatureSource {
  name: string;
  /** The coordinate system that the file declares, as a code or as WKT. */
  declaredCrs?: string;
  /** The word for one entry in messages. The default is "feature". */
  noun?: string;
  readBatches(): AsyncIterable<FeatureBatch> | Iterable<FeatureBatch>;
  /** Complete only after `readBatches` is exhausted. */
  getReport?(): SourceReport;
}

const BATCH_SIZE = 1000;

export function* toBatches<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];

  for (const item of items) {
    if (batch.push(item) < BATCH_SIZE) continue;

    yield batch;
    batch = [];
  }

  yield batch;
}
