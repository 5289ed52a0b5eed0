import type { Db } from "@oriel/core";
import { and, count, eq, gte, lt, sql, type Column, type SQL, type SQLWrapper } from "drizzle-orm";
import { looksLikeIban } from "../domain/account.ts";
import { getFullNumber } from "../domain/identity.ts";
import type { Status } from "../domain/status.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { invoices, searchPhrases, searchTerms, type Invoice } from "./schema.ts";

const MAX_WORD_LENGTH = 40;
const MAX_QUERY_WORDS = 8;

/** The integer part of "1,234.50" or "1.234", which is indexed as 1234. */
const GROUPED_AMOUNT = /(?<=^|[\s\p{Sc}])\d{1,3}(?:[.,'’]\d{3})+(?=(?:[.,]\d{1,2})?(?:$|[\s\p{Sc}]))/gu;

/** A word on at least this many invoices is common. Counting stops here. */
const COMMON_WORD_COUNT = 500;

const statements = prepareOnce((db) => {
  const params = createPlaceholders("status", "term", "invoiceSeq");
  const conditions = (["status", "term", "invoiceSeq"] as const).map((column) =>
    eq(searchTerms[column], params[column]),
  );
  const cappedMatches = db
    .select({ one: sql`1`.as("one") })
    .from(searchTerms)
    .where(matchesTermPrefix())
    .limit(COMMON_WORD_COUNT)
    .as("some");

  return {
    add: db.insert(searchTerms).values(params).prepare(),
    addPhrase: db
      .insert(searchPhrases)
      .values(createPlaceholders("word", "phrase"))
      .onConflictDoNothing()
      .prepare(),
    remove: db
      .delete(searchTerms)
      .where(and(...conditions))
      .prepare(),
    count: db.select({ invoiceCount: count() }).from(cappedMatches).prepare(),
  };
});

/** Matches the terms of the placeholder `status` that start with the placeholder `term`. */
export function matchesTermPrefix(): SQL | undefined {
  return and(
    eq(searchTerms.status, sql.placeholder("status")),
    hasPrefix(searchTerms.term, sql.placeholder("term")),
  );
}

export function hasPrefix(column: Column, prefix: SQLWrapper): SQL | undefined {
  return and(gte(column, prefix), lt(column, sql`${prefix} || char(1114111)`));
}

/** Whether `word` belongs in the phrase. A supplier's invoices differ in their numbers but share their alphabetic words. */
export function isAlphabetic(word: string): boolean {
  return /^\p{L}/u.test(word);
}

/** Joins the alphabetic words. The leading space keeps a prefix search for a word from matching the phrase. */
function getPhrase({ words }: Invoice): string {
  return ` ${words.split(" ").filter(isAlphabetic).join(" ")}`;
}

/** Splits `text` into words without letter case, accents or leading zeros: "FCF-020977" and "fcf20977" both give FCF, 20977. */
function tokenize(text: string): string[] {
  const folded = text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
  return (folded.match(/\p{L}+|\p{N}+/gu) ?? []).map((word) =>
    word.replace(/^0+(?=.)/, "").slice(0, MAX_WORD_LENGTH),
  );
}

/** Like `tokenize`, but keeps an IBAN as one word and removes thousands separators. */
export function tokenizeQuery(search: string): string[] {
  const compact = search.replace(/\s/g, "").toUpperCase();
  if (looksLikeIban(compact)) return [compact];

  return tokenize(search.replace(GROUPED_AMOUNT, (amount) => amount.replace(/\D/g, ""))).slice(
    0,
    MAX_QUERY_WORDS,
  );
}

export function getSearchTokens({
  fields,
  account,
  amount,
  costCode,
}: Pick<Invoice, "fields" | "account" | "amount" | "costCode">): string {
  const texts = [
    fields.supplierName,
    getFullNumber(fields),
    fields.supplierTaxId,
    fields.payeeName,
    amount,
    costCode,
  ];
  const words = texts.flatMap((text) => tokenize(text ?? ""));

  // A number or tax ID that looks like an amount or an IBAN is tokenized differently in a query, so index that form too.
  const queryWords = [account, getFullNumber(fields), fields.supplierTaxId].flatMap((text) =>
    tokenizeQuery(text ?? ""),
  );

  return [...new Set([...words, ...queryWords])].map((word) => ` ${word}`).join("");
}

export function updateSearchIndex(db: Db, before: Invoice | null, after: Invoice): void {
  if (before?.words === after.words && before.status === after.status) return;

  const { add, addPhrase, remove } = statements(db);
  const { seq: invoiceSeq, status } = after;
  const [oldTerms, newTerms] = [before ? getTerms(before) : [], getTerms(after)];
  const unchangedTerms = before?.status === status ? oldTerms.filter((term) => newTerms.includes(term)) : [];

  for (const term of oldTerms)
    if (!unchangedTerms.includes(term)) remove.run({ status: before?.status, term, invoiceSeq });
  for (const term of newTerms) if (!unchangedTerms.includes(term)) add.run({ status, term, invoiceSeq });
  if (before?.words === after.words) return;

  const phrase = getPhrase(after);
  for (const word of phrase.split(" ").slice(1)) {
    if (addPhrase.run({ word, phrase }).changes === 0) break;
  }
}

/** Returns the index terms: each word, the phrase, and the phrase followed by each number. */
function getTerms(invoice: Invoice): string[] {
  const words = invoice.words.split(" ").slice(1);
  const phrase = getPhrase(invoice);
  const numberedPhrases = words.filter((word) => !isAlphabetic(word)).map((number) => `${phrase} ${number}`);

  return [...words, phrase, ...numberedPhrases];
}

interface IndexLookup {
  index: "terms" | "phrases" | "numberedPhrases";
  term: string | null;
  number?: string;
}

/**
 * Chooses the index and term to look up; the other `words` filter its results. Uses the rarest word, unless all are
 * common: their intersection may be tiny, so it then searches the phrases, of which there is about one per supplier.
 */
export function chooseIndexLookup(db: Db, status: Status, words: string[]): IndexLookup {
  if (words.length < 2) return { index: "terms", term: words[0] ?? null };

  const wordCounts = words.map((term) => ({
    term,
    invoiceCount: statements(db).count.get({ status, term })?.invoiceCount ?? 0,
  }));

  // Among common words, a number is more selective than a word such as "Ltd".
  const rankNumber = (term: string): number => Number(/^\d\d/.test(term));
  wordCounts.sort(
    (a, b) =>
      a.invoiceCount - b.invoiceCount ||
      rankNumber(b.term) - rankNumber(a.term) ||
      b.term.length - a.term.length,
  );

  const [rarest] = wordCounts;
  const alphabeticWord = wordCounts.find(({ term }) => isAlphabetic(term))?.term;
  const number = wordCounts.find(({ term }) => !isAlphabetic(term))?.term;

  if (!alphabeticWord || rarest?.invoiceCount !== COMMON_WORD_COUNT)
    return { index: "terms", term: rarest?.term ?? null };

  return { index: number ? "numberedPhrases" : "phrases", term: alphabeticWord, number };
}

/** Matches invoices that have a word starting with each of `words`. */
export function containsWords(words: string[]): SQL | undefined {
  return and(...words.map((word) => sql`instr(${invoices.words}, ${` ${word}`})`));
}
