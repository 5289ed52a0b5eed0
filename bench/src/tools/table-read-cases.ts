// Cases that read a table. The server caches results, so each iteration sends different arguments.
import assert from "node:assert/strict";
import type { Case, Session } from "./case.ts";
import { createCrossing, PORTS, ROW_COUNTS } from "./table-files.ts";

interface Page {
  rows: unknown[][];
  total: number;
}

const ITERATIONS = 3;

const COLUMNS = ["fare", "knots", "left"];
const TEXT_COLUMNS = ["ticket", "port", "note"];

export function createRowCases({ size }: Session, datasetId: string): Case[] {
  const rowCount = ROW_COUNTS[size].csv;

  const createPageCase = (note: string, getArgs: (iteration: number) => object): Case => ({
    tool: "table_rows",
    note,
    iterations: ITERATIONS,
    run: async (timedCall, iteration) =>
      assert((await timedCall<Page>({ datasetId, ...getArgs(iteration) })).rows.length > 0, note),
  });
  const createFilterCase = (note: string, getFilter: (iteration: number) => object): Case =>
    createPageCase(note, (iteration) => ({ filters: [getFilter(iteration)] }));

  const createViewState = (iteration: number): object => ({ query: {}, top: iteration, visible: 20 });

  return [
    createPageCase("the last page", (iteration) => ({ offset: rowCount - 100 - iteration })),
    createFilterCase("by a value", (iteration) => ({ column: "port", oneOf: [PORTS[iteration]] })),
    createFilterCase("by a range", (iteration) => ({ column: "fare", min: 2000 + iteration })),
    createFilterCase("by text", (iteration) => ({ column: "note", contains: `fahre ${iteration + 1}` })),
    createPageCase("a search", (iteration) => ({ search: `nebel ${PORTS[iteration]}` })),
    createPageCase("sorted by numbers", (iteration) => ({ sort: [{ column: COLUMNS[iteration] }] })),
    createPageCase("sorted by text", (iteration) => ({ sort: [{ column: TEXT_COLUMNS[iteration] }] })),
    createPageCase("the last page of a new sort", (iteration) => ({
      sort: [{ column: COLUMNS[iteration], descending: true }],
      offset: rowCount - 100,
    })),
    {
      tool: "table_range",
      async run(timedCall, iteration) {
        const { rows } = await timedCall<Page>({ datasetId, columns: ["ticket", "fare"], offset: iteration });
        assert.equal(rows[0]?.[1], createCrossing(iteration + 1).fare);
      },
    },
    {
      tool: "table_cell",
      async run(timedCall, iteration) {
        const cell = { datasetId, rowNumber: rowCount - iteration, column: "ticket" };
        assert.equal(
          (await timedCall<{ text: string }>(cell)).text,
          createCrossing(rowCount - iteration).ticket,
        );
      },
    },
    {
      tool: "save_table_view",
      run: async (timedCall, iteration) =>
        void (await timedCall({ datasetId, look: createViewState(iteration) })),
    },
    {
      tool: "load_table_view",
      run: async (timedCall) =>
        assert.equal((await timedCall<{ look: { visible: number } }>({ datasetId })).look.visible, 20),
    },
    {
      tool: "get_table_view",
      run: async (timedCall) => assert.equal((await timedCall<Page>({})).total, rowCount),
    },
  ];
}

export function createSummaryCases({ size }: Session, datasetId: string): Case[] {
  const rowCount = ROW_COUNTS[size].csv;

  const createSummaryCase = (column: string, note: string): Case => ({
    tool: "table_summary",
    note,
    iterations: 1,
    run: async (timedCall) =>
      assert.equal((await timedCall<{ rows: number }>({ datasetId, column })).rows, rowCount),
  });

  return [
    createSummaryCase("port", "a few values"),
    createSummaryCase("ticket", "distinct text"),
    createSummaryCase("fare", "numbers"),
    createSummaryCase("left", "times"),
    {
      tool: "table_groups",
      iterations: ITERATIONS,
      async run(timedCall, iteration) {
        const grouping = {
          by: "left",
          interval: "month",
          measure: ["sum", "mean", "max"][iteration],
          of: "fare",
        };
        assert((await timedCall<{ groupCount: number }>({ datasetId, grouping })).groupCount > 60);
      },
    },
    {
      tool: "query_table",
      iterations: ITERATIONS,
      async run(timedCall) {
        const { rows } = await timedCall<Page>({
          datasetId,
          sql: "SELECT port, sum(fare) FROM data GROUP BY port",
        });
        assert.equal(rows.length, PORTS.length);
      },
    },
  ];
}
