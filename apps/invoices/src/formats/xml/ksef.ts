// Poland's structured invoice, FA(3). FA(2) has the same names for all that is read here.
import { getSign, negate, sum, type Decimal } from "../../domain/decimal.ts";
import { DEFAULT_FIELDS, type InvoiceDocument, type Line, type TaxGroup } from "../../domain/document.ts";
import { requireField } from "../validate-documents.ts";
import { getAccounts, getCurrency, getInstallmentWarnings, sumAmounts } from "./en16931.ts";
import { findAll, findFirst, type OptionalElement, type XmlElement } from "./tree.ts";
import { findNonEmpty, readAmount, readDate, readDecimal, readNote, readText } from "./values.ts";

/** The net amount at one tax rate. Its tax is in P_14 with the same suffix; a trailing W marks the amount in PLN. */
const NET_FIELD = /^P_13_(\d+(?:_\d)?)$/;

/** The tax rates that each suffix can denote. Only the lines state which one applies. */
const RATES_BY_SUFFIX = new Map([
  ["1", ["23", "22"]],
  ["2", ["8", "7"]],
  ["3", ["5"]],
  ["4", ["4", "3"]],
]);

const FACTOR_ROLE = "1";
const PAID_BY_CARD = "2";
const FULLY_PAID_IN_INSTALLMENTS = "2";

export function isKsef(root: XmlElement): boolean {
  return (
    root.name === "Faktura" &&
    readText(findNonEmpty(root, "Naglowek/KodFormularza")) === "FA" &&
    /^[23]$/.test(readText(findNonEmpty(root, "Naglowek/WariantFormularza")) ?? "")
  );
}

export function parseKsef(root: XmlElement): InvoiceDocument {
  const invoice = findFirst(root, "Fa");
  const payment = findFirst(invoice, "Platnosc");
  const supplier = findFirst(root, "Podmiot1/DaneIdentyfikacyjne");
  const buyer = findFirst(root, "Podmiot2/DaneIdentyfikacyjne");
  const factor = findAll(root, "Podmiot3").find(
    (party) => readText(findNonEmpty(party, "Rola")) === FACTOR_ROLE,
  );

  const type = readText(findNonEmpty(invoice, "RodzajFaktury")) ?? "VAT";
  const lines = parseLines(invoice, type);
  const taxes = parseTaxGroups(invoice, lines);
  const gross = requireField(readAmount(findNonEmpty(invoice, "P_15")), "total");
  const payable = readAmount(findNonEmpty(invoice, "Rozliczenie/DoZaplaty")) ?? gross;

  // If the receivable is assigned to a factoring company, only a payment to that company settles it.
  const factorAccounts = getAccounts(findAll(payment, "RachunekBankowyFaktora/NrRB"));

  return {
    format: "ksef",
    lines,
    fields: {
      ...DEFAULT_FIELDS,
      kind: type.startsWith("KOR") && getSign(gross) < 0 ? "credit_note" : "invoice",
      number: requireField(readText(findNonEmpty(invoice, "P_2")), "number"),
      issueDate: requireField(readDate(findNonEmpty(invoice, "P_1")), "issue date"),
      dueDate: readDate(findNonEmpty(payment, "TerminPlatnosci/Termin")),
      currency: getCurrency(findNonEmpty(invoice, "KodWaluty"), undefined),
      note: readNote([
        findNonEmpty(invoice, "PrzyczynaKorekty"),
        ...findAll(invoice, "DodatkowyOpis").flatMap(getChildrenOrSelf),
      ]),

      supplierName: requireField(readText(findNonEmpty(supplier, "Nazwa")), "supplier name"),
      supplierTaxId: getTaxId(supplier),
      buyerName: readText(findNonEmpty(buyer, "Nazwa")),
      buyerTaxId: getTaxId(buyer),
      payeeName: readText(findNonEmpty(factor, "DaneIdentyfikacyjne/Nazwa")),

      accounts:
        factorAccounts.length > 0 ? factorAccounts : getAccounts(findAll(payment, "RachunekBankowy/NrRB")),
      paymentMethod: readText(findNonEmpty(payment, "FormaPlatnosci")) === PAID_BY_CARD ? "card" : "transfer",
      paymentTerms: readNote(
        [...findAll(payment, "TerminPlatnosci/TerminOpis"), ...findAll(payment, "Skonto")].flatMap(
          getChildrenOrSelf,
        ),
      ),

      net: taxes.length > 0 ? sum(taxes.map(({ base }) => base)) : null,
      taxes,
      tax: taxes.some(({ tax }) => tax !== null) ? sum(taxes.map(({ tax }) => tax)) : null,
      gross,
      adjustments: sumAdjustments(findFirst(invoice, "Rozliczenie")),
      payable,
      paidSince: getPaidAmount(invoice, type, payable),
    },
    warnings: getInstallmentWarnings(findAll(payment, "TerminPlatnosci/Termin").length),
  };
}

