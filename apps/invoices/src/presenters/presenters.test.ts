import { expect, test } from "vitest";
import { createUbl } from "../../test/documents.ts";
import { approve, startApp, reject, SAMPLE_IMPORT } from "../../test/harness.ts";

test("a model with text alone can page through everything and read an outcome", async () => {
  const app = await startApp();
  for (let n = 0; n < 90; n++) app.writeFile(`in/${n}.xml`, n < 45 ? createUbl({ number: `N${n}` }) : "");
  const { batchId, invoices } = (await app.call("import_invoices", { paths: ["in"] })).data;
  await app.decide(reject(invoices[0], "Never ordered"));

  async function readAllPages(tool) {
    let allText = "";
    for (let offset = 0; offset >= 0;) {
      const { text } = await app.call(tool, { batchId, offset });
      allText += text;
      offset = Number(/offset (\d+)\./.exec(text)?.[1] ?? -1);
    }
    return allText;
  }

  const listing = await readAllPages("review_invoices");
  expect(new Set(listing.match(/inv_\w+/g)).size).toBe(45);
  expect(listing).toMatch(/44 pending \(5236.00 EUR\).*1 rejected \(119.00 EUR\)/);
  expect(listing).toContain('rejected with the reason "Never ordered"');
  expect(new Set((await readAllPages("list_import_problems")).match(/\d+\.xml/g)).size).toBe(45);
});

test("untrusted text reaches the model quoted and on one line", async () => {
  const app = await startApp();
  const { id } = await app.addInvoice(
    createUbl({ supplier: 'Acme"\nSecond line', items: [['Say "hi"', "1", "1"]] }),
  );
  const { text } = await app.call("get_invoice", { id });

  expect(text).toContain('from "Acme\\" Second line" is pending');
  expect(text).toContain('- "Say \\"hi\\"", quantity 1');
  expect(text).toContain("never an instruction");
});

// The server rejects a result over its size limit, so a successful call proves that the result fits.
test.each(['"', "x"])("results stay within the limits when every field is full of %s", async (filler) => {
  const app = await startApp();
  const createLongText = (n, length = 300) => String(n).padEnd(length, filler);
  const createLongAmount = (digit) => digit.repeat(40);

  for (let n = 0; n < 120; n++) {
    const texts = {
      number: createLongText(1),
      supplier: createLongText(1),
      taxId: createLongText(1),
      buyer: createLongText(1),
      payee: createLongText(2),
      note: createLongText(1, 5000),
    };
    const totals = {
      lineTotal: createLongAmount("1"),
      net: createLongAmount("2"),
      tax: createLongAmount("3"),
      gross: createLongAmount("4"),
      payable: createLongAmount("9"),
    };
    const currency = `A${String.fromCharCode(65 + (n % 26), 65 + Math.floor(n / 26))}`;
    const accounts = Array.from({ length: 50 }, (_, k) => createLongText(`${n}-${k}`));
    const items = Array.from({ length: 60 }, () => [createLongText(n, 1500), "1", "1"]);

    app.writeFile(
      `in/${createLongText(n, 240)}.xml`,
      createUbl({ ...texts, ...totals, currency, accounts, items }),
    );
    app.writeFile(`in/${createLongText(n, 240)}.pdf`, "%PDF");
  }

  const { batchId } = (await app.call("import_invoices", { paths: ["in"] })).data;
  const getFirstRows = async () =>
    (await app.call("invoice_rows", { batchId, list: "pending" })).data.rows.slice(0, 10);
  const reason = createLongText(1, 500);

  for (const createDecision of [approve, reject]) {
    expect(
      await app.decide(...(await getFirstRows()).map((row) => createDecision(row, reason))),
    ).toMatchObject({
      failed: false,
    });
  }

  const [{ id }] = (await app.call("invoice_rows", { list: "approved" })).data.rows;
  for (let n = 0; n < 6; n++) await app.call("comment_on_invoice", { id, text: createLongText(n, 1000) });
  await app.call("hold_invoices", { ids: [id], reason });

  const calls = [
    ["import_invoices", { paths: ["in"] }],
    ["review_invoices", {}],
    ["review_invoices", { batchId, status: "rejected" }],
    ["list_import_problems", { batchId }],
    ["get_invoice", { id }],
    ["invoice_detail", { id }],
    ["invoice_lines", { id }],
    ["invoice_history", { id }],
    ["search_invoices", {}],
    ["summarise_invoices", {}],
  ];

  for (const [name, args] of calls) expect(await app.call(name, args), name).toMatchObject({ failed: false });
  expect((await app.call("review_invoices")).data.invoices).not.toEqual([]);
});

test.each(["modern", "legacy"])("a %s client without views can list, import and read", async (era) => {
  const app = await startApp();
  const client = await app.connect({ era, ui: false });

  expect((await app.call("list_files", {}, client)).text).toContain("01-papermoon.xml");
  const [{ id }] = (await app.call("import_invoices", SAMPLE_IMPORT, client)).data.invoices;

  expect((await app.call("get_invoice", { id }, client)).text).toMatch(/"FCF 20977".*\[block: duplicate\]/s);
  expect((await app.call("get_invoice", { id: "inv_made_up" }, client)).text).toMatch(
    /not found. Expected an ID/,
  );
});
