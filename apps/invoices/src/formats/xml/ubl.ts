import type { Decimal } from "../../domain/decimal.ts";
import { DEFAULT_FIELDS, type InvoiceDocument, type Line, type TaxGroup } from "../../domain/document.ts";
import { requireField } from "../validate-documents.ts";
import {
  getAccounts,
  getCurrency,
  getKind,
  getMeansWarnings,
  getPaymentMethod,
  getTypeWarnings,
  isInCurrency,
  isTrue,
  sumAmounts,
} from "./en16931.ts";
import { findAll, findFirst, type XmlElement } from "./tree.ts";
import { findNonEmpty, readAmount, readDate, readDecimal, readNote, readText } from "./values.ts";

export function isUbl(root: XmlElement): boolean {
  return /^ubl:(SelfBilled)?(Invoice|CreditNote)$/.test(root.name);
}

export function parseUbl(root: XmlElement): InvoiceDocument {
  const isCreditNote = root.name.endsWith("CreditNote");
  const supplier = findFirst(root, "cac:AccountingSupplierParty/cac:Party");
  const buyer = findFirst(root, "cac:AccountingCustomerParty/cac:Party");

  const totals = findFirst(root, "cac:LegalMonetaryTotal");
  const getTotal = (elementName: string): Decimal | null =>
    readAmount(findNonEmpty(totals, `cbc:${elementName}`));
  const currency = getCurrency(
    findNonEmpty(root, "cbc:DocumentCurrencyCode"),
    findNonEmpty(totals, "cbc:PayableAmount"),
  );
  const taxTotals = findAll(root, "cac:TaxTotal").filter((tax) =>
    isInCurrency(findNonEmpty(tax, "cbc:TaxAmount"), currency),
  );
  const meansCodes = findAll(root, "cac:PaymentMeans/cbc:PaymentMeansCode");
  const breakdown = taxTotals.find((tax) => findFirst(tax, "cac:TaxSubtotal"));

  return {
    format: "ubl",
    lines: findAll(root, isCreditNote ? "cac:CreditNoteLine" : "cac:InvoiceLine").map(parseLine),
    fields: {
      ...DEFAULT_FIELDS,
      kind: isCreditNote ? "credit_note" : getKind(findNonEmpty(root, "cbc:InvoiceTypeCode")),
      number: requireField(readText(findNonEmpty(root, "cbc:ID")), "number"),
      issueDate: requireField(readDate(findNonEmpty(root, "cbc:IssueDate")), "issue date"),
      dueDate: readDate(
        findNonEmpty(root, "cbc:DueDate") ??
          findNonEmpty(root, "cac:PaymentMeans/cbc:PaymentDueDate") ??
          findNonEmpty(root, "cac:PaymentTerms/cbc:PaymentDueDate"),
      ),
      currency,
      note: readNote(findAll(root, "cbc:Note")),

      supplierName: requireField(getPartyName(supplier), "supplier name"),
      supplierTaxId: getTaxId(supplier),
      buyerName: getPartyName(buyer),
      buyerTaxId: getTaxId(buyer),
      payeeName: getPartyName(findFirst(root, "cac:PayeeParty")),

      accounts: getAccounts(findAll(root, "cac:PaymentMeans/cac:PayeeFinancialAccount/cbc:ID")),
      paymentMethod: getPaymentMethod(meansCodes),
      paymentReference: readText(findNonEmpty(root, "cac:PaymentMeans/cbc:PaymentID")),
      paymentTerms: readNote(findAll(root, "cac:PaymentTerms/cbc:Note")),

      lineTotal: getTotal("LineExtensionAmount"),
      allowances: getTotal("AllowanceTotalAmount") ?? sumAllowancesOrCharges(root, false),
      charges: getTotal("ChargeTotalAmount") ?? sumAllowancesOrCharges(root, true),
      net: getTotal("TaxExclusiveAmount"),
      taxes: findAll(breakdown, "cac:TaxSubtotal").map(parseTaxGroup),
      tax: readAmount(findNonEmpty(breakdown ?? taxTotals[0], "cbc:TaxAmount")),
      gross: getTotal("TaxInclusiveAmount"),
      prepaid: getTotal("PrepaidAmount"),
      rounding: getTotal("PayableRoundingAmount"),
      thirdParty: sumThirdPartyPayments(root),
      payable: getTotal("PayableAmount"),
    },
    warnings: [
      ...getTypeWarnings(findNonEmpty(root, "cbc:InvoiceTypeCode"), getTotal("PayableAmount")),
      ...getMeansWarnings(meansCodes),
    ],
  };
}

