import assert from "node:assert";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { CallTool } from "./client.ts";
import type { Environment } from "./environment.ts";
import { checkDatabase, getStorePath } from "./store.ts";
import { passThrough, type Workload } from "./workload.ts";

const ROW_COUNTS = { small: 50, large: 10_000 };

/** The differences between the table and map apps. Both store each import in its own database file. */
const APP_CONFIGS = {
  table: {
    showTool: "show_table",
    idKey: "datasetId",
    readySql: `SELECT id, name, row_count AS rows, 'datasets/' || id || '.sqlite' AS file
            FROM datasets WHERE status = 'ready'`,
    countSql: "SELECT count(*) FROM cells",
    pageCall: ["table_rows", { offset: 0, limit: 50 }],
    exportCall: ["export_table", {}],
  },
  map: {
    showTool: "show_map",
    idKey: "mapId",
    readySql: `SELECT map_id AS id, name, facts ->> 'featureCount' AS rows,
              'layers/' || map_id || '-' || id || '.db' AS file FROM layers WHERE status = 'ready'`,
    countSql: "SELECT total(length(anchors)) / 16 FROM blocks",
    pageCall: ["map_features", { offset: 0, limit: 50 }],
    exportCall: ["export_geojson", { scope: "all" }],
  },
} as const;

type ImportApp = keyof typeof APP_CONFIGS;

interface ReadyImport {
  id: string;
  name: string;
  rows: number;
  file: string;
}

/** Calls the show tool of `app` with `args`, waits until the import is ready, and returns the dataset or map ID. */
export async function showAndWait(call: CallTool, app: ImportApp, args: object): Promise<string> {
  const { showTool, idKey } = APP_CONFIGS[app];
  type ShowResult = Record<typeof idKey | "status", string>;

  let { data } = await call<ShowResult>(showTool, args);
  while (data.status === "loading") ({ data } = await call<ShowResult>(showTool, { [idKey]: data[idKey] }));
  assert.equal(data.status, "ready");

  return data[idKey];
}

/** Returns a CSV of `rowCount` fictional stations, which is valid input for both apps. */
export function createStationsCsv(rowCount: number): string {
  const rows = Array.from({ length: rowCount }, (_, n) =>
    [`Station ${n}`, ((n * 37) % 12_000) / 100 - 60, ((n * 101) % 34_000) / 100 - 170, n % 977].join(),
  );

  return ["name,lat,lon,visitors", ...rows].join("\n");
}

/** Each round imports one file, whose name starts with its row count. */
export function createImportWorkload(environment: Environment, app: ImportApp): Workload {
  const config = APP_CONFIGS[app];
  const acknowledgedIds: string[] = [];
  const getLatestIdArgs = (): object => ({ [config.idKey]: acknowledgedIds.at(-1) });

  return {
    steps: ["import"],

    async runRound(call, size, intercept = passThrough) {
      const file = path.join(
        environment.inputDirectory,
        `${ROW_COUNTS[size]}-stations-${acknowledgedIds.length}.csv`,
      );

      writeFileSync(file, createStationsCsv(ROW_COUNTS[size]));
      acknowledgedIds.push(await intercept("import", () => showAndWait(call, app, { path: file })));
    },

    async verifyReads(call) {
      const { data } = await call<{ rows: unknown[] }>(config.pageCall[0], {
        ...getLatestIdArgs(),
        ...config.pageCall[1],
      });
      assert.equal(data.rows.length, ROW_COUNTS.small);
    },

    exportFile: async (call) =>
      void (await call(config.exportCall[0], { ...getLatestIdArgs(), ...config.exportCall[1] })),

    findViolations: () =>
      checkDatabase(getStorePath(environment), (store) => {
        const ready = store.prepare<[], ReadyImport>(config.readySql).all();
        const lost = acknowledgedIds.filter((id) => !ready.some((row) => row.id === id));

        const partial = ready.flatMap(({ name, rows, file }) =>
          checkDatabase(path.join(environment.appDataDirectory, file), (db) => {
            const stored = db.prepare<[], number>(config.countSql).pluck().get();
            return stored === rows && rows === parseInt(name)
              ? []
              : [`${name} is partially applied (${stored} rows)`];
          }),
        );

        return [...lost.map((id) => `import was acknowledged and is lost (${id})`), ...partial];
      }),
  };
}
