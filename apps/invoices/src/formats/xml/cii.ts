import { getSign, negate, sum, type Decimal } from "../../domain/decimal.ts";
import { DEFAULT_FIELDS, type InvoiceDocument, type Line, type TaxGroup } from "../../domain/document.ts";
import { requireField } from "../validate-documents.ts";
import {
  getAccounts,
  getCurrency,
  getInstallmentWarnings,
  getKind,
  getMeansWarnings,
  getPaymentMethod,
  getTypeWarnings,
  isInCurrency,
  isTrue,
  sumAmounts,
} from "./en16931.ts";
import { findAll, findFirst, getAttribute, type XmlElement } from "./tree.ts";
import { findNonEmpty, readAmount, readDate, readDecimal, readNote, readText } from "./values.ts";

export function isCii(root: XmlElement): boolean {
  return root.name === "rsm:CrossIndustryInvoice";
}

export function parseCii(root: XmlElement): InvoiceDocument {
  const header = findFirst(root, "rsm:ExchangedDocument");
  const trade = findFirst(root, "rsm:SupplyChainTradeTransaction");
  const supplier = findFirst(trade, "ram:ApplicableHeaderTradeAgreement/ram:SellerTradeParty");
  const buyer = findFirst(trade, "ram:ApplicableHeaderTradeAgreement/ram:BuyerTradeParty");
  const settlement = findFirst(trade, "ram:ApplicableHeaderTradeSettlement");

  const totals = findFirst(settlement, "ram:SpecifiedTradeSettlementHeaderMonetarySummation");
  const getTotal = (elementName: string): Decimal | null =>
    readAmount(findNonEmpty(totals, `ram:${elementName}`));
  const currency = getCurrency(
    findNonEmpty(settlement, "ram:InvoiceCurrencyCode"),
    findNonEmpty(totals, "ram:DuePayableAmount") ?? findNonEmpty(totals, "ram:GrandTotalAmount"),
  );

  const gross = readAmount(
    findAll(totals, "ram:GrandTotalAmount").find((gross) => isInCurrency(gross, currency)),
  );
  const meansCodes = findAll(settlement, "ram:SpecifiedTradeSettlementPaymentMeans/ram:TypeCode");
  const payable = getTotal("DuePayableAmount");

  return {
    format: "cii",
    lines: findAll(trade, "ram:IncludedSupplyChainTradeLineItem").map(parseLine),
    fields: {
      ...DEFAULT_FIELDS,
      kind: getKind(findNonEmpty(header, "ram:TypeCode")),
      number: requireField(readText(findNonEmpty(header, "ram:ID")), "number"),
      issueDate: requireField(findDate(header, "ram:IssueDateTime"), "issue date"),
      dueDate: findDate(settlement, "ram:SpecifiedTradePaymentTerms/ram:DueDateDateTime"),
      currency,
      note: readNote(findAll(header, "ram:IncludedNote/ram:Content")),

      supplierName: requireField(getPartyName(supplier), "supplier name"),
      supplierTaxId: getTaxId(supplier),
      buyerName: getPartyName(buyer),
      buyerTaxId: getTaxId(buyer),
      payeeName: getPartyName(findFirst(settlement, "ram:PayeeTradeParty")),

      accounts: getPayeeAccounts(settlement),
      paymentMethod: getPaymentMethod(meansCodes),
      paymentReference: readText(findNonEmpty(settlement, "ram:PaymentReference")),
      paymentTerms: readNote(findAll(settlement, "ram:SpecifiedTradePaymentTerms/ram:Description")),

      lineTotal: getTotal("LineTotalAmount"),
      allowances: getTotal("AllowanceTotalAmount") ?? sumAllowancesOrCharges(settlement, false),
      charges: getTotal("ChargeTotalAmount") ?? sumAllowancesOrCharges(settlement, true),
      net: getTotal("TaxBasisTotalAmount"),
      taxes: findAll(settlement, "ram:ApplicableTradeTax").map(parseTaxGroup),
      tax: readAmount(findAll(totals, "ram:TaxTotalAmount").find((tax) => isInCurrency(tax, currency))),
      gross,
      prepaid: getTotal("TotalPrepaidAmount") ?? inferPrepaid(root, gross, payable),
      rounding: getTotal("RoundingAmount"),
      thirdParty: sumAmounts(findAll(settlement, "ram:SpecifiedFinancialAdjustment/ram:ActualAmount")),
      payable,
    },
    warnings: [
      ...getTypeWarnings(findNonEmpty(header, "ram:TypeCode"), payable),
      ...getMeansWarnings(meansCodes),
      ...getInstallmentWarnings(
        findAll(settlement, "ram:SpecifiedTradePaymentTerms/ram:PartialPaymentAmount").length,
      ),
    ],
  };
}

