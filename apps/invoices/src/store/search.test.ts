import { expect, test } from "vitest";
import { createIban, createUbl } from "../../test/documents.ts";
import { reject, startApp } from "../../test/harness.ts";
import { formatAccount } from "../domain/account.ts";
import { MAX_SEARCH_MATCHES } from "../domain/limits.ts";

const withPrice = (price) => ({ rate: "0", items: [["Work", "1", price]] });

async function setUpThreeInvoices() {
  const app = await startApp();
  const other = { supplier: "Müller & Söhne", taxId: "AT U77", accounts: [createIban(7)] };

  const a = await app.addInvoice(createUbl({ number: "A-100", ...withPrice("0.10") }));
  const b = await app.addInvoice(createUbl({ number: "A-200", issued: "2026-11-01", ...withPrice("0.20") }));
  const c = await app.addInvoice(createUbl({ ...other, number: "RE-2026/0042", ...withPrice("1234.50") }));

  return { app, a, b, c };
}

test("a search matches a name, number, amount or account in any formatting", async () => {
  const { app, c } = await setUpThreeInvoices();
  const findIds = async (search) =>
    (await app.call("invoice_rows", { list: "pending", search })).data.rows.map(({ id }) => id);
  await app.call("code_invoices", { ids: [c.id], costCode: "Travel" });

  const searches = [
    "muller",
    "SÖH mül",
    "re 2026 42",
    "0042",
    "1,234.50",
    "1.234,50 €",
    "AT U77",
    "trav",
    formatAccount(createIban(7)),
  ];
  for (const search of searches) expect(await findIds(search), search).toEqual([c.id]);
  for (const search of ["muller paper", "%", "'\"*"]) expect(await findIds(search), search).toEqual([]);
});

test("a search finds every word of a long supplier name", async () => {
  const app = await startApp();
  const supplier = "Dr. A. Muster, B. Beispiel & C. Probe Steuerberater Partnerschaft mbB Nirgendheim";
  const { id } = await app.addInvoice(createUbl({ supplier }));

  for (const search of ["nirgendheim", "muster mbb", supplier]) {
    expect((await app.call("review_invoices", { search })).data.invoices, search).toMatchObject([{ id }]);
  }
});

test("the view's search reports truncation, and the model's search counts every match", async () => {
  const app = await startApp();
  for (let n = 0; n <= MAX_SEARCH_MATCHES; n++) app.writeFile(`in/${n}.xml`, createUbl({ number: `N${n}` }));
  await app.call("import_invoices", { paths: ["in"] });

  const search = (everyMatch) => app.call("invoice_rows", { list: "pending", search: "paper", everyMatch });

  expect((await search(false)).data).toMatchObject({
    total: MAX_SEARCH_MATCHES,
    overview: { isComplete: false },
  });
  expect((await search(true)).data).toMatchObject({
    total: MAX_SEARCH_MATCHES + 1,
    overview: { isComplete: true },
  });
  expect((await app.call("review_invoices", { search: "paper" })).data.matching).toBe(MAX_SEARCH_MATCHES + 1);
});

test("search_invoices filters, and summarise_invoices sums exactly without rejected invoices", async () => {
  const { app, a, b, c } = await setUpThreeInvoices();
  const copy = await app.addInvoice(createUbl({ number: "A-100", ...withPrice("9.00") }));
  await app.decide(reject(copy, "Sent twice"));

  const findIds = async (filter) =>
    (await app.call("search_invoices", filter)).data.invoices.map(({ id }) => id);

  expect(await findIds({ search: "paper", status: "pending" })).toEqual([b.id, a.id]);
  expect(await findIds({ minAmount: 1000, payment: "unpaid", held: false, coded: false })).toEqual([c.id]);
  expect(await findIds({ issuedTo: "2026-11-30" })).toEqual([b.id]);
  expect(await findIds({ finding: "duplicate" })).toEqual([copy.id]);

  expect((await app.call("summarise_invoices")).data).toMatchObject({
    totals: [{ currency: "EUR", count: 3, amount: "1234.80" }],
    groups: [
      { label: "Müller & Söhne", amount: "1234.50" },
      { label: "Example Paper Ltd", count: 2, amount: "0.30" },
    ],
  });
  expect((await app.call("summarise_invoices", { by: "issue_month" })).text).toMatch(
    /"2026-11": 0.20 EUR.*"2026-12": 1234.60/s,
  );
});

test("a search for several common words finds exactly the invoices that have all of them", async () => {
  const app = await startApp();
  const rows = Array.from({ length: 1003 }, (_, n) => {
    const supplier = n > 1000 ? "Paperboard Freighters" : ["Acme Paper", "Bolt Freight"][n % 2];
    return `${supplier},${n},2026-12-03,${n + 1},EUR`;
  });
  const list = ["Supplier,Invoice,Date,Total,Currency", ...rows, ""].join("\n");
  await app.call("import_invoices", { paths: [app.writeFile("list.csv", list)] });

  const search = async (search) => (await app.call("search_invoices", { search })).data;
  const findNumbers = async (words) => (await search(words)).invoices.map(({ number }) => number);

  expect(await findNumbers("freight pap")).toEqual(["1002", "1001"]);
  expect(await findNumbers("acme bolt")).toEqual([]);
  expect((await search("paper acme")).matching).toBe(501);

  const ids = (await search("bolt 999")).invoices.map(({ id }) => id);
  await app.call("code_invoices", { ids, costCode: "Acme" });
  expect(await findNumbers("acme bolt")).toEqual(["999"]);
});

test("a common name and a common number find exactly the invoices that have both, as they change", async () => {
  const app = await startApp();
  const rows = Array.from({ length: 1004 }, (_, n) => {
    const supplier = n > 1001 ? "Bolt Freight" : ["Acme Paper", "Bolt Freight"][n % 2];
    const number = ["2026/1002", "20261003"][n - 1002] ?? `${["2026", "2025"][n % 2]}/${n}`;
    return `${supplier},${number},2026-12-03,${n + 1},EUR`;
  });
  const list = ["Supplier,Invoice,Date,Total,Currency", ...rows, ""].join("\n");
  await app.call("import_invoices", { paths: [app.writeFile("list.csv", list)] });

  const search = async (search) => (await app.call("search_invoices", { search })).data;
  const findNumbers = async (words) => (await search(words)).invoices.map(({ number }) => number).sort();

  expect(await findNumbers("freight 2026")).toEqual(["2026/1002", "20261003"]);
  expect(await findNumbers("2026 bo fre 00")).toEqual(["2026/1002", "20261003"]);
  expect(await findNumbers("acme 2025")).toEqual([]);
  expect((await search("paper 202")).matching).toBe(501);

  await app.edit((await search("20261003")).invoices[0], { number: "2024/1003" });
  expect(await findNumbers("freight 2026")).toEqual(["2026/1002"]);
});

test("the migration builds the same index as an import", async () => {
  const { app, a } = await setUpThreeInvoices();
  await app.addInvoice(createUbl({ supplier: "24/7", number: "٢٠٢٦-5", taxId: null, accounts: [] }));
  await app.decide(reject(a, "Never ordered"));

  const readIndex = () => app.query("select * from terms order by status, term, invoice_seq");
  const fullIndex = readIndex();

  app.execute(`
    delete from terms where term like ' %' and (term glob '* [0-9٠-٩]*');
    delete from __migrations_app where id in (select id from __migrations_app order by id limit -1 offset 2)`);
  expect(readIndex().length).toBeLessThan(fullIndex.length - 10);

  await app.restart();
  expect(readIndex()).toEqual(fullIndex);
});
