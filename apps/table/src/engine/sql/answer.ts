import type { Column, Value } from "@oriel/tabular";
import { truncateCell, truncateRows } from "../query/truncate.ts";
import { selecting, type SqlJob } from "./connection.ts";
import { doubtNotes } from "./doubts.ts";

export interface Answer {
  columns: string[];
  rows: Value[][];
  truncated: boolean;
  notes: string[];
}

/** Text and structure each carry the answer, and share the limit of a model's result. */
const ANSWER_CHARACTERS = 9200;
const NAMES_CHARACTERS = 3000;
const NAME_CHARACTERS = 310;
const MOST_COLUMNS = 200;
const CELL_CHARACTERS = 4000;

function valueOf(stored: unknown, origin: Column | undefined): Value {
  if (typeof stored === "bigint") {
    if (origin?.type === "boolean" && (stored === 0n || stored === 1n)) return stored === 1n;

    return Number.isSafeInteger(Number(stored)) ? Number(stored) : String(stored);
  }

  if (Buffer.isBuffer(stored)) return stored.toString("hex", 0, CELL_CHARACTERS).toUpperCase();
  if (typeof stored === "number") return Number.isFinite(stored) ? stored : String(stored);

  return typeof stored === "string" ? stored : null;
}

/** The start of a query's result: as much as the model can be given. The query runs no further than that. */
export function answer(job: SqlJob): Promise<Answer> {
  return selecting(job, ({ statement, columns: all, mentions }) => {
    const columns = all.slice(0, MOST_COLUMNS).map(({ name }) => truncateCell(name, NAME_CHARACTERS));
    while (JSON.stringify(columns).length > NAMES_CHARACTERS) columns.pop();

    const rows: Value[][] = [];
    const cuts = new Set<string>();
    const width = ANSWER_CHARACTERS - JSON.stringify(columns).length;
    let room = width;

    if (columns.length < all.length) cuts.add(`Only ${columns.length} of the ${all.length} columns fit.`);

    for (const stored of statement.iterate()) {
      const whole = columns.map((_, at) => valueOf(stored[at], all[at]?.origin));
      const [row = []] = truncateRows([whole], CELL_CHARACTERS, width - 1);

      room -= JSON.stringify(row).length + 1;
      if (room < 0) {
        cuts.add("More rows follow. Aggregate, go on with OFFSET, or give show_table the same arguments.");
        break;
      }

      if (row.some((value, at) => value !== whole[at]))
        cuts.add("Long texts are cut at …; substr() reads on.");
      rows.push(row);
    }

    const doubts = doubtNotes(
      job.tables.flatMap((table) => table.columns),
      mentions,
    );

    return { columns, rows, truncated: cuts.size > 0, notes: [...cuts, ...doubts] };
  });
}
