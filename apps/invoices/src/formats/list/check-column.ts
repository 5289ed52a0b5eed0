import { quoted } from "@oriel/core";
import type { Column } from "@oriel/tabular";
import type { ListField } from "../../domain/list-fields.ts";
import type { Ambiguity } from "../../domain/list-mapping.ts";
import { parseDateCell, type Cell } from "./cell.ts";

const AMBIGUITY_MESSAGES = {
  dateOrder: "does not show the order of day, month and year.",
  decimalMark: "does not show whether its mark separates decimals or thousands.",
};

/** Reports a date or amount column whose notation is ambiguous or that holds a value of another type. */
export function checkColumn(
  field: ListField,
  column: Column | undefined,
  cells: Cell[],
): Ambiguity | undefined {
  if (!column) return undefined;

  const label = `In the column ${quoted(column.name, 40)},`;
  const nonEmptyCells = cells.filter(({ value }) => value !== null);

  if (column.ambiguous) {
    const example = nonEmptyCells.find(({ text }) => /\d[.,/ -]\d/.test(text))?.text ?? "";
    return {
      option: column.ambiguous,
      message: `${label} ${quoted(example, 40)} ${AMBIGUITY_MESSAGES[column.ambiguous]}`,
    };
  }
  if (field === "paid") return undefined;

  const expectsDate = field === "issueDate" || field === "dueDate";
  const invalidCell = nonEmptyCells.find((cell) =>
    expectsDate ? parseDateCell(cell) === null : typeof cell.value !== "number",
  );
  if (!invalidCell) return undefined;

  // Strip the hint, which names `readTable` options that this app does not expose.
  const cause = column.doubt?.replace(/ If such .*$/, "");
  const reason = cause ?? `${quoted(invalidCell.text, 40)} is not ${expectsDate ? "a date" : "an amount"}.`;

  return {
    option: "columns",
    message: `${label} ${reason} Correct the list, or take ${field} from another column.`,
  };
}
