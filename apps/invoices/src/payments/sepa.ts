import { MAX_SEPA_NAME, type Payer } from "../domain/payer.ts";
import { toBankId, getOrderTotal, type PaymentOrder, type Transfer } from "../domain/payment-order.ts";
import type { PaymentReference } from "../domain/payment-reference.ts";
import { MAX_SEPA_REMITTANCE, toSepaText } from "./sepa-text.ts";

const NAMESPACE = "urn:iso:std:iso:20022:tech:xsd:pain.001.001.09";

type XmlLines = string[];

/** Writes `order` as a SEPA credit transfer, pain.001.001.09. Banks reject a second file with the same `runId`. */
export function createSepaXml(order: PaymentOrder, runId: string, createdAt: string): string {
  const { payer, executionDate, transfers } = order;
  const controlTotals = [
    createTextElement("NbOfTxs", String(transfers.length)),
    createTextElement("CtrlSum", getOrderTotal(order)),
  ].flat();

  const header = createElement("GrpHdr", [
    createTextElement("MsgId", toBankId(runId)),
    createTextElement("CreDtTm", createdAt.replace(/\.\d+/, "")),
    controlTotals,
    createElement("InitgPty", [createName(payer.name)]),
  ]);

  const payment = createElement("PmtInf", [
    createTextElement("PmtInfId", toBankId(runId)),
    createTextElement("PmtMtd", "TRF"),
    controlTotals,
    createTextElement("PmtTpInf/SvcLvl/Cd", "SEPA"),
    createTextElement("ReqdExctnDt/Dt", executionDate),
    createElement("Dbtr", [createName(payer.name), createAddress(payer)]),
    createTextElement("DbtrAcct/Id/IBAN", payer.account),
    createElement("DbtrAgt/FinInstnId", [
      payer.bic ? createTextElement("BICFI", payer.bic) : createTextElement("Othr/Id", "NOTPROVIDED"),
    ]),
    createTextElement("ChrgBr", "SLEV"),
    ...transfers.map(createTransaction),
  ]);

  const document = createElement(
    "Document",
    [createElement("CstmrCdtTrfInitn", [header, payment])],
    ` xmlns="${NAMESPACE}"`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${document.join("\n")}\n`;
}

function createTransaction({ invoiceId, payee, account, amount, reference }: Transfer): XmlLines {
  return createElement("CdtTrfTxInf", [
    createTextElement("PmtId/EndToEndId", toBankId(invoiceId)),
    createElement("Amt", [createTextElement("InstdAmt", amount, ' Ccy="EUR"')]),
    createElement("Cdtr", [createName(payee)]),
    createTextElement("CdtrAcct/Id/IBAN", account),
    createRemittance(reference),
  ]);
}

/** The scheme allows structured or plain text, never both. */
function createRemittance({ text, issuer }: PaymentReference): XmlLines {
  if (!issuer) return createTextElement("RmtInf/Ustrd", toSepaText(text, MAX_SEPA_REMITTANCE));

  const type = createElement("Tp", [
    createTextElement("CdOrPrtry/Cd", "SCOR"),
    createTextElement("Issr", issuer),
  ]);
  return createElement("RmtInf/Strd/CdtrRefInf", [type, createTextElement("Ref", text)]);
}

function createName(name: string): XmlLines {
  return createTextElement("Nm", toSepaText(name, MAX_SEPA_NAME));
}

function createAddress({ address }: Payer): XmlLines {
  if (!address) return [];

  return createElement("PstlAdr", [
    createTextElement("StrtNm", toSepaText(address.street, 70)),
    createTextElement("PstCd", toSepaText(address.postcode, 16)),
    createTextElement("TwnNm", toSepaText(address.town, 35)),
    createTextElement("Ctry", address.country),
  ]);
}

/** Nests `text` in the elements of `path` ("A/B/C"), or returns nothing if it is empty. SEPA text needs no escaping. */
function createTextElement(path: string, text: string, attributes = ""): XmlLines {
  if (/[<&]/.test(text)) throw new Error(`${path} holds text outside the SEPA character set.`);
  if (!text) return [];

  const [name = "", ...descendants] = path.split("/");
  return descendants.length > 0
    ? createElement(name, [createTextElement(descendants.join("/"), text)])
    : [`<${name}${attributes}>${text}</${name}>`];
}

function createElement(path: string, children: XmlLines[], attributes = ""): XmlLines {
  const [name = "", ...descendants] = path.split("/");
  const lines = descendants.length > 0 ? createElement(descendants.join("/"), children) : children.flat();

  return [`<${name}${attributes}>`, ...lines.map((line) => `  ${line}`), `</${name}>`];
}
