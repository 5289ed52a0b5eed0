import Sqlite from "better-sqlite3";
import { closeSync, fsyncSync, openSync, statSync } from "node:fs";
import type { Bbox } from "../geometry/bbox.ts";
import type { Position } from "../geometry/parts.ts";
import type { GeometryKind } from "../schemas/map.ts";
import type { ColumnProfile } from "../style/profiles.ts";
import { BlockWriter } from "./feature-blocks.ts";
import { LAYER_INDEXES, LAYER_SCHEMA, type DotRow, type ShapeRow } from "./layer-file.ts";
import { PointTileBuilder } from "./point-tiles.ts";

const ROWS_PER_INSERT = 50;

export interface NewFeature {
  kind: GeometryKind;
  name: string | null;
  anchor: Position;
  properties: Record<string, unknown>;
  /** Omitted for a 2D point, which `anchor` fully describes. */
  outline?: { bbox: Bbox; geometry: unknown };
}

/** Inserts `ROWS_PER_INSERT` rows per statement, which halves the time for a million rows. */
class BatchInserter {
  readonly #prepare: (rowCount: number) => Sqlite.Statement;
  readonly #columnCount: number;
  #batchStatement?: Sqlite.Statement;
  #values: unknown[] = [];

  constructor(sqlite: Sqlite.Database, table: string, columns: string[]) {
    const row = `(${columns.map(() => "?").join()})`;

    this.#columnCount = columns.length;
    this.#prepare = (rowCount) =>
      sqlite.prepare(`INSERT INTO ${table} (${columns.join()}) VALUES ${Array(rowCount).fill(row).join()}`);
  }

  add(...row: unknown[]): void {
    if (this.#values.push(...row) < this.#columnCount * ROWS_PER_INSERT) return;

    (this.#batchStatement ??= this.#prepare(ROWS_PER_INSERT)).run(...this.#values);
    this.#values = [];
  }

  flush(): void {
    if (this.#values.length > 0) this.#prepare(this.#values.length / this.#columnCount).run(...this.#values);
  }
}

/** Writes one layer file. Features are numbered from 1 in insertion order. */
export class LayerWriter {
  readonly points = new PointTileBuilder();
  readonly #file: string;
  readonly #sqlite: Sqlite.Database;
  readonly #blocks: BlockWriter;
  readonly #outlines: BatchInserter;
  readonly #shapes: BatchInserter;
  readonly #dots: BatchInserter;

  constructor(file: string) {
    const sqlite = new Sqlite(file);

    // Nothing references the file until it is complete, so it needs no journal and only one final fsync.
    sqlite.unsafeMode(true);
    sqlite.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA page_size = 16384; BEGIN`);
    sqlite.pragma("cache_size = -4096");
    sqlite.exec(LAYER_SCHEMA);

    const addBlock = sqlite.prepare(
      "INSERT INTO blocks VALUES (:first, :folded, :names, :anchors, :properties)",
    );
    const createInserter = (table: string, columns: string): BatchInserter =>
      new BatchInserter(sqlite, table, columns.split(" "));

    this.#file = file;
    this.#sqlite = sqlite;
    this.#blocks = new BlockWriter((block) => addBlock.run(block));
    this.#outlines = createInserter("outlines", "number kind bbox geometry");
    this.#shapes = createInserter("shapes", "feature kind minX minY maxX maxY size paths");
    this.#dots = createInserter("dots", "feature x y size");
  }

  addFeature({ kind, name, anchor, properties, outline }: NewFeature): void {
    const number = this.#blocks.add(name, anchor, JSON.stringify(properties));

    if (outline)
      this.#outlines.add(number, kind, JSON.stringify(outline.bbox), JSON.stringify(outline.geometry));
  }

  addShape({ feature, kind, minX, minY, maxX, maxY, size, paths }: ShapeRow): void {
    this.#shapes.add(feature, kind, minX, minY, maxX, maxY, size, paths);
  }

  addDot({ feature, x, y, size }: DotRow): void {
    this.#dots.add(feature, x, y, size);
  }

  /** Writes the indexes and `profiles`, closes the file, and returns its size in bytes. */
  finish(profiles: Iterable<[string, ColumnProfile]>): number {
    for (const table of [this.#blocks, this.#outlines, this.#shapes, this.#dots]) table.flush();

    const addTile = this.#sqlite.prepare("INSERT INTO tiles VALUES (?, ?, ?)");
    this.points.build((key, { leaf, entries }) => {
      addTile.run(key, Number(leaf), Buffer.from(entries.buffer, entries.byteOffset, entries.byteLength));
    });

    const addColumn = this.#sqlite.prepare("INSERT OR IGNORE INTO columns VALUES (?, ?)");
    for (const [name, profile] of profiles) addColumn.run(name, JSON.stringify(profile));

    this.#sqlite.exec(`${LAYER_INDEXES}; COMMIT`);
    this.#sqlite.close();

    const descriptor = openSync(this.#file, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);

    return statSync(this.#file).size;
  }
}
