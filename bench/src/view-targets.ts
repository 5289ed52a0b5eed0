// The views that are timed. Each has a server, a tool call on fictional data, and a condition that detects the result.
import assert from "node:assert";
import path from "node:path";
import type { CallToolResult } from "@modelcontextprotocol/client";
import type { ToolCall } from "@oriel/host/testing";
import type { Frame } from "playwright-core";
import { writeInvoiceList } from "./invoice-files.ts";
import { writePoints } from "./map-points.ts";
import { ROOT, createTempDirectory } from "./measure.ts";
import { getPeerPackage } from "./peers.ts";
import { writeOrders } from "./table-file.ts";
import type { PaintCondition } from "./view-probe.ts";
import type { ServerConnection, RenderView, ViewTarget } from "./view-harness.ts";

const INVOICES_PER_LIST = 5000;

export function createOfficialTarget(): ViewTarget {
  return {
    name: "server-basic-svelte",
    nodeArgs: [path.join(getPeerPackage("@modelcontextprotocol/server-basic-svelte"), "dist/index.js")],
    prepare: (connection) =>
      createTextRenderer(connection, { name: "get-time", arguments: {} }, ".server-time"),
  };
}

export function createHelloTarget(app = "bench/hello"): ViewTarget {
  return {
    name: "hello",
    nodeArgs: getNodeArgs(app, createTempDirectory()),
    prepare: (connection) =>
      createTextRenderer(connection, { name: "greet", arguments: { name: "world" } }, "main p"),
  };
}

export function createInvoicesTarget(count: number): ViewTarget {
  const directory = createTempDirectory();

  return {
    name: "invoices",
    nodeArgs: getNodeArgs("apps/invoices", directory),

    async prepare(connection) {
      for (let first = 0; first < count; first += INVOICES_PER_LIST) {
        const file = path.join(directory, `${first}.csv`);

        writeInvoiceList(file, first, Math.min(INVOICES_PER_LIST, count - first));
        await connection.call({ name: "import_invoices", arguments: { paths: [file] } });
      }

      const condition = { selector: "[aria-label='Pending invoices'] li:last-child", text: "INV-" };

      return createRenderer(
        connection,
        { name: "review_invoices", arguments: {} },
        condition,
        async (frame) => {
          assert(
            (await frame
              .getByRole("listitem")
              .filter({ hasText: /INV-\d+.*€/ })
              .count()) >= 5,
          );
        },
      );
    },
  };
}

/** Selects the first cell of the 1-based `row`. In the orders file, that cell contains the row number. */
export const getFirstCellSelector = (row: number): string =>
  `[role=grid]:not([aria-busy=true]) [data-row='${row - 1}'][data-column='0']:not(.placeholder)`;

export function createTableTarget(count: number, app = "apps/table"): ViewTarget {
  const directory = createTempDirectory();
  const file = path.join(directory, "orders.csv");

  return {
    name: "table",
    nodeArgs: getNodeArgs(app, directory),

    async prepare(connection) {
      await writeOrders(file, count);
      const call = await importAndWait(connection, "show_table", file, "datasetId");

      return createRenderer(
        connection,
        call,
        { selector: getFirstCellSelector(10), text: "10" },
        async (frame) => {
          assert.equal(await frame.locator(".placeholder").count(), 0);
        },
      );
    },
  };
}

/** The map sets `aria-busy` until the base map and the viewport's features have loaded. */
export const MAP_IDLE_SELECTOR = "[role=application][aria-busy=false]";

export function createMapTarget(count: number): ViewTarget {
  const directory = createTempDirectory();
  const file = path.join(directory, "sites.geojson");

  return {
    name: "map",
    nodeArgs: getNodeArgs("apps/map", directory),

    async prepare(connection) {
      writePoints(file, count);
      const call = await importAndWait(connection, "show_map", file, "mapId");

      return createRenderer(connection, call, { selector: MAP_IDLE_SELECTOR }, async (frame) => {
        assert((await frame.getByText(`${count.toLocaleString("en")} points`).count()) > 0);
        assert((await frame.locator("[role=application] canvas").count()) > 0);
      });
    },
  };
}

function getNodeArgs(app: string, directory: string): string[] {
  return [
    path.resolve(ROOT, app, "dist/main.js"),
    "--data",
    path.join(directory, "data"),
    "--dir",
    directory,
  ];
}

/** Imports `file` with the tool `name`, waits until it is ready, and returns the call that shows it by `idKey`. */
async function importAndWait(
  connection: ServerConnection,
  name: string,
  file: string,
  idKey: string,
): Promise<ToolCall> {
  let state = getResultFields(await connection.call({ name, arguments: { path: file } }));
  const call = { name, arguments: { [idKey]: state[idKey] } };

  while (state.status === "loading") {
    await new Promise((resolve) => setTimeout(resolve, 200));
    state = getResultFields(await connection.call(call));
  }

  return call;
}

function getResultFields({ structuredContent }: CallToolResult): Record<string, unknown> {
  return Object.fromEntries(Object.entries(structuredContent ?? {}));
}

/** For a view that displays its result's text in the element `selector`. */
async function createTextRenderer(
  connection: ServerConnection,
  call: ToolCall,
  selector: string,
): Promise<RenderView> {
  const result = await connection.call(call);
  const [block] = result.content;
  assert(block?.type === "text");

  return () => connection.render(call, result, { selector, text: block.text });
}

async function createRenderer(
  connection: ServerConnection,
  call: ToolCall,
  condition: PaintCondition,
  check: (frame: Frame) => Promise<void>,
): Promise<RenderView> {
  const result = await connection.call(call);

  return async () => {
    const rendered = await connection.render(call, result, condition);
    await check(rendered.frame);

    return rendered;
  };
}
