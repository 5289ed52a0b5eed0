// Spain's Facturae, versions 3.0 to 3.2.2.
import { getSign, negate, sum, type Decimal } from "../../domain/decimal.ts";
import {
  DEFAULT_FIELDS,
  type InvoiceDocument,
  type Line,
  type PaymentMethod,
  type TaxGroup,
} from "../../domain/document.ts";
import { requireField } from "../validate-documents.ts";
import {
  CORRECTION_WARNING,
  getAccounts,
  getCurrency,
  getInstallmentWarnings,
  sumAmounts,
} from "./en16931.ts";
import { findAll, findFirst, type OptionalElement, type XmlElement } from "./tree.ts";
import { findNonEmpty, readAmount, readDate, readDecimal, readNote, readText } from "./values.ts";

/** The original of a corrective invoice, and its copy. */
const CORRECTIVE_CLASSES = new Set(["OR", "CR"]);

const DIRECT_DEBIT_MEANS = "02";
const CARD_MEANS = "19";

export function isFacturae(root: XmlElement): boolean {
  return root.name === "Facturae";
}

/** One file holds any number of invoices between the same two parties. */
export function parseFacturae(root: XmlElement): InvoiceDocument[] {
  const supplier = findFirst(root, "Parties/SellerParty");
  const buyer = findFirst(root, "Parties/BuyerParty");
  const assignment = findFirst(root, "FileHeader/FactoringAssignmentData");

  const parties = {
    supplierName: requireField(getPartyName(supplier), "supplier name"),
    supplierTaxId: readText(findNonEmpty(supplier, "TaxIdentification/TaxIdentificationNumber")),
    buyerName: getPartyName(buyer),
    buyerTaxId: readText(findNonEmpty(buyer, "TaxIdentification/TaxIdentificationNumber")),
    payeeName: getPartyName(findFirst(assignment, "Assignee")),
  };
  const batchCurrency = findNonEmpty(root, "FileHeader/Batch/InvoiceCurrencyCode");
  const factorInstallments = findAll(assignment, "PaymentDetails/Installment");
  const factorAccounts = getPayeeAccounts(factorInstallments);

  return findAll(root, "Invoices/Invoice").map((invoice) => {
    const totals = findFirst(invoice, "InvoiceTotals");
    const getTotal = (elementName: string): Decimal | null => readAmount(findNonEmpty(totals, elementName));
    const gross = requireField(getTotal("InvoiceTotal"), "total");
    const isCorrective = CORRECTIVE_CLASSES.has(
      readText(findNonEmpty(invoice, "InvoiceHeader/InvoiceClass")) ?? "",
    );

    // Some programs deduct the withholding from the payable amount, although the format deducts it from the total.
    const withheld = zeroToNull(getTotal("TotalTaxesWithheld"));
    const beforeWithholding = sum([getTotal("TotalGrossAmountBeforeTaxes"), getTotal("TotalTaxOutputs")]);
    const isWithheldLater = beforeWithholding === sum([gross]);

    const ownInstallments = findAll(invoice, "PaymentDetails/Installment");
    const installments = ownInstallments.length > 0 ? ownInstallments : factorInstallments.slice(0, 1);

    return {
      format: "facturae",
      lines: findAll(invoice, "Items/InvoiceLine").map(parseLine),
      fields: {
        ...DEFAULT_FIELDS,
        ...parties,
        kind: isCorrective && getSign(gross) < 0 ? "credit_note" : "invoice",
        number: requireField(readText(findNonEmpty(invoice, "InvoiceHeader/InvoiceNumber")), "number"),
        series: readText(findNonEmpty(invoice, "InvoiceHeader/InvoiceSeriesCode")),
        issueDate: requireField(readDate(findNonEmpty(invoice, "InvoiceIssueData/IssueDate")), "issue date"),
        dueDate: readDate(findNonEmpty(installments[0], "InstallmentDueDate")),
        currency: getCurrency(
          findNonEmpty(invoice, "InvoiceIssueData/InvoiceCurrencyCode") ?? batchCurrency,
          undefined,
        ),
        note: readNote([
          findNonEmpty(invoice, "InvoiceIssueData/InvoiceDescription"),
          findNonEmpty(invoice, "AdditionalData/InvoiceAdditionalInformation"),
        ]),

        // If the receivable is assigned to a factoring company, only a payment to that company settles it.
        accounts: factorAccounts.length > 0 ? factorAccounts : getPayeeAccounts(ownInstallments),
        paymentMethod: getPaymentMethod(installments),
        paymentReference: readText(findNonEmpty(installments[0], "PaymentReconciliationReference")),
        paymentTerms: readNote(
          installments.map((installment) => findNonEmpty(installment, "CollectionAdditionalInformation")),
        ),

        lineTotal: getTotal("TotalGrossAmount"),
        allowances:
          getTotal("TotalGeneralDiscounts") ??
          sumAmounts(findAll(totals, "GeneralDiscounts/Discount/DiscountAmount")),
        charges:
          getTotal("TotalGeneralSurcharges") ??
          sumAmounts(findAll(totals, "GeneralSurcharges/Charge/ChargeAmount")),
        net: getTotal("TotalGrossAmountBeforeTaxes"),
        taxes: findAll(invoice, "TaxesOutputs/Tax").flatMap(parseTaxGroups),
        tax: getTotal("TotalTaxOutputs"),
        withheld: isWithheldLater ? null : withheld,
        gross,
        prepaid:
          getTotal("TotalPaymentsOnAccount") ??
          sumAmounts(findAll(totals, "PaymentsOnAccount/PaymentOnAccount/PaymentOnAccountAmount")),
        adjustments: zeroToNull(sum([sumAdjustments(totals), isWithheldLater ? negate(withheld) : null])),
        payable: getTotal("TotalExecutableAmount"),
      },
      warnings: [...getInstallmentWarnings(ownInstallments.length), ...getCorrectionWarnings(invoice, gross)],
    };
  });
}

