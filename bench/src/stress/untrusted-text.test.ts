// Every text field contains a spreadsheet formula, markup and SQL. Each must be displayed and exported as literal text.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { createInvoice } from "../invoice-files.ts";
import { createDecisionArgs, createPaymentRunArgs } from "./invoice-workload.ts";
import { createToolCaller, proposeAction } from "./client.ts";
import { showAndWait } from "./import-workload.ts";
import { getMainPath, serveApp, createTempDirectory } from "../../../e2e/support/servers.ts";

vi.setConfig({ testTimeout: 180_000 });

/** Short enough for a cost code. It includes `field`, to identify where it was entered. */
const createPayload = (field) => `=${field}"><s x>&lt;';DROP TABLE files--`;

async function startApp(app) {
  const inputDirectory = createTempDirectory();
  const server = await serveApp(getMainPath(`apps/${app}`), ["--dir", inputDirectory]);
  const host = await server.openHost();

  return {
    host,
    inputDirectory,
    call: createToolCaller(server.url),

    /** Asserts that the view displays the payloads of `fields` literally, and has created no element from them. */
    async expectShown({ frame }, ...fields) {
      for (const field of fields)
        await expect.poll(() => frame.locator("body").textContent()).toContain(createPayload(field));

      expect(await frame.locator("s[x]").count()).toBe(0);
      expect([await host.cspViolations(), await host.requests(), await host.errors()]).toEqual([[], [], []]);
    },
  };
}

/** Asserts that no cell of `file` starts a formula, and that the payloads of `fields` are present in full. */
function expectInertCsv(file, fields, separator = ",") {
  const text = readFileSync(file, "utf8").replace(/^\ufeff/, "");
  const cells = [...text.matchAll(new RegExp(`"((?:[^"]|"")*)"|[^${separator}\r\n]+`, "g"))].map(
    ([match, quoted]) => quoted?.replaceAll('""', '"') ?? match,
  );

  expect(cells.filter((cell) => /^\s*[=+@]|^-\D/.test(cell))).toEqual([]);
  for (const field of fields) expect(cells.join("\n")).toContain(createPayload(field));
}

test("an invoice's texts stay text in the view, both kinds of bank file and every export", async () => {
  const { host, call, expectShown } = await startApp("invoices");
  const proposeAndCommit = async (tool, args) => (await proposeAction(call, tool, args))();
  const saveFile = async (id) => (await call("save_file", { id })).data.path;

  const textFields = ["supplierName", "buyerName", "payeeName", "paymentReference", "note", "supplierTaxId"];
  const invoices = ["EUR", "USD"].map((currency) => ({
    ...Object.fromEntries(textFields.map((field) => [field, createPayload(field)])),
    ...{ number: createPayload(currency), issueDate: "2026-01-05", currency, iban: createInvoice(0).iban },
    ...{ net: "100", tax: "20", gross: "120" },
    lines: [{ description: createPayload("line"), net: "100", taxRate: "20" }],
  }));

  const ids = (await call("import_invoices", { invoices })).data.invoices.map(({ id }) => id);
  const getInvoices = () => Promise.all(ids.map(async (id) => (await call("get_invoice", { id })).data));
  const getRevisions = async () => (await getInvoices()).map(({ id, revision }) => ({ id, revision }));

  await call("code_invoices", { ids, costCode: createPayload("code") });
  await call("hold_invoices", { ids, reason: createPayload("hold") });
  for (const id of ids) await call("comment_on_invoice", { id, text: createPayload("comment") });

  const inbox = await host.call("review_invoices");
  await expectShown(inbox, "supplierName", "EUR", "USD", "code", "hold");
  await inbox.frame.locator("[data-row]").first().click();
  await expectShown(inbox, "buyerName", "payeeName", "paymentReference", "note", "line", "comment");

  const found = await call("invoice_rows", {
    list: "pending",
    limit: 9,
    search: createPayload("supplierName"),
  });
  expect(found.data.rows).toHaveLength(2);

  await proposeAndCommit("change_invoices", { action: "lift_hold", invoices: await getRevisions() });
  const { decisions } = createDecisionArgs(await getRevisions(), "approve");
  await proposeAndCommit("decide_invoices", {
    decisions: decisions.map((decision) => ({ ...decision, reason: createPayload("reason") })),
  });

  const accounts = await host.call("review_payments");
  await accounts.frame.getByRole("button", { name: /^Review \d+ account/ }).click();
  await accounts.frame.getByRole("button", { name: /^Confirm \d+ account/ }).waitFor();
  await expectShown(accounts, "payeeName", "supplierName");
  await proposeAndCommit("trust_accounts", { ids });
  await expectShown(await host.call("review_payments"), "payeeName");

  const bankFiles = {};
  for (const { id, currency } of await getInvoices()) {
    const runArgs = createPaymentRunArgs([id]);
    const { run } = await proposeAndCommit("release_run", {
      ...runArgs,
      payer: { ...runArgs.payer, name: createPayload("payer") },
    });
    bankFiles[currency] = await saveFile(run.id);
  }

  const names = await host.page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, "text/xml");
      return [...parsed.querySelectorAll("Nm, s, parsererror")].map(
        (element) => `${element.localName} ${element.textContent}`,
      );
    },
    readFileSync(bankFiles.EUR, "utf8"),
  );

  expect(names).toEqual(
    ["payer", "payer", "payeeName"].map((field) => expect.stringMatching(`^Nm .*${field}.*DROP`)),
  );
  expectInertCsv(bankFiles.USD, ["payer", "payeeName", "paymentReference"]);

  const xero = { accountCode: "=1+1", taxTypes: [{ rate: "20", name: createPayload("tax") }] };
  for (const [options, fields] of [
    [{ format: "xero", xero }, ["tax"]],
    [{ format: "csv", again: true }, []],
  ]) {
    const { files } = await proposeAndCommit("export_bills", options);
    expectInertCsv(await saveFile(files[0].id), ["supplierName", "EUR", "code", ...fields]);
  }

  const exportReport = async (report) => (await call("export_report", { report })).data.path;
  expectInertCsv(await exportReport("invoices"), ["supplierName", "EUR", "USD", "code"]);
  expectInertCsv(await exportReport("audit_trail"), ["comment", "hold", "reason"]);
});

