import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createCii, createUbl } from "../../test/documents.ts";
import { getExceptions, SAMPLE_IMPORT, startApp } from "../../test/harness.ts";
import { createDecompressionBomb } from "../../test/pdfs.ts";
import { loadFile } from "./load-file.ts";

function writeInvoiceFiles(app, count) {
  for (let n = 0; n < count; n++)
    app.writeFile(`many/${n}.xml`, createUbl({ supplier: `Supplier ${n}`, number: `N-${n}`, taxId: null }));
  return { paths: ["many"] };
}

test("the samples come with their exceptions first, and a second import shows the same batch", async () => {
  const app = await startApp();
  const first = await app.call("import_invoices", SAMPLE_IMPORT);
  const second = await app.call("import_invoices", SAMPLE_IMPORT);

  expect(first.data).toMatchObject({ imported: 20, problems: [], exceptions: 3 });
  expect(first.data.invoices.slice(0, 4).map(getExceptions)).toEqual([
    ["block duplicate"],
    ["block account_changed"],
    ["block totals_mismatch"],
    [],
  ]);
  expect(first.text).toContain('"PMT-C-0311" from "Perpetual Motion Tyres", -204.92 EUR');

  expect(second.data).toEqual({ ...first.data, imported: 0, repeatedFiles: 20 });
  expect(second.text).toContain("20 files had been imported before");
});

test("invalid files are listed with reasons, and valid ones are stored byte for byte", async () => {
  const app = await startApp();
  const validFile = Buffer.from(`\ufeff${createUbl()}`);
  app.writeFile("in/a.XML", validFile);
  app.writeFile("in/b-copy.xml", validFile);
  app.writeFile("in/c.xml", createCii().slice(0, 900));
  app.writeFile("in/d.pdf", "%PDF-1.4");
  truncateSync(path.join(app.inputDirectory, app.writeFile("in/e.xml", "")), 25 * 2 ** 20 + 1);

  const { data, text } = await app.call("import_invoices", { paths: ["in", "missing.xml"] });

  expect(data).toMatchObject({ imported: 1, repeatedFiles: 1, problemCount: 4 });
  expect(data.problems.map(({ file, reason }) => `${path.basename(file)}: ${reason}`)).toEqual([
    expect.stringMatching(/^missing.xml: There is no/),
    expect.stringMatching(/^c.xml: .*cut short/),
    expect.stringMatching(/^d.pdf: The PDF is cut short/),
    expect.stringMatching(/^e.xml: .*limit of 25 MB/),
  ]);
  for (const { reason } of data.problems) expect(text).toContain(reason);
  expect(app.query("select name from files")).toEqual([{ name: "a.XML" }]);

  const saved = await app.call("save_original", { id: data.invoices[0].id });
  expect(readFileSync(saved.data.path)).toEqual(validFile);
  expect(saved.text).toContain(saved.data.path);
});

test("a PDF decompression bomb is one file error, and later files are imported", async () => {
  const app = await startApp();
  app.writeFile("in/a.pdf", await createDecompressionBomb());
  app.writeFile("in/b.xml", createUbl());

  expect((await app.call("import_invoices", { paths: ["in"] })).data).toMatchObject({
    imported: 1,
    problems: [{ reason: expect.stringMatching(/more than the limit of (500 MB of memory|30 seconds)/) }],
  });
});

test("a file rejected for its encoding imports once `encoding` is set", async () => {
  const app = await startApp();
  const paths = [app.writeFile("a.xml", Buffer.from(createUbl({ supplier: "Müller" }), "latin1"))];

  expect((await app.call("import_invoices", { paths })).data.problems[0].reason).toMatch(/encoding/);
  expect((await app.call("import_invoices", { paths, encoding: "windows-1252" })).text).toContain('"Müller"');
});

test("an import outside the allowed directories or over the file limit fails and stores nothing", async () => {
  const app = await startApp();
  for (let n = 0; n <= 10_000; n++) app.writeFile(`${n % 2 ? "odd" : "even"}/${n}.xml`, "");

  expect((await app.call("import_invoices", { paths: [".."] })).text).toMatch(/outside.*--dir/);
  expect((await app.call("import_invoices", { paths: ["odd", "even"] })).text).toMatch(
    /limit is 10,000 files/,
  );
  expect(app.query("select * from batches")).toEqual([]);
});

test("a long import reports progress, and a cancelled one is finished by running it again", async () => {
  const app = await startApp();
  const request = { name: "import_invoices", arguments: writeInvoiceFiles(app, 2000) };
  const controller = new AbortController();
  const reports = [];

  const onprogress = (report) => {
    reports.push(report);
    controller.abort();
  };
  await expect(app.client().callTool(request, { signal: controller.signal, onprogress })).rejects.toThrow();
  const { data } = await app.call(request.name, request.arguments);

  expect(reports[0]).toMatchObject({ total: 2000 });
  expect(data.repeatedFiles).toBeGreaterThan(0);
  expect(data.repeatedFiles).toBeLessThan(2000);
  expect(data).toMatchObject({
    imported: 2000 - data.repeatedFiles,
    counts: { pending: 2000 },
    exceptions: 0,
  });
});

test("a long list reports progress, and is finished after a crash by importing it again", async () => {
  const app = await startApp();
  const rows = Array.from({ length: 4000 }, (_, n) => `Supplier ${n},${n},2026-12-01,10.00,EUR\n`);
  const request = {
    paths: [app.writeFile("a.csv", `Supplier,Invoice,Date,Total,Currency\n${rows.join("")}`)],
  };

  const firstProgress = await new Promise((onprogress) => {
    app
      .client()
      .callTool({ name: "import_invoices", arguments: request }, { onprogress })
      .catch(() => {});
  });
  await app.restart();

  expect(firstProgress.message).toBe("Entered 250 of 4000 rows");
  expect((await app.call("list_waiting_files")).text).toMatch(/a\.csv.*interrupted/);
  expect((await app.call("import_invoices", request)).data).toMatchObject({
    counts: { pending: 4000 },
    exceptions: 0,
    waitingCount: 0,
  });
});

test("two concurrent imports of one directory store each invoice once", async () => {
  const app = await startApp();
  const request = writeInvoiceFiles(app, 350);
  const [a, b] = await Promise.all([1, 2].map(() => app.call("import_invoices", request)));

  expect(a.data.imported + b.data.imported).toBe(350);
  expect(a.data.batchId).toBe(b.data.batchId);
});

test("an original whose resolved path has become a link is not read", async () => {
  const app = await startApp();
  const resolvedPath = path.join(app.inputDirectory, "invoice.xml");
  symlinkSync(path.join(app.inputDirectory, app.writeFile("secret.xml", createUbl())), resolvedPath);

  expect(() => loadFile(resolvedPath, undefined)).toThrow("was moved or replaced");
});
