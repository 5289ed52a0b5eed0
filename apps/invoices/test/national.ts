// Builders of KSeF (Poland) and Facturae (Spain) invoices, with the options of documents.ts.
import { createElement as el, createXmlDocument, resolveInvoiceOptions } from "./documents.ts";

/** `extra.invoice` is XML to append to `Fa`, and `extra.payment` is XML to prepend to `Platnosc`. */
export function createKsef(options = {}, extra = {}) {
  const invoice = resolveInvoiceOptions({ rate: "23", taxId: "9999999999", ...options });
  const isExport = invoice.rate === "0";
  const addressElement = (country) => el("Adres", el("KodKraju", country), el("AdresL1", "1 Nowhere Lane"));

  const lines = invoice.lines.map((line, index) =>
    el(
      "FaWiersz",
      el("NrWierszaFa", index + 1),
      el("P_7", line.name),
      el("P_8B", line.quantity),
      el("P_9A", line.price),
      el("P_11", line.net),
      el("P_12", isExport ? "0 WDT" : invoice.rate),
    ),
  );

  return createXmlDocument(
    el(
      'Faktura xmlns="http://crd.gov.pl/wzor/2025/06/25/13775/"',
      el(
        "Naglowek",
        el('KodFormularza kodSystemowy="FA (3)" wersjaSchemy="1-0E"', "FA"),
        el("WariantFormularza", 3),
      ),
      el(
        "Podmiot1",
        el("DaneIdentyfikacyjne", el("NIP", invoice.taxId), el("Nazwa", invoice.supplier)),
        addressElement("PL"),
      ),
      el(
        "Podmiot2",
        el("DaneIdentyfikacyjne", el("BrakID", 1), el("Nazwa", invoice.buyer)),
        addressElement("DE"),
      ),
      el(
        "Fa",
        el("KodWaluty", invoice.currency),
        el("P_1", invoice.issued),
        el("P_2", invoice.number),
        el(isExport ? "P_13_6_2" : "P_13_1", invoice.net),
        !isExport && el("P_14_1", invoice.tax),
        el("P_15", invoice.gross),
        el("RodzajFaktury", options.type ?? "VAT"),
        invoice.note && el("DodatkowyOpis", el("Klucz", "Note:"), el("Wartosc", invoice.note)),
        lines,
        extra.invoice && [extra.invoice],
        el(
          "Platnosc",
          [extra.payment].filter(Boolean),
          el("TerminPlatnosci", el("Termin", invoice.due)),
          el("FormaPlatnosci", 6),
          invoice.accounts.map((account) => el("RachunekBankowy", el("NrRB", account))),
        ),
      ),
    ),
  );
}

/** Returns a file with one invoice for each argument. The parties are those of the first. */
export function createFacturae(options = {}, ...moreOptions) {
  const invoices = [options, ...moreOptions].map((overrides) =>
    resolveInvoiceOptions({ rate: "21", taxId: "B00000000", ...overrides }),
  );
  const [{ supplier, taxId, buyer }] = invoices;

  const partyElement = (role, name, id) =>
    el(
      role,
      el("TaxIdentification", el("PersonTypeCode", "J"), el("TaxIdentificationNumber", id)),
      el("LegalEntity", el("CorporateName", name)),
    );

  return createXmlDocument(
    el(
      'fe:Facturae xmlns:fe="http://www.facturae.gob.es/formato/Versiones/Facturaev3_2_2.xml"',
      el("FileHeader", el("SchemaVersion", "3.2.2"), el("Modality", moreOptions.length > 0 ? "L" : "I")),
      el(
        "Parties",
        partyElement("SellerParty", supplier, taxId),
        partyElement("BuyerParty", buyer, "DE000000000"),
      ),
      el("Invoices", invoices.map(createFacturaeInvoice)),
    ),
  );
}

function createFacturaeInvoice(invoice) {
  const taxesElement = (base, tax) =>
    el(
      "TaxesOutputs",
      el(
        "Tax",
        el("TaxTypeCode", "01"),
        el("TaxRate", invoice.rate),
        el("TaxableBase", el("TotalAmount", base)),
        el("TaxAmount", el("TotalAmount", tax)),
      ),
    );

  return el(
    "Invoice",
    el(
      "InvoiceHeader",
      el("InvoiceNumber", invoice.number),
      el("InvoiceSeriesCode", invoice.series),
      el("InvoiceDocumentType", "FC"),
      el("InvoiceClass", invoice.credit ? "OR" : "OO"),
    ),
    el(
      "InvoiceIssueData",
      el("IssueDate", invoice.issued),
      el("InvoiceCurrencyCode", invoice.currency),
      el("InvoiceDescription", invoice.note),
    ),
    taxesElement(invoice.net, invoice.tax),
    el(
      "InvoiceTotals",
      el("TotalGrossAmount", invoice.lineTotal),
      el("TotalGrossAmountBeforeTaxes", invoice.net),
      el("TotalTaxOutputs", invoice.tax),
      el("TotalTaxesWithheld", invoice.withheld ?? "0.00"),
      el("InvoiceTotal", invoice.gross),
      el("TotalOutstandingAmount", invoice.payable),
      el("TotalPaymentsOnAccount", invoice.prepaid),
      el("TotalExecutableAmount", invoice.payable),
    ),
    el(
      "Items",
      invoice.lines.map((line) =>
        el(
          "InvoiceLine",
          el("ItemDescription", line.name),
          el("Quantity", line.quantity),
          el("UnitPriceWithoutTax", line.price),
          el("TotalCost", line.net),
          el("GrossAmount", line.net),
          taxesElement(line.net),
        ),
      ),
    ),
    el(
      "PaymentDetails",
      el(
        "Installment",
        el("InstallmentDueDate", invoice.due),
        el("InstallmentAmount", invoice.payable),
        el("PaymentMeans", invoice.means === "59" ? "02" : "04"),
        el("AccountToBeCredited", el("IBAN", invoice.accounts[0])),
      ),
    ),
  );
}
