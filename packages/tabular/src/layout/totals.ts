import type { Cells } from "../model.ts";
import type { ColumnProfile } from "../values/column-profile.ts";
import { type CellKind, getCellKind } from "../values/cell-kind.ts";
import type { RunningSum } from "../values/number-profile.ts";
import { cite, counted } from "../text/messages.ts";
import { joinCells, isFilled } from "../values/cells.ts";
import { isBareLabel, labelColumn } from "./total-labels.ts";

/** The maximum number of subtotals that a higher-level total can span. */
const MAX_CHECKPOINTS = 60;

/** With fewer rows, their sum equals an unlabeled last row by chance too often. */
const MIN_ROWS_FOR_UNLABELED_TOTAL = 5;

interface CandidateRow {
  cells: Cells;
  /** The kinds of its text and date cells. */
  nonNumericKinds: CellKind[];
  hasBareLabel: boolean;
  /** Whether it has an empty cell in an otherwise full column, or its label in a number or date column. */
  isAtypical: boolean;
  isLast: boolean;
}

/** Detects total and subtotal rows, which would otherwise be counted twice in a sum. */
export class TotalRowDetector {
  /** The zero-based indexes of the detected rows, not counting blank rows and headers. */
  readonly rowIndexes = new Set<number>();

  readonly #profiles: ColumnProfile[];
  readonly #checkpoints: RunningSum[][] = [];
  readonly #keptRows = { count: 0, example: "" };
  #omittedExample = "";
  /** A first row labeled as a total, and the running sums after it. It can be verified only at the end. */
  #leadingTotal?: { cells: Cells; sums?: RunningSum[] };

  constructor(profiles: ColumnProfile[]) {
    this.#profiles = profiles;
  }

  /** Returns whether `cells` is a total to omit. Call it for every row in order, before adding the row to the profiles. */
  checkRow(cells: Cells, precedingRowCount: number, isLast: boolean): boolean {
    if (this.#leadingTotal) this.#leadingTotal.sums ??= this.#getRunningSums();

    const labelIndex = labelColumn(cells, isLast);
    if (labelIndex < 0 && !isLast) return false;

    const kinds = cells.map(getCellKind);
    if (!kinds.includes("number")) return false;

    const hasBareLabel = isBareLabel(cells[labelIndex]);
    const isAtypical = this.#profiles.some((profile, index) =>
      index === labelIndex
        ? profile.kind !== "text"
        : profile.filledCount === precedingRowCount && !isFilled(cells[index]),
    );

    if (precedingRowCount === 0) {
      if (hasBareLabel) this.#leadingTotal = { cells };
      return false;
    }

    // A constant column, such as a currency, is often filled down into the total row.
    const nonNumericKinds = kinds.filter(
      (kind, index) =>
        (kind === "text" || kind === "date") && !this.#profiles[index]?.isConstant(cells[index]),
    );
    const row = { cells, nonNumericKinds, hasBareLabel, isAtypical, isLast };
    const isTotal = labelIndex < 0 ? this.#isUnlabeledTotal(row) : this.#isLabeledTotal(row, labelIndex);

    if (isTotal) this.#recordOmitted(cells, precedingRowCount);
    else if (hasBareLabel || (labelIndex >= 0 && isAtypical && nonNumericKinds.length <= labelIndex + 1))
      this.#recordKept(cells);

    return isTotal;
  }

  /** Returns whether the first row is the total of the others. Call it after all rows are profiled. */
  checkFirstRow(): boolean {
    if (!this.#leadingTotal) return false;

    const { cells, sums } = this.#leadingTotal;
    const isTotal =
      sums !== undefined && this.#keptRows.count === 0 && this.#countMatchingSums(cells, sums, 2) > 0;

    if (isTotal) {
      this.#omittedExample = joinCells(cells);
      this.rowIndexes.add(0);
    } else this.#recordKept(cells);

    return isTotal;
  }

  #isLabeledTotal(
    { cells, nonNumericKinds, hasBareLabel, isAtypical, isLast }: CandidateRow,
    labelIndex: number,
  ): boolean {
    // With additional text, such as "3 items", the row could also be a purchase from a company named Total.
    if (nonNumericKinds.length > labelIndex + 1) {
      return (
        hasBareLabel &&
        (isAtypical || (isLast && nonNumericKinds.length === 2 && !nonNumericKinds.includes("date"))) &&
        this.#matchesAnySum(cells, 2)
      );
    }

    if (hasBareLabel && isLast && nonNumericKinds.length === 1)
      return isAtypical || this.#matchesAnySum(cells, 2);

    // A complete row labeled Total in mid-table is a category, as beside Men and Women in statistics.
    return (isAtypical || !hasBareLabel) && this.#matchesAnySum(cells, isAtypical ? 1 : 2);
  }

  /** Matches a last row of unlabeled sums, or one such as "All regions" in which several columns match their sums. */
  #isUnlabeledTotal({ cells, nonNumericKinds, isAtypical }: CandidateRow): boolean {
    if (nonNumericKinds.length === 0) {
      const lacksLabel = this.#profiles.some(
        ({ kind, filledCount }, index) => kind !== "number" && filledCount > 0 && !isFilled(cells[index]),
      );
      return isAtypical && lacksLabel && this.#countMatchingSums(cells, undefined, 3) > 0;
    }

    return (
      nonNumericKinds.join() === "text" &&
      this.#countMatchingSums(cells, undefined, MIN_ROWS_FOR_UNLABELED_TOTAL) > 1
    );
  }

  /** One matching column suffices, because others may hold averages. */
  #matchesAnySum(cells: Cells, minCount: number): boolean {
    return [undefined, ...this.#checkpoints].some(
      (checkpoint) => this.#countMatchingSums(cells, checkpoint, minCount) > 0,
    );
  }

  /** Ignores cells that are 0 or 1, which match by chance. */
  #countMatchingSums(cells: Cells, checkpoint: RunningSum[] | undefined, minCount: number): number {
    return this.#profiles.filter(({ numbers }, index) => {
      const cell = cells[index] ?? "";
      return !/^\D*[01](?:[.,]0+)?\D*$/.test(cell) && numbers.matchesSum(cell, checkpoint?.[index], minCount);
    }).length;
  }

  #getRunningSums(): RunningSum[] {
    return this.#profiles.map(({ numbers }) => numbers.runningSum);
  }

  #recordKept(cells: Cells): void {
    if (this.#keptRows.count++ === 0) this.#keptRows.example = joinCells(cells);
  }

  #recordOmitted(cells: Cells, precedingRowCount: number): void {
    this.#omittedExample ||= joinCells(cells);
    this.rowIndexes.add(precedingRowCount + this.rowIndexes.size);

    this.#checkpoints.unshift(this.#getRunningSums());
    this.#checkpoints.splice(MAX_CHECKPOINTS);
  }

  getNotes(): string[] {
    const { size } = this.rowIndexes;
    const notes = [];

    if (size > 0) {
      const subject =
        size === 1 ? "the total row" : `${counted(size, "row")} of totals and subtotals, such as`;
      notes.push(`Left out ${subject} ${cite(this.#omittedExample, 80)}. \`keepTotals\` changes that.`);
    }

    if (this.#keptRows.count > 0) {
      notes.push(
        `Kept ${counted(this.#keptRows.count, "row")} called a total, such as ${cite(this.#keptRows.example, 80)}, as data. ` +
          "If such rows add up others, filter them out before summing.",
      );
    }

    return notes;
  }
}
