// The operations of the load suite's clients, weighted per thousand.
import assert from "node:assert";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { CallTool } from "./client.ts";
import { showAndWait, createStationsCsv } from "./import-workload.ts";
import type { Environment } from "./environment.ts";
import { pickRandom } from "./random.ts";
import type { Workload } from "./workload.ts";

const ROW_COUNT = 50_000;

type Operation = (call: CallTool, random: () => number) => Promise<unknown>;
type OperationMix = [perThousand: number, operation: Operation][];

/** Imports the data that the app needs, and returns a function that runs one randomly chosen operation. */
export async function createRandomOperation(
  environment: Environment,
  call: CallTool,
  workload: Workload,
): Promise<Operation> {
  const mix =
    environment.app === "invoices"
      ? createInvoiceMix(workload)
      : await createImportMix(environment, environment.app, call);
  const operations = mix.flatMap(([weight, operation]) => Array.from({ length: weight }, () => operation));

  return (call, random) => pickRandom(operations, random)(call, random);
}

function createInvoiceMix(workload: Workload): OperationMix {
  return [
    [600, (call) => workload.verifyReads(call)],
    [350, (call) => call("review_invoices")],
    [50, (call) => workload.runRound(call, "small")],
  ];
}

async function createImportMix(
  environment: Environment,
  app: "table" | "map",
  call: CallTool,
): Promise<OperationMix> {
  const file = path.join(environment.inputDirectory, `${ROW_COUNT}-stations.csv`);
  writeFileSync(file, createStationsCsv(ROW_COUNT));

  const id = await showAndWait(call, app, { path: file });
  return app === "table" ? createTableMix(id) : createMapMix(id);
}

let importCount = 0;

/** Returns import arguments that differ from those of every earlier call. */
function createUniqueRows(): object {
  return { rows: [{ name: `Halt ${importCount++}`, lat: 38.7, lon: -9.1 }] };
}

function createTableMix(datasetId: string): OperationMix {
  const sort = [{ column: "visitors", descending: true }];

  function createPageOperation(query: object): Operation {
    return async (call, random) => {
      const offset = Math.floor(random() * (ROW_COUNT - 50));
      const { data } = await call<{ rows: unknown[] }>("table_rows", {
        datasetId,
        offset,
        limit: 50,
        ...query,
      });

      assert.equal(data.rows.length, 50);
    };
  }

  const countRows: Operation = async (call) => {
    const { data } = await call<{ rows: number[][] }>("query_table", {
      datasetId,
      sql: "SELECT count(*) FROM data",
    });
    assert.deepEqual(data.rows, [[ROW_COUNT]]);
  };

  return [
    [500, createPageOperation({})],
    [340, createPageOperation({ sort })],
    [5, countRows],
    [153, (call) => call("save_table_view", { datasetId, look: { query: { sort } } })],
    [
      2,
      async (call) =>
        call("delete_table", { datasetId: await showAndWait(call, "table", createUniqueRows()) }),
    ],
  ];
}

function createMapMix(mapId: string): OperationMix {
  const loadScene: Operation = (call, random) => {
    const zoom = 3 + Math.floor(random() * 6);
    const [x, y, side] = [random() * 0.7, 0.3 + random() * 0.3, 2 / 2 ** zoom];

    return call("map_scene", { mapId, viewport: { zoom, box: [x, y, x + side, y + side] } });
  };

  const findPlace: Operation = async (call, random) => {
    const query = pickRandom(["Lisboa", "Paris, Texas", "München", "Nairobi", "Córdoba"], random);
    const { data } = await call<{ places: unknown[] }>("find_place", { query });

    assert(data.places.length > 0, `${query} was not found.`);
  };

  return [
    [550, loadScene],
    [200, (call) => call("map_state", { mapId })],
    [95, findPlace],
    [153, (call, random) => call("map_pick", { mapId, feature: 1 + Math.floor(random() * ROW_COUNT) })],
    [2, async (call) => call("delete_map", { mapId: await showAndWait(call, "map", createUniqueRows()) })],
  ];
}
