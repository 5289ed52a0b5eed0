// Detects an unmapped column that may mark invoices as paid, as credits or as direct debits.
import { quoted } from "@oriel/core";
import type { Column } from "@oriel/tabular";
import { toMatchKey } from "../../domain/identity.ts";
import type { ListField } from "../../domain/list-fields.ts";
import type { Ambiguity, ListMapping } from "../../domain/list-mapping.ts";
import type { Cell } from "./cell.ts";
import { parseKind, parsePaidStatus, parsePaymentMethod } from "./keywords.ts";
import type { ColumnsByField } from "./match-columns.ts";

/** Longer cells are free text, which can contain any keyword. */
const MAX_KEYWORD_LENGTH = 25;

const PAYABLE_HEADER =
  /BALANCE|OUTSTANDING|REMAIN|OPEN|UNPAID|AMOUNTDUE|DUEAMOUNT|OFFEN|^REST|SOLDE|SALDO|PENDIENTE|RESIDU/;
const PAID_HEADER =
  /PAID|PAYMENTDATE|PAYMENTS$|SETTLED|ZAHLT|ZAHLUNGEN|ZAHL(UNGS)?DATUM|ANZAHLUNG|ACOMPTE|PAGAD|PAGAT|BETAALD/;
const DEBIT_CREDIT_HEADER = /^(SH|SOLLHABEN|DC|DRCR|DEBITCREDIT|CREDITDEBIT)(KZ|KENNZEICHEN|INDICATOR)?$/;

interface ColumnRule {
  field: ListField;
  /** The rule is skipped if one of these fields is mapped, because they carry the same information. */
  equivalentFields?: ListField[];
  description: string;
  matches: (header: string, cell: Cell) => boolean;
}

const COLUMN_RULES: ColumnRule[] = [
  {
    field: "payable",
    equivalentFields: ["paid"],
    description: "what is left to pay",
    matches: (header, { value }) => typeof value === "number" && PAYABLE_HEADER.test(header),
  },
  {
    field: "paid",
    equivalentFields: ["payable", "status"],
    description: "what has been paid",
    matches: (header) => PAID_HEADER.test(header),
  },
  {
    field: "status",
    equivalentFields: ["payable", "paid"],
    description: "what has been paid",
    matches: (_, { text }) => parsePaidStatus(text, false) === true,
  },
  {
    field: "kind",
    description:
      "which rows are credits; debit and credit marks are not read, so such a credit needs a minus sign",
    matches: (header) => DEBIT_CREDIT_HEADER.test(header),
  },
  {
    field: "kind",
    description: "which rows are credits",
    matches: (_, { text }) => parseKind(text) === "credit_note",
  },
  {
    field: "paymentMethod",
    description: "which rows the supplier collects",
    matches: (_, { text }) => parsePaymentMethod(text) === "direct_debit",
  },
];

/** Reports the first unmapped column that matches a rule. A rule is skipped if `overrides` sets its field, even to null. */
export function checkUnmappedColumns(
  columns: Column[],
  getCells: (name: string) => Cell[],
  matched: ColumnsByField,
  overrides: ListMapping["columns"] = {},
): Ambiguity | undefined {
  const activeRules = COLUMN_RULES.filter(
    ({ field, equivalentFields = [] }) =>
      overrides[field] === undefined && ![field, ...equivalentFields].some((candidate) => matched[candidate]),
  );

  for (const { name } of columns.filter(({ name }) => !Object.values(matched).includes(name))) {
    const header = toMatchKey(name);
    const keywordCells = getCells(name).filter(
      ({ text }) => text !== "" && text.length <= MAX_KEYWORD_LENGTH,
    );
    const distinct = [...new Map(keywordCells.map((cell) => [cell.text, cell])).values()];
    const rule = activeRules.find(({ matches }) => distinct.some((cell) => matches(header, cell)));
    if (!rule) continue;

    return {
      option: "columns",
      message: `The column ${quoted(name, 40)} may say ${rule.description}. Take ${rule.field} from it, or from no column.`,
    };
  }

  return undefined;
}
