import { describe, expect, test } from "vitest";
import { createIban } from "../../../test/documents.ts";
import { createFacturae, createKsef } from "../../../test/national.ts";
import { checkTotals } from "../../domain/checks/totals.ts";
import { getAmountOwed, getSettlement } from "../../domain/settlement.ts";
import { parseXmlInvoices } from "./parse-invoices.ts";

const parseAll = (xml) => parseXmlInvoices(Buffer.from(xml));

function getOutcome(xml) {
  const [{ fields, lines }] = parseAll(xml);
  return [
    getAmountOwed(fields),
    getSettlement(fields),
    ...checkTotals(fields, lines).map(({ code }) => code),
  ];
}

describe("KSeF", () => {
  const partialPayment =
    "<ZaplataCzesciowa><KwotaZaplatyCzesciowej>20</KwotaZaplatyCzesciowej></ZaplataCzesciowa>";
  const paid = "<Zaplacono>1</Zaplacono>";
  const createDeduction = (rest) => `<Rozliczenie><SumaOdliczen>23</SumaOdliczen>${rest}</Rozliczenie>`;
  const refund = { type: "KOR", items: [["Paper", "-2", "50.00"]] };

  test("parses the fields, ignoring the tax in PLN", () => {
    expect(parseAll(createKsef({}, { invoice: "<P_14_1W>99</P_14_1W>" }))[0].fields).toMatchObject({
      number: "A-100",
      dueDate: "2026-12-31",
      supplierTaxId: "9999999999",
      accounts: [createIban(1)],
      net: "100",
      taxes: [{ rate: "23", base: "100.00", tax: "23.00" }],
      tax: "23",
      payable: "123.00",
    });
  });

  test.each([
    ["unpaid", {}, {}, ["123.00", "transfer"]],
    ["marked as paid", {}, { payment: paid }, ["0.00", "paid"]],
    ["paid in part", {}, { payment: partialPayment + partialPayment }, ["83.00", "transfer"]],
    ["a deduction", {}, { invoice: createDeduction("<DoZaplaty>100</DoZaplaty>") }, ["100.00", "transfer"]],
    [
      "an overpayment",
      {},
      { invoice: createDeduction("<DoRozliczenia>5</DoRozliczenia>") },
      ["-5.00", "credit"],
    ],
    ["a correction", refund, {}, ["-123.00", "credit"]],
    ["a correction of a paid invoice", refund, { payment: paid }, ["-123.00", "credit"]],
  ])("owes the right amount: %s", (_, options, extra, expected) => {
    expect(getOutcome(createKsef(options, extra))).toEqual(expected);
  });

  test("a factor's account replaces the supplier's", () => {
    const payment = `<RachunekBankowyFaktora><NrRB>${createIban(2)}</NrRB></RachunekBankowyFaktora>`;
    expect(parseAll(createKsef({}, { payment }))[0].fields.accounts).toEqual([createIban(2)]);
  });

  test("a line with only a gross amount shows it in the description and is not summed", () => {
    const xml = createKsef().replace("<P_11>100.00</P_11>", "<P_11A>123.00</P_11A>");

    expect(parseAll(xml)[0].lines).toMatchObject([{ description: "Paper (123.00 with tax)", net: null }]);
    expect(getOutcome(xml)).toEqual(["123.00", "transfer"]);
  });
});

describe("Facturae", () => {
  test("parses each invoice of a file, with its series", () => {
    const invoices = parseAll(createFacturae({ series: "A", number: "1" }, { series: "B", number: "1" }));

    expect(
      invoices.map(({ fields }) => [fields.series, fields.number, fields.gross, ...fields.accounts]),
    ).toEqual([
      ["A", "1", "121.00", createIban(1)],
      ["B", "1", "121.00", createIban(1)],
    ]);
  });

  test.each([
    ["withholding in the total", { withheld: "15.00", gross: "106.00" }, ["106.00", "transfer"]],
    ["withholding in the payable", { withheld: "15.00", payable: "106.00" }, ["106.00", "transfer"]],
    ["withholding nowhere", { withheld: "15.00" }, ["121.00", "transfer", "totals_mismatch"]],
    ["a payment on account", { prepaid: "21.00" }, ["100.00", "transfer"]],
    ["a direct debit", { means: "59" }, ["121.00", "direct_debit"]],
    ["a correction", { credit: true, items: [["Paper", "-2", "50.00"]] }, ["-121.00", "credit"]],
  ])("owes the right amount: %s", (_, options, expected) => {
    expect(getOutcome(createFacturae(options))).toEqual(expected);
  });

  test("a signature may enclose the invoice", () => {
    const invoice = createFacturae().replace(/<\?.*\?>/, "");
    const signed = `<s:Signature xmlns:s="http://www.w3.org/2000/09/xmldsig#"><s:Object>${invoice}</s:Object></s:Signature>`;

    expect(parseAll(signed)).toEqual(parseAll(createFacturae()));
  });
});