function getChildrenOrSelf(element: XmlElement): XmlElement[] {
  return element.children ?? [element];
}

function getTaxId(party: OptionalElement): string | null {
  const euNumber = readText(findNonEmpty(party, "NrVatUE"));
  if (euNumber) return `${readText(findNonEmpty(party, "KodUE")) ?? ""}${euNumber}`;

  return readText(findNonEmpty(party, "NIP") ?? findNonEmpty(party, "NrID"));
}

/** In a correction, advance or final invoice, the lines have full prices but the totals are differences. */
function parseLines(invoice: OptionalElement, type: string): Line[] {
  const rows = findAll(invoice, "FaWiersz");
  const linesSumToTotal =
    (type === "VAT" || type === "UPR") && rows.every((row) => findNonEmpty(row, "P_11"));

  return rows.map((row) => {
    const gross = findNonEmpty(row, "P_11") ? null : readAmount(findNonEmpty(row, "P_11A"));
    const description = [
      findNonEmpty(row, "StanPrzed") && "Before the correction:",
      readNote([findNonEmpty(row, "P_7")]),
      gross && `(${gross} with tax)`,
    ];

    return {
      description: description.filter(Boolean).join(" ") || null,
      quantity: readDecimal(findNonEmpty(row, "P_8B")),
      unitPrice: readDecimal(findNonEmpty(row, "P_9A")),
      taxRate: readDecimal(findNonEmpty(row, "P_12") ?? findNonEmpty(row, "P_12_XII")),
      net: readAmount(findNonEmpty(row, "P_11")),
      counts: linesSumToTotal,
    };
  });
}

function parseTaxGroups(invoice: OptionalElement, lines: Line[]): TaxGroup[] {
  const lineRates = new Set(lines.map(({ taxRate }) => taxRate));

  return (invoice?.children ?? []).flatMap((field) => {
    const suffix = NET_FIELD.exec(field.name)?.[1];
    if (!suffix || !field.text.trim()) return [];

    const [rate = null, otherRate] =
      RATES_BY_SUFFIX.get(suffix)?.filter((candidate) => lineRates.has(candidate)) ?? [];
    return {
      rate: otherRate ? null : rate,
      base: readAmount(field),
      tax: readAmount(findNonEmpty(invoice, `P_14_${suffix}`)),
    };
  });
}

/** Returns null for an overpayment (DoRozliczenia): no payable amount is stated to reconcile with. */
function sumAdjustments(settlement: OptionalElement): Decimal | null {
  if (!settlement || findNonEmpty(settlement, "DoRozliczenia")) return null;

  const added =
    readAmount(findNonEmpty(settlement, "SumaObciazen")) ??
    sumAmounts(findAll(settlement, "Obciazenia/Kwota"));
  const deducted =
    readAmount(findNonEmpty(settlement, "SumaOdliczen")) ??
    sumAmounts(findAll(settlement, "Odliczenia/Kwota"));

  return sum([added, negate(deducted)]);
}

/** Returns the amount marked as paid. KSeF does not deduct it from P_15, so ignoring it would pay twice. */
function getPaidAmount(invoice: OptionalElement, type: string, payable: Decimal): Decimal | null {
  const payment = findFirst(invoice, "Platnosc");

  const overpaid = readAmount(findNonEmpty(invoice, "Rozliczenie/DoRozliczenia"));
  if (overpaid !== null) return sum([payable, overpaid.replace("-", "")]);

  // On a credit, the payment markers describe the corrected invoice.
  if (getSign(payable) < 0) return null;

  if (readText(findNonEmpty(payment, "Zaplacono")) === "1") return payable;
  if (readText(findNonEmpty(payment, "ZnacznikZaplatyCzesciowej")) === FULLY_PAID_IN_INSTALLMENTS)
    return payable;

  const partialPayments = sumAmounts(findAll(payment, "ZaplataCzesciowa/KwotaZaplatyCzesciowej"));
  if (partialPayments !== null) return partialPayments;

  // On an advance invoice (ZAL), these are the dates on which the payment was received.
  const receivedDate = findNonEmpty(invoice, "P_6") ?? findNonEmpty(invoice, "ZaliczkaCzesciowa/P_6Z");
  return type === "ZAL" && receivedDate && !findFirst(payment, "TerminPlatnosci") ? payable : null;
}
