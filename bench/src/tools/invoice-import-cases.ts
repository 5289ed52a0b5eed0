// Cases that import each kind of file, and then query the imported files.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { SavedFile } from "@oriel/core";
import { createInvoice, createPdf, createUbl, writeInvoiceFiles } from "../invoice-files.ts";
import type { Case, Session, Size } from "./case.ts";
import { createCase, limitIterations, LIMITED_ITERATIONS } from "./invoice-fixture.ts";

const FILE_COUNTS = {
  small: { xml: 5, pdf: 5, lines: 3, transcribed: 1 },
  large: { xml: 200, pdf: 20, lines: 5000, transcribed: 100 },
};

/** The first invoice index of each kind, above those of the seeded invoices. */
const FIRST_INDEXES = {
  xml: 20_000,
  dropped: 30_000,
  hybrid: 40_000,
  plain: 50_000,
  long: 60_000,
  transcribed: 70_000,
};

interface ImportResult {
  batchId: string;
  imported: number;
  exceptions: number;
  invoices: { id: string }[];
  waiting: { fileId: string }[];
  waitingCount: number;
  problemCount: number;
}

export async function writeImportFiles(directory: string, size: Size): Promise<void> {
  const { xml, pdf, lines } = FILE_COUNTS[size];

  writeInvoiceFiles(path.join(directory, "xml"), xml, FIRST_INDEXES.xml);
  writeInvoiceFiles(path.join(directory, "dropped"), xml, FIRST_INDEXES.dropped);
  writeFileSync(path.join(directory, "long.xml"), createUbl(createInvoice(FIRST_INDEXES.long), lines));

  for (const kind of ["hybrid", "plain", "broken"]) mkdirSync(path.join(directory, kind));

  for (let n = 0; n < pdf; n++) {
    writeFileSync(
      path.join(directory, `hybrid/${n}.pdf`),
      await createPdf(createInvoice(FIRST_INDEXES.hybrid + n), true),
    );
    writeFileSync(
      path.join(directory, `plain/${n}.pdf`),
      await createPdf(createInvoice(FIRST_INDEXES.plain + n), false),
    );
  }
  for (let n = 0; n < xml; n++)
    writeFileSync(path.join(directory, `broken/${n}.xml`), createUbl(createInvoice(n)).slice(0, 900));
}

export function createImportCases({ size }: Session): Case[] {
  const { xml, pdf, lines, transcribed } = FILE_COUNTS[size];
  const results = new Map<string, ImportResult>();

  const getLongInvoiceArgs = (): object => ({ id: results.get("long.xml")?.invoices[0]?.id });
  const getWaitingFileArgs = (iteration: number): object => ({
    fileId: results.get("plain")?.waiting[iteration % LIMITED_ITERATIONS]?.fileId,
  });
  const hasTotal =
    (minimum: number) =>
    ({ total }: { total: number }) =>
      total >= minimum;

  function createImportCase(
    label: string,
    source: string,
    isExpected: (result: ImportResult) => boolean,
  ): Case {
    const saveAndCheck = (result: ImportResult): boolean => {
      results.set(source, result);
      return isExpected(result);
    };

    return limitIterations(
      createCase(label, () => ({ paths: [source] }), saveAndCheck),
      1,
    );
  }

  function createTranscriptions(iteration: number): object {
    const invoices = Array.from({ length: transcribed }, (_, n) => {
      const { supplier, number, issued, iban, net } = createInvoice(
        FIRST_INDEXES.transcribed + iteration * transcribed + n,
      );
      return { supplierName: supplier, number, issueDate: issued, iban, currency: "EUR", gross: net };
    });

    return { invoices };
  }

  return [
    createImportCase("import_invoices, UBL files", "xml", ({ imported }) => imported === xml),
    createImportCase("import_invoices, the same again", "xml", ({ imported }) => imported === 0),
    createImportCase("import_invoices, one long invoice", "long.xml", ({ imported }) => imported === 1),
    createImportCase(
      "import_invoices, PDFs with XML inside",
      "hybrid",
      ({ imported, exceptions }) => imported === pdf && exceptions === 0,
    ),
    createImportCase("import_invoices, plain PDFs", "plain", ({ waitingCount }) => waitingCount === pdf),
    createImportCase("import_invoices, broken files", "broken", ({ problemCount }) => problemCount === xml),
    limitIterations(
      createCase<ImportResult>(
        "import_invoices, transcriptions",
        createTranscriptions,
        ({ imported }) => imported === transcribed,
      ),
    ),
    limitIterations(
      createCase<{ result: ImportResult }>(
        "add_invoices",
        () => ({ paths: ["dropped"] }),
        ({ result }) => result.imported === xml,
      ),
      1,
    ),
    createCase("list_import_problems", () => ({ batchId: results.get("broken")?.batchId }), hasTotal(xml)),
    createCase("list_waiting_files", () => ({}), hasTotal(pdf)),
    createCase("waiting_rows", () => ({}), hasTotal(pdf)),
    createCase<{ withoutFile: unknown[] }>(
      "waiting_detail",
      getWaitingFileArgs,
      ({ withoutFile }) => withoutFile.length > 0,
    ),
    limitIterations(
      createCase<{ report: string }>("dismiss_file", getWaitingFileArgs, ({ report }) =>
        report.includes("dismissed"),
      ),
    ),
    createCase(
      "invoice_lines",
      (iteration) => ({ ...getLongInvoiceArgs(), offset: iteration % 3 }),
      hasTotal(lines),
    ),
    limitIterations(createCase("read_original, first page", getLongInvoiceArgs, hasTotal(lines)), 1),
    limitIterations(
      createCase(
        "original_text, a later page",
        (iteration) => ({ ...getLongInvoiceArgs(), offset: 10 + iteration }),
        hasTotal(lines),
      ),
    ),
    limitIterations(createCase<SavedFile>("save_original", getLongInvoiceArgs, ({ bytes }) => bytes > 0)),
  ];
}
