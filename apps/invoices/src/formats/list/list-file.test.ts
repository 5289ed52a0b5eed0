import { expect, test } from "vitest";
import { createIban } from "../../../test/documents.ts";
import { createXlsx } from "../../../test/workbooks.ts";
import { getAmountOwed, getSettlement } from "../../domain/settlement.ts";
import { extractText, parseFile } from "../parse-file.ts";

const HEADER = "Supplier,Invoice no.,Date,Total,Currency";
const COLUMNS = HEADER.split(",");

const parseList = (content, mapping?) =>
  parseFile({ name: "list.csv", bytes: Buffer.from(content), mapping });
const createCsv = (...lines) => `${lines.join("\n")}\n`;

async function parseRowSummaries(content, mapping?) {
  const { documents, inputRequired: inputRequired } = await parseList(content, mapping);
  if (inputRequired) throw new Error(inputRequired.reason);

  return documents.map(({ fields }) =>
    [fields.supplierName, fields.number, fields.issueDate, getAmountOwed(fields), fields.currency].join(" "),
  );
}

test.each([
  ["plain", createCsv(HEADER, "Acme,007,2026-12-13,1190.50,EUR", "Bolt,8,2026-12-14,20,EUR")],
  [
    "German, with a title and a total",
    createCsv(
      "Offene Posten;;;",
      "",
      "Lieferant;Rechnungsnr.;Rechnungsdatum;Betrag (EUR)",
      "Acme;007;13.12.2026;1.190,50",
      "Bolt;8;14.12.2026;20,00",
      "Summe;;;1.210,50",
    ),
  ],
  [
    "American, with signs and empty rows",
    createCsv(
      "VENDOR,Bill #,Bill Date,Amount",
      'Acme,007,12/13/2026,"€1,190.50"',
      ",,,",
      "Bolt,8,12/14/2026,€20.00",
    ),
  ],
  [
    "under group names",
    createCsv("Who,,,Sums,", HEADER, "Acme,007,2026-12-13,1190.5,Euro", "Bolt,8,2026-12-14,20,EUR."),
  ],
  ["dates without separators", createCsv(HEADER, "Acme,007,20261213,1190.5,eur", "Bolt,8,20261214,20,€")],
  ["Excel serial dates", createCsv(HEADER, "Acme,007,46369,1190.5,EUR", "Bolt,8,46370,20,EUR")],
  [
    "a workbook, behind a cover sheet",
    createXlsx({
      Cover: [["Invoices of December"]],
      Empty: [],
      Open: [
        COLUMNS,
        ["Acme", "007", new Date("2026-12-13"), 1190.5, "EUR"],
        ["Bolt", 8, new Date("2026-12-14"), 20, "EUR"],
      ],
    }),
  ],
])("a list parses to the same invoices: %s", async (_, content) => {
  expect(await parseRowSummaries(content)).toEqual([
    "Acme 007 2026-12-13 1190.50 EUR",
    "Bolt 8 2026-12-14 20.00 EUR",
  ]);
});

test.each([
  [
    createCsv(HEADER, "Acme,1,03/12/2026,1190,EUR"),
    { dateOrder: "dmy" },
    /"03\/12\/2026" does not show the order/,
  ],
  [createCsv(HEADER, 'Acme,1,2026-12-03,"1,190",EUR'), { decimalMark: "." }, /"1,190" does not show/],
  [createCsv("Supplier,Invoice,Date,Total", "Acme,1,2026-12-03,1190"), { currency: "eur" }, /which currency/],
  [
    createCsv("Who,Invoice,Date,Total,Currency", "Acme,1,2026-12-03,1190,EUR"),
    { columns: { supplierName: "who" } },
    /No column is known as supplierName.*"Who"/,
  ],
  [
    createCsv(`${HEADER},Gross`, "Acme,1,2026-12-03,1000,EUR,1190"),
    { columns: { gross: "Gross" } },
    /Both "Total" and "Gross"/,
  ],
  [
    createCsv("Supplier,Invoice,Date,Amount,VAT,Currency", "Acme,1,2026-12-03,1000,190,EUR"),
    { columns: { net: "Amount", tax: "VAT" } },
    /could be net or gross/,
  ],
  [
    createXlsx({
      Paid: [COLUMNS, ["Bolt", 2, "2026-11-03", 5, "EUR"]],
      Open: [COLUMNS, ["Acme", 1, "2026-12-03", 1190, "EUR"]],
    }),
    { sheet: "Open" },
    /More than one sheet.*"Paid", "Open"/,
  ],
])("ambiguity %# yields a mapping request, which the mapping resolves", async (content, mapping, reason) => {
  expect(await parseList(content)).toMatchObject({
    documents: [],
    inputRequired: { reason: expect.stringMatching(reason), question: { asks: Object.keys(mapping) } },
  });
  expect(await parseRowSummaries(content, mapping)).toEqual(["Acme 1 2026-12-03 1190.00 EUR"]);
});

