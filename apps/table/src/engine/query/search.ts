import { fold } from "@oriel/tabular/fold";
import type { Column } from "@oriel/tabular";
import type Sqlite from "better-sqlite3";
import { getSqlColumnName } from "../../store/cells.ts";
import { isNumeric, isTemporal } from "../../schemas/query-rules.ts";
import { keptLines, type Lines, linesOf } from "./search-text.ts";

/** The columns of one kind. They are searched apart, so that a word of letters never pays for writing numbers out. */
interface Part {
  has: (column: Column) => boolean;
  /** A cell as text, in SQL. */
  written: (sql: string, column: Column) => string;
  /** What to look for among such cells. */
  spellings: (word: string) => string[];
}

/** People type a number as they see it, with either decimal mark and perhaps thousands marks. */
function numberSpellings(word: string): string[] {
  if (!/^-?[\d.,]+$/.test(word)) return [];

  const withComma = word.includes(",") ? word.replaceAll(".", "").replace(",", ".") : "";
  return [...new Set([word.replaceAll(",", ""), withComma])].filter(Boolean);
}

const PARTS: Record<string, Part> = {
  texts: { has: ({ type }) => type === "text", written: (sql) => sql, spellings: (word) => [word] },
  times: {
    has: isTemporal,
    written: (sql) => sql,
    spellings: (word) => (/^[\d:.t-]+$/.test(word) && /\d/.test(word) ? [word] : []),
  },
  flags: {
    has: ({ type }) => type === "boolean",
    written: (sql) => `CASE ${sql} WHEN 1 THEN 'true' WHEN 0 THEN 'false' END`,
    spellings: (word) => (word === "true" || word === "false" ? [word] : []),
  },
  numbers: {
    has: isNumeric,
    written: (sql, { decimals = 0 }) =>
      decimals > 0 ? `iif(${sql} IS NULL, NULL, format('%.${Math.min(decimals, 15)}f', ${sql}))` : sql,
    spellings: numberSpellings,
  },
};

const MOST_ARGUMENTS = 500;

function concatenated(cells: string[]): string {
  const rest = cells.length > MOST_ARGUMENTS ? [concatenated(cells.slice(MOST_ARGUMENTS))] : [];

  return `concat_ws(' ', ${[...cells.slice(0, MOST_ARGUMENTS), ...rest].join()})`;
}

/** Marks each line that holds the word. */
function mark({ text, ends }: Lines, word: string, hits: Uint8Array): void {
  const bytes = Buffer.from(word).toString("latin1");
  let line = 0;

  for (let at = text.indexOf(bytes); at >= 0; at = text.indexOf(bytes, ends[line])) {
    while ((ends[line] ?? Infinity) < at) line++;
    hits[line] = 1;
  }
}

/** Gives the numbers of the rows in a block that hold every word. */
export function searcher(
  db: Sqlite.Database,
  file: string,
  columns: Column[],
  words: string[],
): (first: number, last: number) => number[] {
  const parts = Object.entries(PARTS).flatMap(([name, { has, written, spellings }]) => {
    const cells = columns.flatMap((column, at) => (has(column) ? written(getSqlColumnName(at), column) : []));
    const sought = words.map(spellings);
    if (cells.length === 0 || sought.flat().length === 0) return [];

    const line = `replace(${concatenated(cells)}, char(10), ' ')`;
    const select = db
      .prepare<[number, number], string>(
        `SELECT group_concat(${line}, char(10)) FROM cells WHERE rowid BETWEEN ? AND ?`,
      )
      .pluck();

    return { name, sought, select };
  });

  return (first, last) => {
    const hits = words.map(() => new Uint8Array(last - first + 1));

    for (const { name, sought, select } of parts) {
      const lines = keptLines(file, `${name} ${first}`, () => linesOf(fold(select.get(first, last) ?? "")));

      for (const [at, ofWord] of hits.entries()) {
        for (const spelling of sought[at] ?? []) mark(lines, spelling, ofWord);
      }
    }

    const numbers = [];
    for (let line = 0; line <= last - first; line++) {
      if (hits.every((ofWord) => ofWord[line])) numbers.push(first + line);
    }

    return numbers;
  };
}
