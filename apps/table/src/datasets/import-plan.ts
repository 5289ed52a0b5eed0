import { hash } from "node:crypto";
import { stat } from "node:fs/promises";
import path from "node:path";
import { assertFilesUnchanged, type Context, getFileVersions, hashFile } from "@oriel/core";
import { inThread, type WorkerOptions } from "@oriel/core/background";
import { runSqlJob } from "../engine/sql/child.ts";
import type { SqlQuery } from "../schemas/sql-query.ts";
import { resolveSqlTables } from "./sql-inputs.ts";
import type { buildDataset, BuildJob } from "./build.ts";
import type { BuildResult, Origin, Preview } from "../schemas/dataset.ts";
import type { Reading } from "@oriel/tabular/reading";

/** Writes a dataset to `file`, and stops writing before it settles. */
type Build = (
  file: string,
  options: WorkerOptions & { onNews?: (preview: Preview) => void },
) => Promise<BuildResult>;

/** How to build a dataset, and the inputs of its fingerprint. */
export interface ImportPlan {
  name: string;
  /** A JSON value that is equal for equal source content. */
  content: unknown;
  build: Build;
}

/** Hashing a larger file would delay the first response, so it is identified by its path, size and timestamps. */
const MAX_HASHED_BYTES = 256 * 1024 ** 2;

/** Matches SQL whose result can differ between runs. */
const VOLATILE_SQL = /random|'now'|current_(?:date|time)|(?:date|time|epoch|day)\s*\(\s*\)/i;

function buildInThread(job: Omit<BuildJob, "file">): Build {
  return (file, options) => inThread<typeof buildDataset>("import", { ...job, file }, options);
}

async function planFileImport(
  context: Context,
  inputPath: string,
  parseOptions: Reading,
): Promise<ImportPlan> {
  const file = await context.files.resolve(inputPath);
  const name = path.basename(file);
  const versions = getFileVersions([file]);
  const { size } = await stat(file);
  const build = buildInThread({ input: { path: file }, parseOptions });

  return {
    name,
    content: size > MAX_HASHED_BYTES ? versions[file] : await hashFile(file, context.signal),
    build: (...args) => build(...args).finally(() => assertFilesUnchanged(versions)),
  };
}

async function planQueryImport(context: Context, query: SqlQuery, title?: string): Promise<ImportPlan> {
  const { tables, name } = await resolveSqlTables(context, query);

  return {
    name: title ?? `Query of ${name}`,
    content: [query, VOLATILE_SQL.test(query.sql) && Date.now()],
    build: (file, options) => runSqlJob(options, "store", { sql: query.sql, tables, into: file }),
  };
}

export async function planImport(
  context: Context,
  origin: Origin,
  parseOptions: Reading,
  title?: string,
): Promise<ImportPlan> {
  if ("path" in origin) return planFileImport(context, origin.path, parseOptions);
  if ("sql" in origin) return planQueryImport(context, origin, title);

  return {
    name: title ?? "Table",
    content: origin.rows,
    build: buildInThread({ input: origin, parseOptions }),
  };
}

/** Identifies a dataset by its user, name, content and parse options. It is stored, so its format is fixed. */
export function computeFingerprint(
  user: string,
  { name, content }: ImportPlan,
  parseOptions: Reading,
): string {
  return hash("sha256", JSON.stringify([user, name, content, parseOptions]));
}
