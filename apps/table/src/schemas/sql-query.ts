import * as z from "zod";

export const SQL_LIMITS = {
  seconds: 10,
  memoryBytes: 1024 ** 3,
  characters: 20_000,
  joinedTables: 9,
  /** Of a result that becomes a table. */
  resultBytes: 2 * 1024 ** 3,
} as const;

export const SqlQuery = z.object({
  datasetId: z.string(),
  sql: z.string().min(1).max(SQL_LIMITS.characters),
  join: z
    .record(z.string(), z.string())
    .optional()
    .describe('Additional tables for the SQL, each a name and a datasetId: { "prices": "ds_…" }'),
});

export type SqlQuery = z.infer<typeof SqlQuery>;
