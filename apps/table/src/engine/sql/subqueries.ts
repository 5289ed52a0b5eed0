import { edge, type Lexed, nameOf, outermost, type Span, split } from "./tokens.ts";

/** One expression among the results of a SELECT, or in a row of VALUES. */
export interface Item {
  /** The bracket that it stands in, or -1. */
  open: number;
  span: Span;
  /** Its alias, else its column, else its text: as SQLite names it. */
  name: string;
}

/** One SELECT of a compound, or one row of VALUES. */
interface Arm {
  items: Item[];
  /** The names of its columns, as far as they are known. */
  names: string[];
}

export interface Subquery {
  /** From bracket to bracket. */
  span: Span;
  arms: Arm[];
  /** What the query around it calls its columns, whatever each arm calls them. */
  names: string[];
}

/** Asks SQLite for the columns of a SELECT. It gives nothing for one that cannot stand alone. */
export type ColumnsOf = (select: string) => string[] | undefined;

const STARTS = /^(?:select|values)$/;
const COMPOUND = /^(?:union|intersect|except)$/;
const AFTER_RESULTS = /^(?:from|where|group|having|order|limit)$/;

/** After these, a name is an operand and no alias. */
const OPERATOR = /^(?:[-+*/%&|~<>=!]+|collate|like|glob|is|not|and|or)$/;

function itemsIn({ tokens, textOf }: Lexed, open: number, list: Span): Item[] {
  return split(tokens, list, /^,$/).map((span) => {
    const [first, last] = span;
    const [before = "", token = ""] = [tokens[last - 1], tokens[last]];
    const isOperand = first < last && OPERATOR.test(tokens[before === "." ? last - 3 : last - 1] ?? "");
    const word = before === "as" ? token.replace(/^'(.*)'$/s, '"$1') : token;

    return { open, span, name: (isOperand ? undefined : nameOf(word)) ?? textOf(span).toLowerCase() };
  });
}

/** A part of the query, under each WITH clause that holds where it stands. */
function standingAlone({ tokens, textOf }: Lexed, span: Span): string {
  let select = textOf(span);

  for (let open = span[0]; open >= 0;) {
    open = edge(tokens, open, -1);
    if (tokens[open + 1] !== "with") continue;

    const [clause] = split(tokens, [open + 1, edge(tokens, open, 1) - 1], STARTS);
    if (clause) select = `${textOf(clause)} SELECT * FROM (${select})`;
  }

  return select;
}

function selectArm(lexed: Lexed, open: number, whole: Span, columnsOf?: ColumnsOf): Arm {
  const { tokens } = lexed;
  const first = whole[0] + (/^(?:distinct|all)$/.test(tokens[whole[0] + 1] ?? "") ? 2 : 1);
  const isEnd = (at: number): boolean =>
    AFTER_RESULTS.test(tokens[at] ?? "") && tokens[at - 1] !== "distinct";
  const end = outermost(tokens, [first, whole[1]]).find(isEnd) ?? whole[1] + 1;

  const items = itemsIn(lexed, open, [first, end - 1]);
  if (!items.some(({ span }) => tokens[span[1]] === "*"))
    return { items, names: items.map(({ name }) => name) };

  // Its conditions may name columns of the query around it, and its order those of another arm.
  const [unconditional = whole] = split(tokens, whole, /^(?:where|order)$/);
  const names = columnsOf?.(standingAlone(lexed, whole)) ?? columnsOf?.(standingAlone(lexed, unconditional));

  return { items, names: (names ?? []).map((name) => name.toLowerCase().replace(/:\d+$/, "")) };
}

function valueArms(lexed: Lexed, whole: Span): Arm[] {
  const { tokens } = lexed;
  const rows = outermost(tokens, whole).filter((at) => tokens[at] === "(");

  return rows.map((open) => {
    const items = itemsIn(lexed, open, [open + 1, edge(tokens, open, 1) - 1]);

    return { items, names: items.map(({ name }) => name) };
  });
}

/** The list in `WITH name (a, b) AS (`. */
function listedNames(lexed: Lexed, open: number): string[] | undefined {
  const { tokens } = lexed;
  let as = open - 1;
  while (/^(?:not|materialized)$/.test(tokens[as] ?? "")) as--;
  if (tokens[as] !== "as" || tokens[as - 1] !== ")") return undefined;

  const list = edge(tokens, as - 1, -1);
  return itemsIn(lexed, list, [list + 1, as - 2]).map(({ name }) => name);
}

function subqueryAt(lexed: Lexed, open: number, columnsOf?: ColumnsOf): Subquery {
  const { tokens } = lexed;
  const close = edge(tokens, open, 1);

  const wholes = split(tokens, [open + 1, close - 1], COMPOUND).map((part): Span => {
    const start = outermost(tokens, part).find((at) => STARTS.test(tokens[at] ?? ""));
    return [start ?? part[0], part[1]];
  });
  const isValues = (whole?: Span): boolean => tokens[whole?.[0] ?? -1] === "values";

  const arms = wholes.flatMap((whole) =>
    isValues(whole) ? valueArms(lexed, whole) : selectArm(lexed, open, whole, columnsOf),
  );
  const own = (arms[0]?.names ?? []).map((name, at) => (isValues(wholes[0]) ? `column${at + 1}` : name));

  return { span: [open, close], arms, names: listedNames(lexed, open) ?? own };
}

/** The query itself and every query in it. Without `columnsOf`, an arm with a `*` has no names. */
export function subqueriesOf(lexed: Lexed, columnsOf?: ColumnsOf): Subquery[] {
  const { tokens } = lexed;
  const opens = tokens.flatMap((token, at) =>
    token === "(" && /^(?:select|values|with)$/.test(tokens[at + 1] ?? "") ? at : [],
  );

  return [subqueryAt(lexed, -1), ...opens.map((open) => subqueryAt(lexed, open, columnsOf))];
}
