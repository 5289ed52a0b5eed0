import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createIban } from "../../test/documents.ts";
import { orderArbitrary, PAYER, getElementTexts } from "../../test/orders.ts";
import { getPaymentReference } from "../domain/payment-reference.ts";
import { assertValidPayer, normalizePayer } from "./payer.ts";
import { toSepaText } from "./sepa-text.ts";
import { createSepaXml } from "./sepa.ts";

const BELGIAN_IBAN = "BE68539007547034";
const SWISS_IBAN = "CH9300762011623852957";

test("any order gives basic Latin text within SEPA's lengths, an exact count and an exact sum", async () => {
  const toCents = (amount) => BigInt(amount.replace(".", ""));

  const property = fc.property(orderArbitrary, (order) => {
    const xml = createSepaXml(order, "run_1", "2027-01-05T10:00:00.123Z");
    const total = order.transfers.reduce((sum, { amount }) => sum + toCents(amount), 0n);

    expect(xml.replace(/<[^<>]+>|\n/g, "")).toMatch(/^[A-Za-z\d/?:().,'+ -]+$/);
    expect(getElementTexts(xml, "Nm").filter((name) => name.length > 70)).toEqual([]);
    expect(getElementTexts(xml, "Ustrd").filter((text) => text.length > 140)).toEqual([]);
    expect(getElementTexts(xml, "NbOfTxs").map(Number)).toEqual([
      order.transfers.length,
      order.transfers.length,
    ]);
    expect(getElementTexts(xml, "CtrlSum").map(toCents)).toEqual([total, total]);
    expect(getElementTexts(xml, "InstdAmt")).toEqual(order.transfers.map(({ amount }) => amount));
    expect(getElementTexts(xml, "Id")).toEqual(order.payer.bic ? [] : ["NOTPROVIDED"]);
  });

  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test.each([
  ["Müller & Söhne GmbH", "Muller + Sohne GmbH"],
  ["Mu\u0308ller\u00a0Straße", "Muller Strasse"],
  ["Żółć Sp. z o.o.", "Zolc Sp. z o.o."],
  ["Юрий ООД", "Yuriy OOD"],
  ['A_1 <b>"x"</b>\n', "A-1 b x /b"],
])("%j is transliterated to %j", (text, expected) => {
  expect(toSepaText(text, 70)).toBe(expected);
});

test.each([
  ["rf18 5390 0754 7034", createIban(1), { text: "RF18539007547034", issuer: "ISO" }],
  ["RF19 5390 0754 7034", createIban(1), { text: "RF19 5390 0754 7034", issuer: null }],
  ["+++090/9337/55493+++", BELGIAN_IBAN, { text: "090933755493", issuer: "BBA" }],
  ["+++090/9337/55494+++", BELGIAN_IBAN, { text: "+++090/9337/55494+++", issuer: null }],
  ["090933755493", createIban(1), { text: "090933755493", issuer: null }],
  [null, createIban(1), { text: "A-100", issuer: null }],
])("parses the payment reference %j for account %s", (reference, account, expected) => {
  expect(getPaymentReference(reference, "A-100", account)).toEqual(expected);
});

test("a payer is normalized, and rejected if a bank would reject it", () => {
  const address = { street: "", postcode: "", town: "Köln", country: "de" };
  const validatePayer = (payer, payeeAccount = createIban(1), format = "sepa") =>
    assertValidPayer({
      format,
      payer: normalizePayer({ ...PAYER, ...payer }),
      transfers: [{ account: payeeAccount }],
    });

  validatePayer({ account: "de89 3704 0044 0532 0130 00", bic: "cobadeff xxx" });
  validatePayer({ address }, SWISS_IBAN);
  validatePayer({ account: "12-34-56 12345678" }, "87654321", "csv");

  expect(() => validatePayer({ account: "DE89370400440532013001" })).toThrow("not a valid IBAN");
  expect(() => validatePayer({ account: "12345678" })).toThrow("not a valid IBAN");
  expect(() => validatePayer({ account: "TR330006100519786457841326" })).toThrow("outside SEPA");
  expect(() => validatePayer({ bic: "BANK" })).toThrow("BIC");
  expect(() => validatePayer({ name: "***" })).toThrow("name");
  expect(() => validatePayer({}, SWISS_IBAN)).toThrow("payer's address");
  expect(() => validatePayer({ address: { ...address, country: "ZZ" } })).toThrow("country code");
});