test.each([
  [
    createCsv("Supplier,Invoice,Date,Currency,Total", "Acme,1,2026-12-03,EUR,1,190.00"),
    /more cells than the header/,
  ],
  [
    `${HEADER},IBAN\nAcme,1,2026-12-03,1190,EUR,${createIban(1)}\nBolt,2,2026-12-03,11`,
    /cut short in the row "Bolt/,
  ],
  [
    createCsv(HEADER, "Acme,1,2026-12-03,5,EUR", ",2,2026-12-03,5,EUR"),
    /Row 2 below the header \("2"\): supplierName is empty/,
  ],
  [createCsv(HEADER, "Acme,1.23457E+11,2026-12-03,5,EUR"), /cut the digits/],
  [
    createCsv(HEADER.replace("Total", "Total (EUR)"), "Acme,1,2026-12-03,5,USD"),
    /"USD", but its amounts are marked as EUR/,
  ],
  [createCsv(HEADER), /no rows/],
  [createCsv(HEADER) + "Acme,1,2026-12-03,5,EUR\n".repeat(10_001), /limit of 10,000 rows/],
  [Buffer.from(createCsv(HEADER, "Müller,1,2026-12-03,5,EUR"), "latin1"), /not valid UTF-8.*`encoding`/],
  [createXlsx({ Open: [COLUMNS] }).subarray(0, 900), /damaged|cut short|ZIP/],
])("invalid list %# is rejected with a reason", async (content, message) => {
  await expect(parseList(content)).rejects.toThrow(message);
});

test("the type, status and payment columns determine the amount owed", async () => {
  const { documents } = await parseList(
    createCsv(
      `${HEADER},Type,Status,Amount paid,Payment method`,
      ...[
        "Invoice,Open,,Transfer",
        "Invoice,Paid,,",
        "Invoice,,40.00,",
        "Credit note,,,",
        "Invoice,,,Direct debit",
        "Invoice,Disputed,,",
        "Reminder,,,",
      ].map((rest, n) => `Acme,${n},2026-12-03,100.00,EUR,${rest}`),
    ),
  );

  expect(
    documents.map(
      ({ fields, warnings }) => `${getAmountOwed(fields)} ${getSettlement(fields)} ${warnings.length}`,
    ),
  ).toEqual([
    "100.00 transfer 0",
    "0.00 paid 0",
    "60.00 transfer 0",
    "-100.00 credit 0",
    "100.00 direct_debit 0",
    "100.00 transfer 1",
    "100.00 transfer 1",
  ]);
});

test("rows that may be the lines of one invoice are all flagged", async () => {
  const { documents } = await parseList(
    createCsv(
      HEADER,
      ...["1,2026-12-03,5", "1,2026-12-03,7", "2,2026-12-03,7"].map((row) => `Acme,${row},EUR`),
    ),
  );
  expect(documents.map(({ warnings }) => warnings.length)).toEqual([1, 1, 0]);
});

test("a formula result is rounded to the currency, with a warning", async () => {
  const bytes = createXlsx({
    Cover: [["Title"]],
    Open: [COLUMNS, ["Acme", 1, "2026-12-03", 576.3 * 1.19, "EUR"]],
  });

  expect((await parseList(bytes)).documents).toMatchObject([
    { fields: { gross: "685.80" }, warnings: [expect.stringContaining("685.797")] },
  ]);
  expect(await extractText({ name: "a", bytes })).toContain("[The sheet Open]\nSupplier | Invoice no.");
});

const parseAmountsAndWarningCounts = async (content, mapping?) =>
  (await parseList(content, mapping)).documents.map(
    ({ fields, warnings }) => `${getAmountOwed(fields)} ${warnings.length}`,
  );

test.each([
  ["Still open (gross)", "40.00", "payable", "40.00"],
  ["Payment date", "2026-12-05", "paid", "0.00"],
  ["Where it stands", "Paid", "status", "0.00"],
  ["Voucher", "Credit memo", "kind", "-100.00"],
  ["How", "Lastschrift", "paymentMethod", "100.00"],
])(
  "an unmapped column %j that may affect the payment requires a mapping",
  async (header, cell, field, amountOwed) => {
    const list = createCsv(`${HEADER},${header}`, `Acme,1,2026-12-03,100.00,EUR,${cell}`);

    expect((await parseList(list)).inputRequired.reason).toContain(`"${header}" may say`);
    expect(await parseAmountsAndWarningCounts(list, { columns: { [field]: header } })).toEqual([
      `${amountOwed} 0`,
    ]);
    expect(await parseAmountsAndWarningCounts(list, { columns: { [field]: null } })).toEqual(["100.00 0"]);
  },
);

test("a debit/credit column and a numeric supplier column require a mapping", async () => {
  const marked = await parseList(createCsv(`${HEADER},S/H`, "Acme,1,2026-12-03,100.00,EUR,S"));
  const numbered = await parseList(createCsv(HEADER, "70001,1,2026-12-03,100.00,EUR"));

  expect(marked.inputRequired.reason).toContain("needs a minus sign");
  expect(numbered.inputRequired.reason).toContain('"Supplier" holds numbers');
});

test.each([
  ["Open Balance", ["40.00", "-", "", "#REF!"], ["40.00 0", "100.00 1", "100.00 1", "100.00 1"]],
  ["InvoiceAmountPaid", ["30", "1"], ["70.00 0", "99.00 0"]],
  ["Paid", ["0", "1"], ["100.00 0", "0.00 0"]],
  ["Payment method", ["Überweisung", "Cash", "Standing order"], ["100.00 0", "100.00 1", "100.00 1"]],
  [
    "Transaction Type",
    ["Creditor invoice", "CN", "Refund", "Storno", "Credit card"],
    ["100.00 0", "-100.00 0", "-100.00 0", "100.00 1", "100.00 1"],
  ],
])("the column %j determines the amount owed or adds a warning", async (header, cells, expected) => {
  const rows = cells.map((cell, n) => `Acme,${n},2026-12-03,100.00,EUR,${cell}`);

  expect(await parseAmountsAndWarningCounts(createCsv(`${HEADER},${header}`, ...rows))).toEqual(expected);
});
