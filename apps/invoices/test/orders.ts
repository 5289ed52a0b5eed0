// fast-check arbitraries for payment orders that contain untrusted text.
import * as fc from "fast-check";
import { getPaymentReference } from "../src/domain/payment-reference.ts";
import { createIban } from "./documents.ts";

export const PAYER = { name: "Imaginary Bicycles GmbH", account: createIban(999) };

const textArbitrary = fc.oneof(
  fc.string({ unit: "binary", minLength: 1, maxLength: 300, size: "max" }),
  fc.string({ unit: "grapheme", minLength: 1 }),
  fc.constantFrom("Müller & Söhne <GmbH>", "]]>", "&amp;", "Щ".repeat(70), "//a/"),
);

const transferArbitrary = fc
  .record({
    payee: textArbitrary,
    cents: fc.bigInt(1n, 99_999_999_999n),
    requestedReference: fc.oneof(
      textArbitrary,
      fc.constantFrom(null, "RF18 5390 0754 7034", "+++090/9337/55493+++"),
    ),
    account: fc.constantFrom(createIban(1), "BE68539007547034"),
  })
  .map(({ payee, cents, requestedReference, account }) => ({
    invoiceId: "inv_0123456789abcdefghjk",
    number: "A-1",
    payee: `X${payee}`,
    account,
    amount: `${cents / 100n}.${String(cents % 100n).padStart(2, "0")}`,
    reference: getPaymentReference(requestedReference, "A-1", account),
  }));

export const orderArbitrary = fc.record({
  format: fc.constant("sepa"),
  currency: fc.constant("EUR"),
  executionDate: fc.constant("2027-03-01"),
  payer: fc.record(
    {
      name: textArbitrary.map((name) => `X${name}`),
      account: fc.constant(PAYER.account),
      bic: fc.constant("EXAMDEFFXXX"),
      address: fc.record({
        street: textArbitrary,
        postcode: textArbitrary,
        town: fc.constant("Köln"),
        country: fc.constant("DE"),
      }),
    },
    { requiredKeys: ["name", "account"] },
  ),
  transfers: fc.array(transferArbitrary, { minLength: 1, maxLength: 8 }),
});

/** Returns the text of each element `name` in `xml`. */
export function getElementTexts(xml, name) {
  return [...xml.matchAll(new RegExp(`<${name}(?: [^>]*)?>([^<]*)</${name}>`, "g"))].map((match) => match[1]);
}
