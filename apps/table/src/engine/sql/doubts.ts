import type { Column } from "@oriel/tabular";
import { cite } from "@oriel/tabular/wording";
import type { Computing, Mentions } from "./computing.ts";

/**
 * SQLite sums the texts `1,234` and `2,500` to 3 without complaint. So a column of text goes by a longer name
 * where a query would compute on it, and asking for its own name gets an explanation.
 */
const AS_TEXT = " (as text)";

const howFar = ({ doubt }: Column): Computing => (doubt ? "any" : "sums");

/** What a query must call a column. One that reads in two ways never answers to its own name. */
export function nameInSql(column: Column, mentions: Mentions): string {
  const { name, type, ambiguous } = column;
  if (type !== "text") return name;

  const isWithheld = ambiguous ?? mentions.computesOn(name, howFar(column));
  return isWithheld || mentions.has(name + AS_TEXT) ? name + AS_TEXT : name;
}

/** What a result calls a column that the query took as it is. */
export function nameInResult(name: string, origin: Column | undefined): string {
  return origin && name === origin.name + AS_TEXT ? origin.name : name;
}

/** Why the query could not have a column by its own name, if that is the one that SQLite did not find. */
export function explainWithheld(missing: string, columns: Column[], mentions: Mentions): string | undefined {
  const asked = missing.toLowerCase();
  const column = columns.find((column) => {
    const name = column.name.toLowerCase();
    return (asked === name || asked.endsWith(`.${name}`)) && nameInSql(column, mentions) !== column.name;
  });

  return column && explanation(column);
}

/**
 * A longer name does not stop a column that a query takes through `*` and renames by its position. `followed` is the
 * query with each `*` spelled out.
 */
export function explainRenamed(
  columns: Column[],
  mentions: Mentions,
  followed: Mentions,
): string | undefined {
  const column = columns.find(
    (one) =>
      one.type === "text" &&
      !mentions.has(one.name + AS_TEXT) &&
      followed.computesOn(nameInSql(one, mentions), howFar(one)),
  );

  return column && `Through \`*\`, the query computes on a column under another name. ${explanation(column)}`;
}

function explanation(column: Column): string {
  const [name, longer] = [column.name, column.name + AS_TEXT].map((text) => cite(text, Infinity));
  const cause = column.doubt
    ? `was kept as text, and SQL would compute on it wrongly, because ${column.doubt} ` +
      "Settle that with show_table and this datasetId, asking the person if need be, and query the table that it gives."
    : "is text, of which SQL would compute with only the first digits, or with 0. Look at its values, and convert them.";

  return `${name} ${cause} For the text as written, call the column ${longer} throughout the query.`;
}

/** A word on each doubtful column that a query names all the same. */
export function doubtNotes(columns: Column[], mentions: Mentions): string[] {
  return columns
    .filter(({ name, doubt }) => doubt && (mentions.has(name) || mentions.has(name + AS_TEXT)))
    .slice(0, 2)
    .map(({ name }) => `${cite(name, 60)} is text, so it sorts and compares as text.`);
}
