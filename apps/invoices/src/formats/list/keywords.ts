// Keywords in the cells of an invoice list. Each pattern is tested against the result of `toMatchKey`.
import type { Kind, PaymentMethod } from "../../domain/document.ts";
import { toMatchKey } from "../../domain/identity.ts";

const CREDIT =
  /CREDIT(?!OR|EUR|CARD|TRANSFER)|GUTSCHRIFT|AVOIR|ABONO|KREDITNOTA|KREDITFAKTURA|HYVITYS|REFUND|^(381|CN|CRN|CM|NC|GS)$/;
const NON_INVOICE =
  /^(BILL)?PAYMENT|^ZAHLUNG$|^PAIEMENT$|REMINDER|MAHNUNG|PROFORMA|QUOT(E|ATION)|ESTIMATE|ANGEBOT|DEVIS$|^(PURCHASE)?ORDER$|BESTELLUNG|STATEMENT|STORNO|KORREKTUR|KOREKTA|KORYGUJ|RECTIFICATIV|CORRECT|CANCEL|REVERSAL|RETURN|RECEIPT|QUITTUNG/;
const DIRECT_DEBIT =
  /DIRECTDEBIT|^DD$|LASTSCHRIFT|EINZUG|ABBUCHUNG|PRELEVEMENT|DOMICILIA|ADDEBITO|^RID$|^SDD$|INCASSO|DEBITODIRE|POLECENIEZAP|AUTOGIRO/;
const CARD = /CARD|KARTE|CARTE|TARJETA|CARTA|KARTA|KAART|KORT(?!ING)|PAYPAL|^CB$|VISA|AMEX/;

const TRANSFER =
  /TRANSF|BANK|SEPA|WIRE|BACS|CHAPS|FASTERPAY|SWIFT|IBAN|^(ACH|EFT|SCT)$|INVOICE|RECHNUNG|UE?BERWEISUNG|VIREMENT|BONIFICO|OVERSCHRIJVING|OVERBOEKING|PRZELEW|GIRO|OVERFOR|OVERFØR|TILISIIRTO/;

const PAID =
  /^(FULLY)?(PAID|SETTLED|BEZAHLT|GEZAHLT|BEGLICHEN|AUSGEGLICHEN|PAYEE?|REGLEE?|PAGAD[OA]|PAGAT[OA]|BETAALD|VOLDAAN|PAG[OA]|(ZAP|OP)ŁACON[OAE]|BETAL[DT]|MAKSETTU)(INFULL)?$/;
const UNPAID =
  /^(UNPAID|NOTPAID|OPEN|DUE|OVERDUE|PENDING|NEW|RECEIVED|APPROVED|OUTSTANDING|AWAITING(PAYMENT|APPROVAL)|OFFEN|UNBEZAHLT|(UBER)?FALLIG|IMPAYEE?|NONPAYEE?|APAYER|ENATTENTE|PENDIENTE|VENCID[OA]|DAPAGARE|APERT[OA]|OPENSTAAND|ONBETAALD|PENDENTE|NIE(ZAP|OP)ŁACON[OAE]|OBETALD|UBETALT|AVOIN)$/;
const YES = /^(Y|YES|TRUE|X|JA|WAHR|OUI|VRAI|SI|SIM|TAK|KYLLA|✓|✔)$/;
const NO = /^(N|NO|FALSE|NEIN|FALSCH|NON|FAUX|NEE|NAO|NIE|NEJ|NEI|EI|-|–)$/;

export function parseKind(text: string): Kind {
  return CREDIT.test(toMatchKey(text)) ? "credit_note" : "invoice";
}

export function isNonInvoiceType(text: string): boolean {
  return NON_INVOICE.test(toMatchKey(text));
}

/** Returns undefined for any other method, such as cash, cheque or standing order. */
export function parsePaymentMethod(text: string): PaymentMethod | undefined {
  const key = toMatchKey(text);

  if (DIRECT_DEBIT.test(key)) return "direct_debit";
  if (CARD.test(key)) return "card";

  return TRANSFER.test(key) ? "transfer" : undefined;
}

/** Whether `text` means paid; undefined if it is not recognized. Set `acceptYesNo` for a "Paid" column. */
export function parsePaidStatus(text: string, acceptYesNo: boolean): boolean | undefined {
  const key = toMatchKey(text);

  if (PAID.test(key) || (acceptYesNo && YES.test(key))) return true;
  return !text || UNPAID.test(key) || (acceptYesNo && NO.test(key)) ? false : undefined;
}
