const UBL = "urn:oasis:names:specification:ubl:schema:xsd";
const CEFACT = "urn:un:unece:uncefact:data:standard";

/** Each version from 3.0 to 3.2.2 has its own namespace, which applies only to the root element. */
const FACTURAE = /^https?:\/\/www\.facturae\.(gob\.)?es\//;

/** Poland's repository of official forms, with one URL for each version of a form. */
const POLISH_FORM = /^https?:\/\/crd\.gov\.pl\/wzor\//;

const PREFIXES: [RegExp, string][] = [
  [new RegExp(`^${UBL}:(SelfBilled)?(Invoice|CreditNote)-2$`), "ubl:"],
  [new RegExp(`^${UBL}:CommonAggregateComponents-2$`), "cac:"],
  [new RegExp(`^${UBL}:CommonBasicComponents-2$`), "cbc:"],
  [new RegExp(`^${CEFACT}:CrossIndustryInvoice:\\d+$`), "rsm:"],
  [/^urn:ferd:CrossIndustryDocument:invoice:1p0$/, "rsm:"],
  [new RegExp(`^${CEFACT}:ReusableAggregateBusinessInformationEntity:\\d+$`), "ram:"],
  [new RegExp(`^${CEFACT}:UnqualifiedDataType:\\d+$`), "udt:"],
  [/^http:\/\/www\.unece\.org\/cefact\/namespaces\/StandardBusinessDocumentHeader$/, "sbdh:"],
  [/^http:\/\/www\.w3\.org\/2000\/09\/xmldsig#$/, "ds:"],
  [FACTURAE, ""],
  [POLISH_FORM, ""],
  [/^$/, ""],
];

/** Returns the prefix that the parsers' paths use for `namespace`, or "?:" if it is unknown. */
export function getCanonicalPrefix(namespace: string): string {
  return PREFIXES.find(([pattern]) => pattern.test(namespace))?.[1] ?? "?:";
}