function getPartyName(party: OptionalElement): string | null {
  const nameParts = ["Name", "FirstSurname", "SecondSurname"].map((part) =>
    readText(findNonEmpty(party, `Individual/${part}`)),
  );

  return (
    readText(
      findNonEmpty(party, "LegalEntity/CorporateName") ?? findNonEmpty(party, "LegalEntity/TradeName"),
    ) ??
    (nameParts.filter(Boolean).join(" ") || null)
  );
}

function getPayeeAccounts(installments: XmlElement[]): string[] {
  return getAccounts(
    installments.map(
      (installment) =>
        findNonEmpty(installment, "AccountToBeCredited/IBAN") ??
        findNonEmpty(installment, "AccountToBeCredited/AccountNumber"),
    ),
  );
}

function getPaymentMethod(installments: XmlElement[]): PaymentMethod {
  const means = installments.map((installment) => readText(findNonEmpty(installment, "PaymentMeans")));

  if (means.includes(DIRECT_DEBIT_MEANS)) return "direct_debit";
  return means.includes(CARD_MEANS) ? "card" : "transfer";
}

function sumAdjustments(totals: OptionalElement): Decimal {
  const expenses =
    readAmount(findNonEmpty(totals, "TotalReimbursableExpenses")) ??
    sumAmounts(findAll(totals, "ReimbursableExpenses/ReimbursableExpenses/ReimbursableExpensesAmount"));
  const deducted = sumAmounts([
    ...findAll(totals, "Subsidies/Subsidy/SubsidyAmount"),
    ...findAll(totals, "AmountsWithheld/WithholdingAmount"),
    ...findAll(totals, "PaymentInKind/PaymentInKindAmount"),
  ]);

  return sum([expenses, readAmount(findNonEmpty(totals, "TotalFinancialExpenses")), negate(deducted)]);
}

/** CorrectionMethod 01 replaces the whole invoice. */
function getCorrectionWarnings(invoice: XmlElement, gross: Decimal): string[] {
  const isFullCorrection =
    readText(findNonEmpty(invoice, "InvoiceHeader/Corrective/CorrectionMethod")) === "01";
  return isFullCorrection && getSign(gross) > 0 ? [CORRECTION_WARNING] : [];
}

function zeroToNull(value: Decimal | null): Decimal | null {
  return value !== null && getSign(value) !== 0 ? value : null;
}

/** A retailer's equivalence surcharge is a separate tax group, and is included in the tax total. */
function parseTaxGroups(tax: XmlElement): TaxGroup[] {
  const base = readAmount(findNonEmpty(tax, "TaxableBase/TotalAmount"));
  const charged = readAmount(findNonEmpty(tax, "TaxAmount/TotalAmount"));
  const surcharge = zeroToNull(readAmount(findNonEmpty(tax, "EquivalenceSurchargeAmount/TotalAmount")));

  const groups = [{ rate: readDecimal(findNonEmpty(tax, "TaxRate")), base, tax: charged }];
  if (surcharge)
    groups.push({ rate: readDecimal(findNonEmpty(tax, "EquivalenceSurcharge")), base, tax: surcharge });

  return groups;
}

function parseLine(line: XmlElement): Line {
  return {
    description: readNote([findNonEmpty(line, "ItemDescription")]),
    quantity: readDecimal(findNonEmpty(line, "Quantity")),
    unitPrice: readDecimal(findNonEmpty(line, "UnitPriceWithoutTax")),
    taxRate: readDecimal(findNonEmpty(line, "TaxesOutputs/Tax/TaxRate")),
    net: readAmount(findNonEmpty(line, "GrossAmount")),
    counts: true,
  };
}
