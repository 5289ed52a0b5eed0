import { OrielError } from "@oriel/core/worker";
import { fold } from "@oriel/tabular/fold";
import type { Column } from "@oriel/tabular";
import { cite } from "@oriel/tabular/wording";
import Sqlite from "better-sqlite3";
import { getSqlColumnName } from "../../store/cells.ts";
import { Mentions } from "./computing.ts";
import { explainRenamed, explainWithheld, nameInResult, nameInSql } from "./doubts.ts";

/** A dataset under the name that a query calls it by. */
export interface NamedTable {
  name: string;
  file: string;
  columns: Column[];
}

export interface SqlJob {
  sql: string;
  tables: NamedTable[];
}

export interface Selection {
  db: Sqlite.Database;
  /** Gives arrays, with integers as bigints. */
  statement: Sqlite.Statement<[], unknown[]>;
  /** `origin` is the dataset's column that a result takes as it is. */
  columns: { name: string; origin?: Column }[];
  mentions: Mentions;
}

const ONLY_SELECT = "Only one SELECT statement, with or without WITH, can run here.";
const DISK_FAULT = /^SQLITE_(?:FULL|IOERR|CANTOPEN|CORRUPT|NOTADB)/;
const NAMES_CHARACTERS = 1500;

function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

function schemaOf(index: number): string {
  return index === 0 ? "main" : `joined${index}`;
}

/** Read-only, as is all that it attaches. Each dataset is a file of its own, so no other is within reach. */
function connect(tables: NamedTable[], mentions: Mentions): Sqlite.Database {
  const db = new Sqlite(tables[0]?.file, { readonly: true, fileMustExist: true });

  db.function("fold", { deterministic: true, safeIntegers: true }, (text: unknown) =>
    typeof text === "string" ? fold(text) : text,
  );

  for (const [index, { name, file, columns }] of tables.entries()) {
    const named = columns.map(
      (column, at) => `${getSqlColumnName(at)} AS ${identifier(nameInSql(column, mentions))}`,
    );

    if (index > 0) db.prepare(`ATTACH ? AS ${schemaOf(index)}`).run(file);
    db.exec(`CREATE TEMP VIEW ${identifier(name)} AS SELECT ${named.join()} FROM ${schemaOf(index)}.cells`);
  }

  return db;
}

/**
 * A read-only connection still runs ATTACH and VACUUM INTO, and merely preparing a PRAGMA applies it.
 * None of them is valid as a subquery, and better-sqlite3 refuses a second statement.
 */
function prepare(db: Sqlite.Database, sql: string): Selection["statement"] {
  const asSubquery = (text: string): Selection["statement"] => db.prepare(`SELECT * FROM (\n${text}\n)`);

  try {
    return asSubquery(sql);
  } catch (error) {
    // Only now is it certain that a last semicolon is not inside a string or a comment.
    const end = sql.lastIndexOf(";");
    const isLast = end >= 0 && sql.slice(end + 1).replace(/--.*|\/\*[^]*?\*\/|\s/g, "") === "";
    if (!isLast || !String(error).includes('near ";"')) throw error;

    return asSubquery(sql.slice(0, end));
  }
}

function checkStars(db: Sqlite.Database, { sql, tables }: SqlJob, mentions: Mentions): void {
  const followed = new Mentions(sql, (select) => {
    try {
      return prepare(db, select)
        .columns()
        .map(({ name }) => name);
    } catch {
      return undefined;
    }
  });

  const refusal = explainRenamed(
    tables.flatMap(({ columns }) => columns),
    mentions,
    followed,
  );
  if (refusal) throw new OrielError("invalid", refusal);
}

function explain({ message }: Error, { sql, tables }: SqlJob, mentions: Mentions): string {
  const said = `SQLite says: ${cite(message, 400)}.`;
  const missing = /^no such column: (?:"(.*)" - should this be.*|(.*))$/s.exec(message);

  if (missing) {
    const all = tables.flatMap(({ columns }) => columns);
    const names = tables.map(
      ({ name, columns }) => `${name}: ${columns.map((column) => cite(column.name, 100)).join(", ")}`,
    );

    return (
      explainWithheld(missing[1] ?? missing[2] ?? "", all, mentions) ??
      `${said} The columns of ${names.join("; of ").slice(0, NAMES_CHARACTERS)}`
    );
  }

  if (
    !/\b(?:select|values)\b/i.test(sql) ||
    /near "(?:;|insert|update|delete|create)"|more than one/i.test(message)
  )
    return ONLY_SELECT;

  return message.startsWith("no such table")
    ? `${said} The tables are ${tables.map(({ name }) => name).join(", ")}. \`join\` adds others.`
    : said;
}

/** Prepares the query, lets `use` run it, and words whatever SQLite refuses. */
export async function selecting<Result>(
  job: SqlJob,
  use: (selection: Selection) => Result | Promise<Result>,
): Promise<Result> {
  const mentions = new Mentions(job.sql);
  const db = connect(job.tables, mentions);

  try {
    const statement = prepare(db, job.sql).raw().safeIntegers();
    checkStars(db, job, mentions);

    const columns = statement.columns().map(({ name, database, column }) => {
      const table = job.tables.find((_, index) => schemaOf(index) === database);
      const origin = table?.columns.find((_, at) => getSqlColumnName(at) === column);

      return { name: nameInResult(name, origin), origin };
    });

    return await use({ db, statement, columns, mentions });
  } catch (error) {
    // better-sqlite3 has range and type errors of its own for a second statement and for parameters.
    const isRefused =
      error instanceof Sqlite.SqliteError
        ? !DISK_FAULT.test(error.code)
        : error instanceof RangeError || /parameter/.test(String(error));

    throw isRefused && error instanceof Error
      ? new OrielError("invalid", explain(error, job, mentions))
      : error;
  } finally {
    db.close();
  }
}