test("a table's title, headings and cells stay text in each tab, each query and each export", async () => {
  const { host, call, expectShown } = await startApp("table");
  const [column, cell] = [createPayload("heading"), createPayload("cell")];
  const rows = [cell, cell, "plain"].map((text, n) => ({ [column]: text, n }));
  const query = { sort: [{ column }], search: cell };

  const datasetId = await showAndWait(call, "table", { title: createPayload("title"), rows });
  const view = await host.call("show_table", { datasetId });
  await expectShown(view, "title", "heading", "cell");

  await view.frame.getByRole("button", { name: "Summary", exact: true }).click();
  await view.frame.getByRole("article", { name: column }).getByRole("button", { name: cell }).click();
  await view.frame.getByText("2 of 3 rows").waitFor();
  await expectShown(view, "heading", "cell");

  await view.frame.getByRole("button", { name: "Chart", exact: true }).click();
  await view.frame.getByRole("combobox", { name: "Group by" }).selectOption({ label: column });
  const bars = view.frame.getByRole("group", { name: `by ${column}` });
  await bars.getByRole("button", { name: cell }).waitFor();
  await expectShown(view, "heading", "cell");

  expect((await call("table_rows", { datasetId, offset: 0, limit: 9, ...query })).data.total).toBe(2);
  expect((await call("query_table", { datasetId, sql: "SELECT * FROM data" })).data).toMatchObject({
    columns: [column, "n"],
    rows: rows.map(Object.values),
  });

  const exportTable = async (format) => (await call("export_table", { datasetId, format })).data.file.path;
  expectInertCsv(await exportTable("csv"), ["heading", "cell"]);
  expectInertCsv(await exportTable("csv-semicolon"), ["heading", "cell"], ";");

  const parts = Object.values(unzipSync(readFileSync(await exportTable("xlsx")))).map((part) =>
    strFromU8(part),
  );
  const texts = await host.page.evaluate((parts) => {
    const parsed = parts.map((part) => new DOMParser().parseFromString(part, "text/xml"));
    return parsed.flatMap((part) =>
      [...part.querySelectorAll("t, f, s, parsererror")].map(
        (element) => `${element.localName} ${element.textContent}`,
      ),
    );
  }, parts);

  expect(new Set(texts)).toEqual(new Set([column, "n", cell, "plain"].map((text) => `t ${text}`)));
});

test("a map's title, layers, legend and properties stay text in the view, a search and the export", async () => {
  const { host, inputDirectory, call, expectShown } = await startApp("map");
  const properties = { name: createPayload("name"), [createPayload("key")]: createPayload("value") };
  const features = [-9, -8].map((lon, index) => ({
    type: "Feature",
    properties: index === 0 ? properties : { name: "Plain", [createPayload("key")]: "plain" },
    geometry: { type: "Point", coordinates: [lon, 38.7] },
  }));

  const file = path.join(inputDirectory, "quays.geojson");
  writeFileSync(file, JSON.stringify({ type: "FeatureCollection", features }));

  const style = { colorBy: createPayload("key"), labelBy: createPayload("key") };
  const mapId = await showAndWait(call, "map", {
    path: file,
    title: createPayload("title"),
    layerName: createPayload("layer"),
    style,
  });
  await call("add_layer", { mapId, places: ["Lisboa", createPayload("place")] });
  await showAndWait(call, "map", { mapId });
  await call("map_pick", { mapId, feature: 1 });

  const view = await host.call("show_map", { mapId });
  await expectShown(view, "title", "layer", "key", "value", "name", "place");

  const search = createPayload("name");
  expect((await call("map_features", { mapId, offset: 0, limit: 9, search })).data.rows).toHaveLength(1);

  const { data } = await call("export_geojson", { mapId, scope: "all" });
  expect(JSON.parse(readFileSync(data.file.path, "utf8")).features[0].properties).toEqual(properties);
});
