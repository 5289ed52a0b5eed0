// Where an operand begins and ends, by SQLite's precedence: signs bind tightest, then COLLATE, then `||` and the
// arrows of JSON, and only then arithmetic and comparisons.
import { edge, KEYWORD, outermost } from "./tokens.ts";

const SIGN = /^[-+~]$/;
const WORD_OPERATOR = /^(?:is|in|like|glob|escape)$/;

/** A name or a literal. */
function isTerm(token = ""): boolean {
  return /^(?:['"\w\u0080-\uffff]|\.\d)/.test(token) && !KEYWORD.test(token) && !WORD_OPERATOR.test(token);
}

/** Whether a token is the sign of what follows, and not an operator between two operands. */
export function isSign(tokens: string[], at: number): boolean {
  const before = tokens[at - 1];

  return SIGN.test(tokens[at] ?? "") && !isTerm(before) && before !== ")" && before !== "end";
}

/** A call goes on through its FILTER and OVER clauses. */
export function endOfCall(tokens: string[], close: number): number {
  if (!/^(?:filter|over)$/.test(tokens[close + 1] ?? "")) return close;

  return endOfCall(tokens, tokens[close + 2] === "(" ? edge(tokens, close + 2, 1) : close + 2);
}

/** The last token of the operand that starts at a token. */
export function endOfOperand(tokens: string[], first: number): number {
  let at = first;

  while (SIGN.test(tokens[at] ?? "")) at++;
  if (isTerm(tokens[at]) && tokens[at + 1] === "(") at++;
  if (tokens[at] === "(" || tokens[at] === "case") at = endOfCall(tokens, edge(tokens, at, 1));
  while (tokens[at + 1] === "." || tokens[at + 1] === "collate") at += 2;

  return at;
}

/** The first token of the operand that ends at a token. */
export function startOfOperand(tokens: string[], last: number): number {
  let at = tokens[last] === ")" || tokens[last] === "end" ? edge(tokens, last, -1) : last;

  if (/^(?:\.|collate|filter|over)$/.test(tokens[at - 1] ?? "")) return startOfOperand(tokens, at - 2);
  if (tokens[at] === "(" && isTerm(tokens[at - 1])) at--;
  while (isSign(tokens, at - 1)) at--;

  return at;
}

/** Whether an AND is that of a BETWEEN. */
export function closesBetween(tokens: string[], and: number): boolean {
  const earlier = outermost(tokens, [edge(tokens, and, -1) + 1, and - 1]).map((at) => tokens[at]);

  return earlier.findLast((token) => token === "and" || token === "between") === "between";
}
