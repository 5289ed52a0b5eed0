import { quoted, tool } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { reimportQueryInputs } from "../datasets/reimport.ts";
import { Row, formatRow } from "../presenters/excerpt.ts";
import { runSqlJob } from "../engine/sql/child.ts";
import { SqlQuery } from "../schemas/sql-query.ts";
import { resolveSqlTables } from "../datasets/sql-inputs.ts";

const SqlResult = z.object({
  columns: z.array(z.string()),
  rows: z.array(Row).describe("Integers past 2^53 are text"),
  truncated: z.boolean().describe("Whether rows, columns or the ends of long texts were left out"),
  notes: z.array(z.string()),
});

function formatSqlResult({ columns, rows, notes }: z.infer<typeof SqlResult>): string {
  const names = columns.map((name) => quoted(name, Infinity)).join();

  return [`${counted(rows.length, "row")} of [${names}]`, ...rows.map(formatRow), ...notes].join("\n");
}

export const sqlTools = {
  query_table: tool({
    description:
      "Run one read-only SQLite SELECT on a table, which is called `data` and is in file order. Put column names in " +
      "double quotes. Dates are ISO text, booleans are 1 and 0, and fold(text) drops case and accents. Only the first " +
      "rows come back, so aggregate. To show the person a whole result, give show_table the same arguments.",
    input: SqlQuery,
    output: SqlResult,
    readOnly: true,
    async run(query, context) {
      await reimportQueryInputs(context, query);

      const { tables } = await resolveSqlTables(context, query);
      return runSqlJob(context, "answer", { sql: query.sql, tables });
    },
    text: formatSqlResult,
  }),
};
