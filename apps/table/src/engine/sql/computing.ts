import { closesBetween, endOfCall, endOfOperand, isSign, startOfOperand } from "./operands.ts";
import { type ColumnsOf, type Item, subqueriesOf } from "./subqueries.ts";
import { edge, KEYWORD, lex, nameOf, type Span } from "./tokens.ts";

/** How far a query goes with a column's text: it adds it up as it stands, or also orders, casts or cleans it to compute. */
export type Computing = "sums" | "any";

const SUMS = /^(?:sum|avg|total|median|percentile\w*|round|abs|ceil\w*|floor|sqrt|pow\w*|ln|log\d*|exp|mod)$/;
const ARITHMETIC = /^(?:[-+*/%&|~]|<<|>>)$/;
const ARROW = /^->>?$/;
const RANGES = /^(?:[<>]=?|between|min|max)$/;

/** What gives back one of its arguments. */
const PASSES =
  /^(?:cast|coalesce|ifnull|nullif|iif|if|trim|min|max|lag|lead|concat|(?:un)?likely|\w+_value)$/;

/** What makes other text of it. Any other function makes something else, such as a length. */
const CLEANS = /^(?:replace|[lr]trim|substr\w*|lower|upper|fold)$/;

/** Beside these a column is tested, grouped or sorted, and its value goes no further. */
const ENDS_BEFORE =
  /^(?:[!=]?=|<>|like|glob|is|not|from|when|where|having|on|by|in|exists|case|and|or|escape)$/;
const ENDS_AFTER = /^(?:[!=]?=|<>|like|glob|is|isnull|notnull|in|not|then|and|or|escape)$/;

function add<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key) ?? [];

  list.push(value);
  lists.set(key, list);
}

function isInRange(tokens: string[], [first, last]: Span): boolean {
  const [before = "", after = ""] = [tokens[first - 1], tokens[last + (tokens[last + 1] === "not" ? 2 : 1)]];

  return RANGES.test(before) || RANGES.test(after) || (before === "and" && closesBetween(tokens, first - 1));
}

/** What one query does with the names in it. */
export class Mentions {
  readonly #tokens: string[];
  readonly #items: Item[] = [];
  readonly #mentioned = new Set<string>();
  /** Where a name's value stands: its mentions, and the subqueries that have it as their one column. */
  readonly #places = new Map<string, Span[]>();
  /** The names that a column gets by its position, in a compound or from the list of a WITH. */
  readonly #renamings = new Map<string, string[]>();

  /** With `columnsOf`, a column is also followed through `*`. */
  constructor(sql: string, columnsOf?: ColumnsOf) {
    const lexed = lex(sql);
    const { tokens } = lexed;
    this.#tokens = tokens;

    for (const [at, token] of tokens.entries()) {
      const name = nameOf(token);
      if (!name || tokens[at - 1] === "as" || /^[(.]$/.test(tokens[at + 1] ?? "")) continue;

      this.#mentioned.add(name);

      // Its table may stand before it, and that table's schema before both.
      let first = at;
      while (tokens[first - 1] === ".") first -= 2;
      add(this.#places, name, [first, at]);
    }

    for (const { span, arms, names: outerNames } of subqueriesOf(lexed, columnsOf)) {
      for (const { items, names } of arms) {
        this.#items.push(...items);

        for (const [at, name] of names.entries()) {
          add(this.#renamings, name, outerNames[at] ?? name);
          if (names.length === 1) add(this.#places, name, span);
        }
      }
    }
  }

  has(name: string): boolean {
    return this.#mentioned.has(name.toLowerCase());
  }

  /** Whether the query computes on a column, under its own name or one that it is given on the way. */
  computesOn(name: string, how: Computing): boolean {
    const names = new Set([name.toLowerCase()]);

    for (const known of names) {
      for (const renamed of this.#renamings.get(known) ?? []) names.add(renamed);

      const places = this.#places.get(known) ?? [];
      if (places.some((span) => this.#follow(span, how, (alias) => names.add(alias)))) return true;
    }

    return false;
  }

  /** Follows a value outwards, to where it is computed on, becomes a result with a name, or is only tested. */
  #follow([first, last]: Span, how: Computing, onResult: (name: string) => void): boolean {
    const tokens = this.#tokens;

    for (;;) {
      if (isSign(tokens, first - 1)) return true;
      if (tokens[last + 1] === "collate") last += 2;

      // Text that is joined to other text is still text, and what an arrow takes out of JSON is something else.
      while (tokens[last + 1] === "||") last = endOfOperand(tokens, last + 2);
      if (ARROW.test(tokens[first - 1] ?? "") || ARROW.test(tokens[last + 1] ?? "")) return false;
      while (tokens[first - 1] === "||" || ARROW.test(tokens[first - 1] ?? ""))
        first = startOfOperand(tokens, first - 2);

      const [before = "", after = ""] = [tokens[first - 1], tokens[last + 1]];
      if ([before, after].some((token) => ARITHMETIC.test(token))) return true;
      if (isInRange(tokens, [first, last])) return how === "any";
      if (ENDS_BEFORE.test(before) || ENDS_AFTER.test(after)) return false;

      const open = edge(tokens, first, -1);
      const item = this.#items.find(
        (one) => one.open === open && one.span[0] <= first && last <= one.span[1],
      );
      if (item) onResult(item.name);
      if (item || open < 0 || /^(?:select|with)$/.test(tokens[open + 1] ?? "")) return false;

      const around = tokens[open] === "(" ? (tokens[open - 1] ?? "") : "";
      if (SUMS.test(around) || (how === "any" && RANGES.test(around))) return true;

      const isCall = /^\w/.test(around) && !KEYWORD.test(around);
      if (isCall && !PASSES.test(around) && !(how === "any" && CLEANS.test(around))) return false;

      first = isCall ? open - 1 : open;
      last = endOfCall(tokens, edge(tokens, last, 1));
    }
  }
}
