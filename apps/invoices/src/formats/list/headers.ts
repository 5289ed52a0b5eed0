// Column names in English, German, French, Spanish, Italian, Dutch, Portuguese, Polish and the Nordic languages.
import { findCurrencyCodes } from "../../domain/currency.ts";
import { toMatchKey } from "../../domain/identity.ts";
import { LIST_FIELDS, type ListField } from "../../domain/list-fields.ts";

/** A `loose` name can mean something else, so it is used only if no column has an `exact` name. */
const HEADER_NAMES: Record<ListField, { exact: string; loose?: string }> = {
  supplierName: {
    exact: `supplier, supplier name, vendor, vendor name, creditor, creditor name, seller, seller name, contact name,
      Lieferant, Lieferantenname, Kreditor, Kreditorname, Rechnungssteller, fournisseur, nom fournisseur, proveedor,
      nombre proveedor, emisor, fornitore, leverancier, naam leverancier, crediteur, fornecedor, dostawca, sprzedawca,
      kontrahent, nazwa dostawcy, leverantör, leverandør, toimittaja`,
    loose: `payee, company, name, contact, from, Firma, Zahlungsempfänger, société, raison sociale, nom, razón social,
      nombre, ragione sociale, naam, nome, nazwa`,
  },
  number: {
    exact: `invoice number, invoice no, invoice nr, invoice num, inv no, bill number, bill no, Rechnungsnummer,
      Rechnungsnr, Rechnung Nr, Re-Nr, Rg-Nr, numéro facture, n facture, no facture, num facture, número factura,
      n factura, no factura, num factura, numero fattura, n fattura, nr fattura, factuurnummer, factuurnr, número fatura,
      n fatura, no fatura, numer faktury, nr faktury, fakturanummer, fakturanr, laskun numero, laskunumero`,
    loose: `invoice, invoice id, bill, number, num, document number, Rechnung, Belegnummer, Belegnr, Nummer, facture, numéro,
      factura, fattura, numero documento, factuur, fatura, faktura, numer`,
  },
  issueDate: {
    exact: `invoice date, issue date, date of issue, issued, bill date, Rechnungsdatum, Ausstellungsdatum, date facture,
      date facturation, date d'émission, fecha factura, fecha emisión, fecha expedición, data fattura, data emissione,
      factuurdatum, data fatura, data emissão, data wystawienia, data faktury, fakturadatum, fakturadato, laskun päivä`,
    loose: "date, document date, Datum, Belegdatum, fecha, data, data documento, dato, päivämäärä",
  },
  dueDate: {
    exact: `due date, date due, payment due, payment due date, pay by, Fälligkeit, Fälligkeitsdatum, Faelligkeit, fällig am,
      zahlbar bis, échéance, date d'échéance, date échéance, vencimiento, fecha vencimiento, scadenza, data scadenza,
      vervaldatum, vencimento, data vencimento, termin płatności, förfallodatum, förfallodag, forfaldsdato,
      forfallsdato, eräpäivä`,
    loose: "due, fällig, termin",
  },
  currency: {
    exact:
      "currency, currency code, ccy, Währung, Waehrung, devise, monnaie, moneda, divisa, valuta, moeda, waluta, valuutta",
  },
  gross: {
    exact: `gross, gross amount, gross total, total gross, total, total amount, invoice total, invoice amount, grand total,
      total incl VAT, total inc VAT, total incl tax, amount incl VAT, amount incl tax, brutto, Bruttobetrag, Betrag brutto,
      Gesamt, Gesamtbetrag, Rechnungsbetrag, TTC, montant TTC, total TTC, montant total, importe total, total factura,
      totale, importo totale, totale fattura, totale documento, totaal, totaalbedrag, factuurbedrag, bedrag incl btw,
      totaal incl btw, valor total, kwota brutto, wartość brutto, totalt, totalbelopp, totalbeløb, totalbeløp, yhteensä`,
    loose:
      "amount, sum, Betrag, Summe, montant, importe, importo, bedrag, valor, montante, kwota, belopp, beløb, beløp, summa",
  },
  net: {
    exact: `net, net amount, net total, total net, subtotal, total excl VAT, total excl tax, amount excl VAT, amount excl tax,
      netto, Nettobetrag, Betrag netto, HT, montant HT, total HT, base imponible, neto, importe neto, imponibile,
      bedrag excl btw, totaal excl btw, nettobedrag, valor líquido, base tributável, kwota netto, wartość netto,
      nettobelopp, veroton`,
  },
  tax: {
    exact: `tax amount, VAT amount, tax total, total tax, total VAT, Steuerbetrag, MwSt-Betrag, USt-Betrag, montant TVA,
      total TVA, cuota IVA, importe IVA, importo IVA, btw-bedrag, valor IVA, kwota VAT, momsbelopp`,
    loose:
      "tax, VAT, MwSt, USt, Steuer, Umsatzsteuer, Mehrwertsteuer, TVA, IVA, imposta, btw, podatek, moms, mva, alv",
  },
  payable: {
    exact: `payable, payable amount, amount payable, amount due, total due, balance, balance due, outstanding, open amount,
      amount outstanding, open balance, outstanding amount, outstanding balance, remaining, remaining amount,
      invoice amount due, to pay, Zahlbetrag, offener Betrag, Restbetrag, zu zahlen, net à payer, reste à payer, à payer, solde,
      total a pagar, importe pendiente, saldo, netto a pagare, da pagare, te betalen, openstaand, do zapłaty,
      pozostało do zapłaty, att betala, maksettava`,
  },
  paid: {
    exact: `paid, amount paid, paid amount, already paid, invoice amount paid,
      date paid, paid date, paid on, bezahlt, gezahlt, bezahlt am, payé, payée, réglé, réglée,
      montant payé, pagado, pagada, pagato, pagata, betaald, pago, zapłacono, opłacona, betald, betalt, maksettu`,
  },
  status: {
    exact:
      "payment status, Zahlungsstatus, Zahlstatus, statut paiement, estado pago, stato pagamento, betaalstatus, status płatności",
    loose: "status, statut, état, estado, stato, tila",
  },
  kind: {
    exact:
      "kind, document type, transaction type, invoice type, Belegart, Rechnungsart, type document, tipo documento, tipo factura, typ dokumentu",
    loose: "type, Typ, Art, tipo, soort, rodzaj",
  },
  iban: {
    exact: `IBAN, supplier IBAN, vendor IBAN, creditor IBAN, payee IBAN, bank account, bank account number, Bankverbindung,
      Bankkonto, compte bancaire, cuenta bancaria, conto bancario, bankrekening, conta bancária, rachunek bankowy,
      numer rachunku, nr rachunku, konto bankowe, bankgiro, tilinumero`,
  },
  paymentMethod: {
    exact: `payment method, payment type, Zahlungsart, Zahlart, Zahlungsweise, mode paiement, mode règlement, moyen paiement,
      forma pago, método pago, modalità pagamento, metodo pagamento, betaalwijze, betaalmethode, forma pagamento,
      forma płatności, sposób płatności, betalningssätt, maksutapa`,
  },
  paymentReference: {
    exact: `payment reference, remittance information, Verwendungszweck, Zahlungsreferenz, référence paiement,
      referencia pago, causale, betalingskenmerk, referência pagamento, tytuł przelewu, OCR, KID, viitenumero`,
  },
  supplierTaxId: {
    exact: `supplier tax id, vendor tax id, supplier VAT number, tax id, tax number, VAT id, VAT number, VAT no, VAT reg no,
      USt-IdNr, USt-ID, UID, Steuernummer, numéro TVA, n TVA, TVA intracommunautaire, NIF, CIF, NIF/CIF, partita IVA,
      P IVA, btw-nummer, NIPC, NIP, momsregistreringsnummer, CVR, Y-tunnus`,
  },
  buyerName: {
    exact: "buyer, buyer name, bill to, customer, Rechnungsempfänger, Kunde, client, cliente, klant, nabywca",
  },
  note: {
    exact: `note, notes, description, memo, comment, Beschreibung, Bemerkung, Buchungstext, libellé, objet, concepto,
      descripción, descrizione, omschrijving, descrição, opis, uwagi, beskrivning, beskrivelse, kuvaus`,
  },
};

