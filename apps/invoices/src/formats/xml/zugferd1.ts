import type { InvoiceDocument } from "../../domain/document.ts";
import { parseCii } from "./cii.ts";
import { findFirst, type XmlElement } from "./tree.ts";

type NameMap = ReadonlyMap<string, string>;

const HEADER_NAMES: NameMap = new Map([
  ["rsm:HeaderExchangedDocument", "rsm:ExchangedDocument"],
  ["rsm:SpecifiedSupplyChainTradeTransaction", "rsm:SupplyChainTradeTransaction"],
  ["ram:ApplicableSupplyChainTradeAgreement", "ram:ApplicableHeaderTradeAgreement"],
  ["ram:ApplicableSupplyChainTradeSettlement", "ram:ApplicableHeaderTradeSettlement"],
  ["ram:SpecifiedTradeSettlementMonetarySummation", "ram:SpecifiedTradeSettlementHeaderMonetarySummation"],
  ["ram:ApplicablePercent", "ram:RateApplicablePercent"],
]);

const LINE_NAMES: NameMap = new Map([
  ["ram:SpecifiedSupplyChainTradeAgreement", "ram:SpecifiedLineTradeAgreement"],
  ["ram:SpecifiedSupplyChainTradeDelivery", "ram:SpecifiedLineTradeDelivery"],
  ["ram:SpecifiedSupplyChainTradeSettlement", "ram:SpecifiedLineTradeSettlement"],
  ["ram:SpecifiedTradeSettlementMonetarySummation", "ram:SpecifiedTradeSettlementLineMonetarySummation"],
  ["ram:ApplicablePercent", "ram:RateApplicablePercent"],
]);

export function isZugferd1(root: XmlElement): boolean {
  return (
    root.name === "rsm:CrossIndustryDocument" && findFirst(root, "rsm:HeaderExchangedDocument") !== undefined
  );
}

/** ZUGFeRD 1 is an earlier version of CII, with the same structure and different element names. */
export function parseZugferd1(root: XmlElement): InvoiceDocument {
  renameElements(root, HEADER_NAMES);
  return parseCii(root);
}

function renameElements(element: XmlElement, names: NameMap): void {
  element.name = names.get(element.name) ?? element.name;

  const childNames = element.name === "ram:IncludedSupplyChainTradeLineItem" ? LINE_NAMES : names;
  for (const child of element.children ?? []) renameElements(child, childNames);
}
