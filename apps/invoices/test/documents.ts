// Builders of small, arithmetically consistent UBL and CII invoices. `options` overrides individual values.
import Big from "big.js";
import { composeIBAN } from "ibantools";

/** Returns a valid IBAN at a bank that does not exist. */
export function createIban(accountNumber) {
  return composeIBAN({ countryCode: "DE", bban: String(accountNumber).padStart(18, "0") });
}

export const escapeXml = (text) =>
  String(text).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Returns an XML element as indented lines, or no lines if `content` is empty. */
export function createElement(tag, ...content) {
  const name = tag.split(" ")[0];
  const parts = content.filter((part) => part != null && part !== false && part.length !== 0);

  if (parts.length === 0) return [];
  if (!Array.isArray(parts[0])) return [`<${tag}>${escapeXml(parts[0])}</${name}>`];

  return [`<${tag}>`, ...parts.flat(2).map((line) => `  ${line}`), `</${name}>`];
}

/** Fills in the defaults and computes the totals that `options` does not set. */
export function resolveInvoiceOptions(options) {
  const invoice = {
    number: "A-100",
    issued: "2026-12-01",
    due: "2026-12-31",
    currency: "EUR",
    supplier: "Example Paper Ltd",
    taxId: "DE000000001",
    buyer: "Imaginary Bicycles GmbH",
    accounts: [createIban(1)],
    means: "58",
    rate: "19",
    items: [["Paper", "2", "50.00"]],
    ...options,
  };

  const lines = invoice.items.map(([name, quantity, price]) => ({
    name,
    quantity,
    price,
    net: new Big(quantity).times(price).toFixed(2),
  }));
  const lineTotal = lines.reduce((total, line) => total.plus(line.net), new Big(0));
  const tax = new Big(invoice.tax ?? lineTotal.times(invoice.rate).div(100).round(2));
  const gross = new Big(invoice.gross ?? lineTotal.plus(tax));

  return {
    type: invoice.credit ? "381" : "380",
    category: invoice.rate === "0" ? "Z" : "S",
    lines,
    lineTotal: lineTotal.toFixed(2),
    net: lineTotal.toFixed(2),
    tax: tax.toFixed(2),
    gross: gross.toFixed(2),
    payable: gross.minus(invoice.prepaid ?? 0).toFixed(2),
    ...invoice,
  };
}

export const createXmlDocument = (lines) => `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join("\n")}\n`;

export function createUbl(options = {}) {
  const invoice = resolveInvoiceOptions(options);
  const root = invoice.credit ? "CreditNote" : "Invoice";
  const urn = "urn:oasis:names:specification:ubl:schema:xsd";

  const cac = (name, ...content) => createElement(`cac:${name}`, ...content);
  const cbc = (name, text) => createElement(`cbc:${name}`, text);
  const amountElement = (name, amount) => cbc(`${name} currencyID="${invoice.currency}"`, amount);
  const vat = cac("TaxScheme", cbc("ID", "VAT"));
  const category = [cbc("ID", invoice.category), cbc("Percent", invoice.rate), vat];
  const partyElement = (name, taxId) =>
    cac(
      "Party",
      cac("PostalAddress", cac("Country", cbc("IdentificationCode", "DE"))),
      taxId && cac("PartyTaxScheme", cbc("CompanyID", taxId), vat),
      cac("PartyLegalEntity", cbc("RegistrationName", name)),
    );

  return createXmlDocument(
    createElement(
      `${root} xmlns="${urn}:${root}-2" xmlns:cac="${urn}:CommonAggregateComponents-2" xmlns:cbc="${urn}:CommonBasicComponents-2"`,
      cbc("CustomizationID", "urn:cen.eu:en16931:2017"),
      cbc("ID", invoice.number),
      cbc("IssueDate", invoice.issued),
      !invoice.credit && cbc("DueDate", invoice.due),
      cbc(`${root}TypeCode`, invoice.type),
      cbc("Note", invoice.note),
      cbc("DocumentCurrencyCode", invoice.currency),
      cac("AccountingSupplierParty", partyElement(invoice.supplier, invoice.taxId)),
      cac("AccountingCustomerParty", partyElement(invoice.buyer)),
      cac("PayeeParty", cac("PartyName", cbc("Name", invoice.payee))),
      (invoice.accounts.length > 0 ? invoice.accounts : [null]).map((account) =>
        cac(
          "PaymentMeans",
          cbc("PaymentMeansCode", invoice.means),
          cac("PayeeFinancialAccount", cbc("ID", account)),
        ),
      ),
      cac(
        "TaxTotal",
        amountElement("TaxAmount", invoice.tax),
        cac(
          "TaxSubtotal",
          amountElement("TaxableAmount", invoice.net),
          amountElement("TaxAmount", invoice.tax),
          cac("TaxCategory", category),
        ),
      ),
      cac(
        "LegalMonetaryTotal",
        amountElement("LineExtensionAmount", invoice.lineTotal),
        amountElement("TaxExclusiveAmount", invoice.net),
        amountElement("TaxInclusiveAmount", invoice.gross),
        amountElement("PrepaidAmount", invoice.prepaid),
        amountElement("PayableAmount", invoice.payable),
      ),
      invoice.lines.map((line, index) =>
        cac(
          `${root}Line`,
          cbc("ID", index + 1),
          cbc(`${invoice.credit ? "Credited" : "Invoiced"}Quantity unitCode="C62"`, line.quantity),
          amountElement("LineExtensionAmount", line.net),
          cac("Item", cbc("Name", line.name), cac("ClassifiedTaxCategory", category)),
          cac("Price", amountElement("PriceAmount", line.price)),
        ),
      ),
    ),
  );
}