function getPartyName(party: XmlElement | undefined): string | null {
  return readText(
    findNonEmpty(party, "cac:PartyLegalEntity/cbc:RegistrationName") ??
      findNonEmpty(party, "cac:PartyName/cbc:Name") ??
      findNonEmpty(party, "cac:PartyTaxScheme/cbc:RegistrationName"),
  );
}

function getTaxId(party: XmlElement | undefined): string | null {
  const schemes = findAll(party, "cac:PartyTaxScheme").filter((scheme) =>
    findNonEmpty(scheme, "cbc:CompanyID"),
  );
  const vat = schemes.find(
    (scheme) => readText(findNonEmpty(scheme, "cac:TaxScheme/cbc:ID"))?.toUpperCase() === "VAT",
  );

  return readText(findNonEmpty(vat ?? schemes[0], "cbc:CompanyID"));
}

function sumAllowancesOrCharges(root: XmlElement, isCharge: boolean): Decimal | null {
  const entries = findAll(root, "cac:AllowanceCharge").filter(
    (entry) => isTrue(findNonEmpty(entry, "cbc:ChargeIndicator")) === isCharge,
  );

  return sumAmounts(entries.map((entry) => findNonEmpty(entry, "cbc:Amount")));
}

/** In the XRechnung extension, PrepaidPayment is added to the payable amount instead of deducted. */
function sumThirdPartyPayments(root: XmlElement): Decimal | null {
  const isExtension = findNonEmpty(root, "cbc:CustomizationID")?.text.includes("kosit:extension:xrechnung");

  return sumAmounts([
    ...(isExtension ? findAll(root, "cac:PrepaidPayment/cbc:PaidAmount") : []),
    ...findAll(root, "cac:CollectionInvoiceLine/cbc:TaxInclusiveLineExtensionAmount"),
    ...findAll(root, "cac:CollectionCreditNoteLine/cbc:TaxInclusiveLineExtensionAmount"),
  ]);
}

function parseTaxGroup(subtotal: XmlElement): TaxGroup {
  return {
    rate: readDecimal(
      findNonEmpty(subtotal, "cac:TaxCategory/cbc:Percent") ?? findNonEmpty(subtotal, "cbc:Percent"),
    ),
    base: readAmount(findNonEmpty(subtotal, "cbc:TaxableAmount")),
    tax: readAmount(findNonEmpty(subtotal, "cbc:TaxAmount")),
  };
}

function parseLine(line: XmlElement): Line {
  return {
    description: readNote([
      findNonEmpty(line, "cac:Item/cbc:Name") ?? findNonEmpty(line, "cac:Item/cbc:Description"),
    ]),
    quantity: readDecimal(
      findNonEmpty(line, "cbc:InvoicedQuantity") ?? findNonEmpty(line, "cbc:CreditedQuantity"),
    ),
    unitPrice: readDecimal(findNonEmpty(line, "cac:Price/cbc:PriceAmount")),
    taxRate: readDecimal(findNonEmpty(line, "cac:Item/cac:ClassifiedTaxCategory/cbc:Percent")),
    net: readAmount(findNonEmpty(line, "cbc:LineExtensionAmount")),
    counts: true,
  };
}
