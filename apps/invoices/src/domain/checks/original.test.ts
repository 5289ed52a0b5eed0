import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCii, createIban } from "../../../test/documents.ts";
import { getExceptions, startApp } from "../../../test/harness.ts";
import { createPageLines, createPdf } from "../../../test/pdfs.ts";
import { formatAccount } from "../account.ts";
import { DEFAULT_FIELDS, TRUNCATION_MARKER } from "../document.ts";
import { checkPages, checkTranscription } from "./original.ts";

const createFields = (changes) => ({ ...DEFAULT_FIELDS, currency: "EUR", gross: "1190.00", ...changes });
const summarizeFindings = (findings) => findings.map(({ severity, code }) => `${severity} ${code}`);

test.each([
  ["EUR", "Total 1.190,00 €"],
  ["EUR", "Total: EUR1,190.00"],
  ["EUR", "Betrag in Euro\nGesamt 1.190,–"],
  ["EUR", "ALL PRICES NET\nTotal 1190.00 eur\nVAT in PLN 812.00"],
  ["GBP", "Total £1,190.00\nCapital of 5 000 €"],
  ["USD", "Total $1,190.00\nWe also take EUR"],
  ["CAD", "Amounts in CAD\nTotal $1,190.00"],
  ["AUD", "Total A$1,190.00"],
  ["CHF", "Total Fr. 1'190.00"],
  ["SEK", "Att betala 1 190,00 kr"],
  ["NOK", "Beløp i kr\nSum 1 190,00"],
  ["PLN", "Razem 1 190,00 zł"],
  ["JPY", "合計1,190円です"],
  ["TRY", "Tutar (TRY)\nToplam 1.190,00"],
  ["EUR", "Amount (EUR)\nTotal 1,190.00 all taxes included"],
  ["ALL", "Totali 1.190,00 ALL me TVSH"],
  ["USD", "CAD drawings, 14 hours\nTotal $1,190.00"],
  ["CAD", "Total $1,190.00 CAD\nWe have a USD account too"],
])("the currency %s is confirmed by %j", (currency, text) => {
  expect(checkTranscription(createFields({ currency }), null, text)).toEqual([]);
});

test.each([
  ["EUR", "Total $1,190.00", "$"],
  ["EUR", "Total 1,190.00 USD\nVAT in EUR 170.00", "USD"],
  ["EUR", "Amount (GBP)\nTotal 1,190.00", "GBP"],
  ["EUR", "Summa 1 190,00 kr\nEUROPE AB", "kr"],
  ["USD", "Amounts in CAD\nTotal $1,190.00", "CAD"],
  ["USD", "Total $1,190.00 CAD\nWe have a USD account too", "CAD"],
  ["SEK", "Total DKK 1.190,00 kr.\nKonto i SEK", "DKK"],
  ["USD", "Total R$ 1.190,00", "R$"],
  ["SEK", "Total 1.190,00 kr.\nAlle beløb i DKK", "DKK"],
  ["TRY", "Try our shop\nTotal € 1,190.00", "€"],
])("%s is contradicted by %j", (currency, text, other) => {
  expect(checkTranscription(createFields({ currency }), null, text)).toMatchObject([
    { code: "not_in_original", severity: "block", message: expect.stringContaining(`shows "${other}"`) },
  ]);
});

test.each(["TOP OFFER", "UID CHE-000.000.000", "BIC ABCD DE FF XXX", "Weight 12 kgs", "Ústí nad Labem"])(
  "a currency that the original lacks is a warning, and %j is not a currency",
  (line) => {
    expect(summarizeFindings(checkTranscription(createFields(), null, `${line}\nTotal 1190.00`))).toEqual([
      "warning not_in_original",
    ]);
  },
);

test.each([
  ["Paid 1,000.00\nAmount due: EUR 190.00", ["warning not_in_original"]],
  ["Zahlbetrag 0,00 €", ["warning not_in_original"]],
  ["Net à payer 1 190,00 €", []],
  ["Mit 2% Skonto: Zahlbetrag 1.166,20 €", []],
  ["Zu zahlen bis 31.12.26", []],
])("compares the amount due with a page that continues with %j", (rest, expected) => {
  expect(summarizeFindings(checkTranscription(createFields(), null, `Total 1,190.00 EUR\n${rest}`))).toEqual(
    expected,
  );
});

test("a printed IBAN is found with any spacing, and reported only if it differs from the XML", async () => {
  const formatterArbitrary = fc.constantFrom(
    formatAccount,
    (account) => account,
    (account) => formatAccount(account).replaceAll(" ", "\u00a0"),
  );
  const contextArbitrary = fc.constantFrom(
    "",
    "IBAN",
    "IBAN: ",
    "VAT DE123456789 ",
    " BIC ABCDDEFF",
    "\n2026",
  );

  await fc.assert(
    fc.property(
      fc.nat(),
      formatterArbitrary,
      contextArbitrary,
      contextArbitrary,
      (n, format, before, after) => {
        const text = `Total 1190.00 EUR\n${before}${format(createIban(n))}${after}`;

        expect(checkPages(createFields(), createIban(n), text)).toEqual([]);
        expect(checkPages(createFields(), createIban(n + 1), text)).toMatchObject([
          { severity: "block", message: expect.stringContaining(`shows ${createIban(n)}`) },
        ]);
      },
    ),
    { seed: 1 },
  );
});

test("a total missing from truncated text is not_compared, not page_differs", () => {
  expect(summarizeFindings(checkPages(createFields(), null, `Paper 5.00 EUR\n${TRUNCATION_MARKER}`))).toEqual(
    ["warning not_compared"],
  );
});

test("a Factur-X page is compared with the XML inside it", async () => {
  const app = await startApp();
  let count = 0;

  async function addFacturX(page, xml = {}) {
    const identity = { number: `N-${++count}`, issued: `2026-01-1${count}` };
    return app.addInvoice(
      await createPdf(page ? createPageLines({ ...identity, ...page }) : [], {
        "factur-x.xml": createCii({ ...identity, ...xml }),
      }),
    );
  }

  expect(getExceptions(await addFacturX({ accounts: [createIban(2), createIban(1)] }))).toEqual([]);
  expect(getExceptions(await addFacturX({ accounts: [createIban(2)] }, { means: "59" }))).toEqual([]);
  expect(getExceptions(await addFacturX({ gross: "11.90" }))).toEqual(["block page_differs"]);
  expect(getExceptions(await addFacturX({ currency: "CZK" }))).toEqual(["block page_differs"]);
  expect(getExceptions(await addFacturX({ note: "Amount due 19.00 EUR" }))).toEqual(["warning page_differs"]);
  expect(getExceptions(await addFacturX(null))).toEqual(["warning not_compared"]);
  expect(summarizeFindings((await addFacturX({ accounts: [] })).findings)).toContain("notice not_compared");

  const swapped = await addFacturX({ accounts: [createIban(2)] });
  expect(getExceptions(swapped)).toEqual(["block page_differs"]);
  expect(swapped.findings[0].message).toMatch(new RegExp(`${createIban(1)}.*shows ${createIban(2)}`));

  expect((await app.call("read_original", { id: swapped.id })).text).toMatch(
    /Pay to IBAN.*fields come from/s,
  );

  await app.change("resubmit", swapped);
  expect(getExceptions(await app.getInvoice(swapped.id))).toEqual(["block page_differs"]);
});
