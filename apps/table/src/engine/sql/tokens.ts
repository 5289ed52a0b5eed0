const TOKEN =
  /--.*|\/\*[^]*?(?:\*\/|$)|'(?:[^']|'')*'|"(?:[^"]|"")*"|`(?:[^`]|``)*`|\[[^\]]*\]|[xX]'\w*'|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]\d)?\w*|[\w$\u0080-\uffff]+|->>?|<<|>>|<>|[<>!=]=|\|\||\S/g;

/** Unquoted, these are neither a function nor a column, though a table may well have one called From. */
export const KEYWORD =
  /^(?:select|distinct|all|from|join|where|having|on|by|and|or|not|as|case|when|then|else|end|between|collate|limit|order|group|union)$/;

/** The first and the last token of some part of a query. */
export type Span = [first: number, last: number];

export interface Lexed {
  /** In lower case. A quoted name keeps one `"` in front, so that it is never taken for a keyword. */
  tokens: string[];
  /** As the query has it. */
  textOf: (span: Span) => string;
}

function plain(token: string): string {
  const quote = token.charAt(0);

  return /^["`[]./s.test(token) ? `"${token.slice(1, -1).replaceAll(quote + quote, quote)}` : token;
}

export function lex(sql: string): Lexed {
  const found = [...sql.matchAll(TOKEN)].filter(([token]) => !/^(?:--|\/\*)/.test(token));
  const endOf = (match?: RegExpExecArray): number => (match ? match.index + match[0].length : 0);

  return {
    tokens: found.map(([token]) => plain(token.toLowerCase())),
    textOf: ([first, last]) => sql.slice(found[first]?.index, endOf(found[last])),
  };
}

export function nameOf(token = ""): string | undefined {
  return /^["a-z_\u0080-\uffff]/.test(token) && !KEYWORD.test(token) ? token.replace(/^"/, "") : undefined;
}

/** The nearest bracket, or CASE or END, that is unmatched on the way from a token. Without one, a step past the query. */
export function edge(tokens: string[], from: number, step: 1 | -1): number {
  let at = from + step;

  for (let depth = 0; at >= 0 && at < tokens.length; at += step) {
    if (tokens[at] === "(" || tokens[at] === "case") depth += step;
    if (tokens[at] === ")" || tokens[at] === "end") depth -= step;
    if (depth < 0) break;
  }

  return at;
}

/** The tokens of a span that are inside no further brackets. An opening bracket stands for all that it holds. */
export function outermost(tokens: string[], [first, last]: Span): number[] {
  const places = [];

  for (let at = first; at <= last; at++) {
    places.push(at);
    if (tokens[at] === "(" || tokens[at] === "case") at = edge(tokens, at, 1);
  }

  return places;
}

/** The parts of a span between its outermost tokens that match. */
export function split(tokens: string[], span: Span, mark: RegExp): Span[] {
  const marks = outermost(tokens, span).filter((at) => mark.test(tokens[at] ?? ""));

  return [span[0] - 1, ...marks].map((before, at) => [before + 1, (marks[at] ?? span[1] + 1) - 1]);
}