/** Factur-X MINIMUM has no prepayment element, so the prepayment is `gross` - `payable`. */
function inferPrepaid(root: XmlElement, gross: Decimal | null, payable: Decimal | null): Decimal | null {
  const profile = findNonEmpty(
    root,
    "rsm:ExchangedDocumentContext/ram:GuidelineSpecifiedDocumentContextParameter/ram:ID",
  );
  if (!/:minimum\s*$/i.test(profile?.text ?? "") || gross === null || payable === null) return null;

  const difference = sum([gross, negate(payable)]);
  return getSign(difference) > 0 ? difference : null;
}

function findDate(parent: XmlElement | undefined, path: string): string | null {
  return readDate(
    findNonEmpty(parent, `${path}/udt:DateTimeString`) ?? findNonEmpty(parent, `${path}/udt:DateTime`),
  );
}

function getPartyName(party: XmlElement | undefined): string | null {
  return readText(
    findNonEmpty(party, "ram:Name") ??
      findNonEmpty(party, "ram:SpecifiedLegalOrganization/ram:TradingBusinessName"),
  );
}

function getTaxId(party: XmlElement | undefined): string | null {
  const ids = findAll(party, "ram:SpecifiedTaxRegistration/ram:ID").filter((id) => readText(id));
  return readText(ids.find((id) => getAttribute(id, "schemeID")?.toUpperCase() === "VA") ?? ids[0]);
}

function getPayeeAccounts(settlement: XmlElement | undefined): string[] {
  const accounts = findAll(
    settlement,
    "ram:SpecifiedTradeSettlementPaymentMeans/ram:PayeePartyCreditorFinancialAccount",
  );

  return getAccounts(
    accounts.map(
      (account) => findNonEmpty(account, "ram:IBANID") ?? findNonEmpty(account, "ram:ProprietaryID"),
    ),
  );
}

function sumAllowancesOrCharges(settlement: XmlElement | undefined, isCharge: boolean): Decimal | null {
  const entries = findAll(settlement, "ram:SpecifiedTradeAllowanceCharge").filter(
    (entry) => isTrue(findNonEmpty(entry, "ram:ChargeIndicator/udt:Indicator")) === isCharge,
  );

  const freight = isCharge
    ? findAll(settlement, "ram:SpecifiedLogisticsServiceCharge/ram:AppliedAmount")
    : [];

  return sumAmounts([...entries.map((entry) => findNonEmpty(entry, "ram:ActualAmount")), ...freight]);
}

function parseTaxGroup(tax: XmlElement): TaxGroup {
  return {
    rate: readDecimal(findNonEmpty(tax, "ram:RateApplicablePercent")),
    base: readAmount(findNonEmpty(tax, "ram:BasisAmount")),
    tax: readAmount(findNonEmpty(tax, "ram:CalculatedAmount")),
  };
}

function parseLine(line: XmlElement): Line {
  const settlement = findFirst(line, "ram:SpecifiedLineTradeSettlement");
  const role = readText(findNonEmpty(line, "ram:AssociatedDocumentLineDocument/ram:LineStatusReasonCode"));

  return {
    description: readNote([findNonEmpty(line, "ram:SpecifiedTradeProduct/ram:Name")]),
    quantity: readDecimal(findNonEmpty(line, "ram:SpecifiedLineTradeDelivery/ram:BilledQuantity")),
    unitPrice: readDecimal(
      findNonEmpty(line, "ram:SpecifiedLineTradeAgreement/ram:NetPriceProductTradePrice/ram:ChargeAmount"),
    ),
    taxRate: readDecimal(findNonEmpty(settlement, "ram:ApplicableTradeTax/ram:RateApplicablePercent")),
    net: readAmount(
      findNonEmpty(settlement, "ram:SpecifiedTradeSettlementLineMonetarySummation/ram:LineTotalAmount"),
    ),
    counts: role !== "GROUP" && role !== "INFORMATION",
  };
}