export function createCii(options = {}) {
  const invoice = resolveInvoiceOptions(options);
  const urn = "urn:un:unece:uncefact:data:standard";

  const ram = (name, ...content) => createElement(`ram:${name}`, ...content);
  const dateElement = (name, date) =>
    ram(name, createElement('udt:DateTimeString format="102"', date?.replaceAll("-", "")));
  const category = [ram("CategoryCode", invoice.category), ram("RateApplicablePercent", invoice.rate)];
  const address = ram("PostalTradeAddress", ram("CountryID", "DE"));

  const lines = invoice.lines.map((line, index) =>
    ram(
      "IncludedSupplyChainTradeLineItem",
      ram("AssociatedDocumentLineDocument", ram("LineID", index + 1)),
      ram("SpecifiedTradeProduct", ram("Name", line.name)),
      ram("SpecifiedLineTradeAgreement", ram("NetPriceProductTradePrice", ram("ChargeAmount", line.price))),
      ram("SpecifiedLineTradeDelivery", ram('BilledQuantity unitCode="C62"', line.quantity)),
      ram(
        "SpecifiedLineTradeSettlement",
        ram("ApplicableTradeTax", ram("TypeCode", "VAT"), category),
        ram("SpecifiedTradeSettlementLineMonetarySummation", ram("LineTotalAmount", line.net)),
      ),
    ),
  );

  const settlement = ram(
    "ApplicableHeaderTradeSettlement",
    ram("InvoiceCurrencyCode", invoice.currency),
    ram("PayeeTradeParty", ram("Name", invoice.payee)),
    (invoice.accounts.length > 0 ? invoice.accounts : [null]).map((account) =>
      ram(
        "SpecifiedTradeSettlementPaymentMeans",
        ram("TypeCode", invoice.means),
        ram("PayeePartyCreditorFinancialAccount", ram("IBANID", account)),
      ),
    ),
    ram(
      "ApplicableTradeTax",
      ram("CalculatedAmount", invoice.tax),
      ram("TypeCode", "VAT"),
      ram("BasisAmount", invoice.net),
      category,
    ),
    !invoice.credit && ram("SpecifiedTradePaymentTerms", dateElement("DueDateDateTime", invoice.due)),
    ram(
      "SpecifiedTradeSettlementHeaderMonetarySummation",
      ram("LineTotalAmount", invoice.lineTotal),
      ram("TaxBasisTotalAmount", invoice.net),
      ram(`TaxTotalAmount currencyID="${invoice.currency}"`, invoice.tax),
      ram("GrandTotalAmount", invoice.gross),
      ram("TotalPrepaidAmount", invoice.prepaid),
      ram("DuePayableAmount", invoice.payable),
    ),
  );

  return createXmlDocument(
    createElement(
      `rsm:CrossIndustryInvoice xmlns:rsm="${urn}:CrossIndustryInvoice:100" xmlns:ram="${urn}:ReusableAggregateBusinessInformationEntity:100" xmlns:udt="${urn}:UnqualifiedDataType:100"`,
      createElement(
        "rsm:ExchangedDocumentContext",
        ram("GuidelineSpecifiedDocumentContextParameter", ram("ID", "urn:cen.eu:en16931:2017")),
      ),
      createElement(
        "rsm:ExchangedDocument",
        ram("ID", invoice.number),
        ram("TypeCode", invoice.type),
        dateElement("IssueDateTime", invoice.issued),
        ram("IncludedNote", ram("Content", invoice.note)),
      ),
      createElement(
        "rsm:SupplyChainTradeTransaction",
        lines,
        ram(
          "ApplicableHeaderTradeAgreement",
          ram(
            "SellerTradeParty",
            ram("Name", invoice.supplier),
            address,
            ram("SpecifiedTaxRegistration", ram('ID schemeID="VA"', invoice.taxId)),
          ),
          ram("BuyerTradeParty", ram("Name", invoice.buyer), address),
        ),
        ["<ram:ApplicableHeaderTradeDelivery/>"],
        settlement,
      ),
    ),
  );
}