const STOP_WORDS = /\s(?:de la|de|du|da|do|di|del|della)\s/gi;

/** A currency that follows a name, as in "Total (EUR)" or "Betrag in €". */
const TRAILING_CURRENCY = /(?:\s+(?:in|en|w))?[\s([]+([A-Z]{3}|[€£$]|zł)[\s)\]]*$/u;

function toHeaderKey(header: string): string {
  return toMatchKey(header.replace(STOP_WORDS, " ").replace("#", "no").replace("%", "rate"));
}

const FIELDS_BY_HEADER = new Map(
  LIST_FIELDS.flatMap((field) =>
    (["loose", "exact"] as const).flatMap((strength) =>
      (HEADER_NAMES[field][strength]?.split(",") ?? []).map(
        (header) => [toHeaderKey(header.trim()), { field, isExact: strength === "exact" }] as const,
      ),
    ),
  ),
);

export function getHeaderUnit(header: string): string | undefined {
  return FIELDS_BY_HEADER.has(toHeaderKey(header)) ? undefined : TRAILING_CURRENCY.exec(header)?.[1];
}

export function findHeaderField(header: string): { field: ListField; isExact: boolean } | undefined {
  // @oriel/tabular appends a number to a repeated header. Strip it, so that both columns are candidates.
  const baseName = header.replace(/[ _]\(?\d\)?$/, "");
  const unit = getHeaderUnit(baseName);

  return FIELDS_BY_HEADER.get(
    toHeaderKey(
      unit && findUnitCurrency(unit) !== undefined ? baseName.replace(TRAILING_CURRENCY, "") : baseName,
    ),
  );
}

/** Returns the currency code for `unit`: null if it is ambiguous (such as $), undefined if it is not a currency. */
export function findUnitCurrency(unit: string): string | null | undefined {
  const [code, other] = findCurrencyCodes(unit);
  return other ? null : code;
}
