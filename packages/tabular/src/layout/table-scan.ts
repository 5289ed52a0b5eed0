import { readBodyBatches, isRepeatedHeader, type TableLayout } from "./table-layout.ts";
import { joinCells, assertColumnLimit, isBlank, getUsedWidth } from "../values/cells.ts";
import { findFooterStart } from "./footer.ts";
import { TotalRowDetector } from "./totals.ts";
import type { Cells, ReadOptions, RecordSource } from "../model.ts";
import { ColumnProfile } from "../values/column-profile.ts";
import { MISSING_MARKERS } from "../values/cell-kind.ts";
import { citeSome, counted } from "../text/messages.ts";

/** The number of trailing records that are buffered until the end of the file shows whether they are a footer. */
const TAIL_RECORD_COUNT = 200;

/** The first pass over a table: counts the rows, detects totals and the footer, and profiles every column. */
export class TableScan {
  readonly profiles: ColumnProfile[] = [];
  readonly notes: string[] = [];
  readonly totals = new TotalRowDetector(this.profiles);
  rowCount = 0;
  footerRows = 0;

  readonly #layout: TableLayout;
  readonly #options: ReadOptions;
  readonly #missingMarkers: Set<string>;
  readonly #headerWidth: number;
  readonly #irregularCounts = { blank: 0, repeated: 0, short: 0, long: 0 };

  constructor(layout: TableLayout, options: ReadOptions) {
    const customMarkers = (options.missingValues ?? []).map((marker) => marker.trim().toLowerCase());

    this.#layout = layout;
    this.#options = options;
    this.#missingMarkers = new Set([...MISSING_MARKERS, ...customMarkers]);
    this.#headerWidth = Math.max(0, ...layout.header.map(getUsedWidth));
    this.#addProfiles(this.#headerWidth);
  }

  async run(source: RecordSource): Promise<void> {
    const tailSize = TAIL_RECORD_COUNT + (this.#options.footerRows ?? 0);
    let tail: Cells[] = [];

    for await (const batch of readBodyBatches(source, this.#layout)) {
      for (const cells of batch) {
        // Consecutive blank rows are collapsed into one, so that they cannot push the footer out of the tail buffer.
        if (isBlank(cells) && isBlank(tail.at(-1) ?? ["start"])) this.#irregularCounts.blank++;
        else tail.push(cells);
      }

      const bodyCount = Math.max(0, tail.length - 2 * tailSize);
      for (const cells of tail.slice(0, bodyCount)) this.#addRecord(cells);
      tail = tail.slice(bodyCount);
    }

    this.#processTail(tail);
    this.#addIrregularRowNotes();
  }

  /** For a source with `names`, whose records contain no titles, totals or footnotes. */
  async runWithoutLayout(source: RecordSource): Promise<void> {
    for await (const batch of source.batches()) {
      for (const cells of batch) {
        if (cells.length > this.profiles.length) this.#addProfiles(cells.length);
        this.#profileRow(cells);
      }
    }

    this.#addProfiles(source.names?.().length ?? 0);
  }

  #addProfiles(width: number): void {
    assertColumnLimit(width);
    while (this.profiles.length < width) this.profiles.push(new ColumnProfile(this.#missingMarkers));
  }

  #addRecord(cells: Cells, isLast = false): void {
    if (isBlank(cells)) {
      this.#irregularCounts.blank++;
      return;
    }

    if (isRepeatedHeader(cells, this.#layout)) {
      this.#irregularCounts.repeated++;
      return;
    }

    const { keepTotals, footerRows } = this.#options;
    const isKept = keepTotals ?? (isLast && footerRows !== undefined);
    if (!isKept && this.totals.checkRow(cells, this.rowCount, isLast)) return;

    const length = this.#layout.header[0]?.length ?? this.#layout.shape.recordLength;
    if (cells.length > this.profiles.length) this.#addProfiles(getUsedWidth(cells));
    if (cells.length < this.#headerWidth) this.#irregularCounts.short++;
    if (cells.length > length && getUsedWidth(cells) > Math.max(length, this.#headerWidth))
      this.#irregularCounts.long++;

    this.#profileRow(cells);
  }

  #profileRow(cells: Cells): void {
    this.rowCount++;
    for (let index = 0; index < cells.length; index++) this.profiles[index]?.add(cells[index] ?? "");
  }

  #processTail(tail: Cells[]): void {
    const { footerRows } = this.#options;
    const nonBlankIndexes = tail.flatMap((cells, index) => (isBlank(cells) ? [] : [index]));
    const footerStart =
      footerRows === undefined
        ? findFooterStart(tail, this.#layout.shape)
        : (nonBlankIndexes[Math.max(0, nonBlankIndexes.length - footerRows)] ?? tail.length);

    const lastRowIndex = nonBlankIndexes.findLast((index) => index < footerStart) ?? -1;
    const lastRow = tail[lastRowIndex];
    const footer = tail.slice(footerStart).filter((cells) => !isBlank(cells));

    for (const cells of tail.slice(0, Math.max(0, lastRowIndex))) this.#addRecord(cells);
    if (lastRow) this.#addRecord(lastRow, true);

    if (this.totals.checkFirstRow()) this.rowCount--;

    this.footerRows = footer.length;
    this.notes.push(...this.totals.getNotes());

    if (footer.length > 0) {
      this.notes.push(
        `Left out ${counted(footer.length, "row")} under the table: ${citeSome(footer.map(joinCells), 80)}. ` +
          "`footerRows` changes that.",
      );
    }
  }

  #addIrregularRowNotes(): void {
    const { blank, repeated, short, long } = this.#irregularCounts;

    if (long) {
      const hint =
        long === this.rowCount
          ? "If it is the first column that has no name, as R writes row names, each name belongs to the next column."
          : "A delimiter inside an unquoted value would have shifted those rows.";

      this.notes.unshift(
        `Found more cells than the header has in ${counted(long, "row")}, and kept them in added columns. ${hint}`,
      );
    }

    if (short) this.notes.push(`Filled ${counted(short, "short row")} with empty cells.`);
    if (repeated) this.notes.push(`Left out ${counted(repeated, "repeat")} of the header.`);
    if (blank) this.notes.push(`Left out ${counted(blank, "empty row")}.`);
  }
}
