import { runInvoiceSuite } from "./invoices.ts";
import { runMapSuite } from "./map.ts";
import { printMachine } from "./report.ts";
import { runRequestSuite } from "./requests/suite.ts";
import { runStartUpSuite } from "./start-up.ts";
import { runTableImportSuite } from "./table-import.ts";
import { runTablePagingSuite } from "./table-paging.ts";
import { runToolSuite } from "./tools/suite.ts";
import { runViewActionSuite } from "./view-actions.ts";
import { runViewBytesSuite } from "./view-bytes.ts";
import { runViewEditSuite } from "./view-edit.ts";
import { runViewPaintSuite } from "./view-paint.ts";

const SUITES: Record<string, (filter?: string) => void | Promise<void>> = {
  requests: runRequestSuite,
  start: runStartUpSuite,
  paint: runViewPaintSuite,
  bytes: runViewBytesSuite,
  edit: runViewEditSuite,
  actions: runViewActionSuite,
  "table-import": runTableImportSuite,
  "table-paging": runTablePagingSuite,
  invoices: runInvoiceSuite,
  map: runMapSuite,
  tools: runToolSuite,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);

printMachine();

// An argument may include a filter, as in "tools:map".
for (const [name = "", filter] of names.map((argument) => argument.split(":"))) {
  const suite = SUITES[name];
  if (!suite)
    throw new Error(`Unknown benchmark "${name}". Expected one of: ${Object.keys(SUITES).join(", ")}.`);

  await suite(filter);
}
