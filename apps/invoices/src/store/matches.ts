import type { Db } from "@oriel/core";
import { and, desc, eq, sql, type Column, type SQL } from "drizzle-orm";
import { MAX_SEARCH_MATCHES } from "../domain/limits.ts";
import { STATUSES } from "../domain/status.ts";
import type { TotaledInvoice } from "./list-totals.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { batchInvoices, invoices, searchPhrases, searchTerms, type Batch, type Invoice } from "./schema.ts";
import {
  chooseIndexLookup,
  containsWords,
  hasPrefix,
  isAlphabetic,
  matchesTermPrefix,
  tokenizeQuery,
} from "./search.ts";

export interface InboxScope {
  batch: Batch | null;
  search?: string;
  /** Removes the `MAX_SEARCH_MATCHES` limit, which also bounds the search time. */
  everyMatch?: boolean;
}

/** The columns needed to total and sort an invoice. */
export type InvoiceMatch = TotaledInvoice & Pick<Invoice, "seq" | "effectiveDueDate" | "changedAt">;

const MATCH_COLUMNS = {
  seq: invoices.seq,
  status: invoices.status,
  priority: invoices.priority,
  effectiveDueDate: invoices.effectiveDueDate,
  changedAt: invoices.changedAt,
  currency: invoices.currency,
  amount: invoices.amount,
  waitingFor: invoices.waitingFor,
  hold: sql`${invoices.hold} is not null`,
  proposal: sql`${invoices.proposal} is not null`,
};

interface SearchStatement {
  all(values: Record<string, unknown>): InvoiceMatch[];
}

const statements = prepareOnce((db) => {
  const params = createPlaceholders("status", "term", "number", "limit");
  const isMatch = and(
    eq(invoices.seq, searchTerms.invoiceSeq),
    containsPlaceholderWords(invoices.words, "words"),
  );

  // A reverse index scan finds the newest invoices of each term first.
  const newestFirst = [desc(searchTerms.term), desc(searchTerms.invoiceSeq)];

  const preparePhraseSearch = (termCondition: SQL | undefined): SearchStatement =>
    db
      .selectDistinct(MATCH_COLUMNS)
      .from(searchPhrases)
      .crossJoin(searchTerms)
      .crossJoin(invoices)
      .where(
        and(
          hasPrefix(searchPhrases.word, params.term),
          containsPlaceholderWords(searchPhrases.phrase, "names"),
          eq(searchTerms.status, params.status),
          termCondition,
          isMatch,
        ),
      )
      .orderBy(desc(searchPhrases.word), desc(searchPhrases.phrase), ...newestFirst)
      .limit(params.limit)
      .prepare();

  return {
    terms: db
      .selectDistinct(MATCH_COLUMNS)
      .from(searchTerms)
      .crossJoin(invoices)
      .where(and(matchesTermPrefix(), isMatch))
      .orderBy(...newestFirst)
      .limit(params.limit)
      .prepare(),
    phrases: preparePhraseSearch(eq(searchTerms.term, searchPhrases.phrase)),
    numberedPhrases: preparePhraseSearch(
      hasPrefix(searchTerms.term, sql`${searchPhrases.phrase} || ' ' || ${params.number}`),
    ),
  };
});

/** Returns the invoices that match the batch and search of `scope`, or undefined if it has neither. */
export function findMatches(
  db: Db,
  scope: InboxScope,
): { matches: InvoiceMatch[]; isComplete: boolean } | undefined {
  const { batch, search = "", everyMatch } = scope;
  const words = tokenizeQuery(search);

  if (batch) {
    // CROSS JOIN makes SQLite iterate over the batch, not over all invoices.
    const matches = db
      .select(MATCH_COLUMNS)
      .from(batchInvoices)
      .crossJoin(invoices)
      .where(
        and(
          eq(batchInvoices.batchSeq, batch.seq),
          eq(invoices.seq, batchInvoices.invoiceSeq),
          containsWords(words),
        ),
      )
      .all();

    return { matches, isComplete: true };
  }

  if (search.trim() === "") return undefined;

  const maxCount = everyMatch ? Number.MAX_SAFE_INTEGER - 1 : MAX_SEARCH_MATCHES;
  const params = { words: JSON.stringify(words), names: JSON.stringify(words.filter(isAlphabetic)) };
  const matchesByStatus = STATUSES.map((status) => {
    const { index, ...lookup } = chooseIndexLookup(db, status, words);
    return statements(db)[index].all({ ...params, ...lookup, status, limit: maxCount + 1 });
  });

  return {
    matches: matchesByStatus.flatMap((matches) => matches.slice(0, maxCount)),
    isComplete: matchesByStatus.every((matches) => matches.length <= maxCount),
  };
}

/** Like `containsWords`, but reads the words from a JSON array in `placeholder`, so that the statement can be prepared once. */
function containsPlaceholderWords(column: Column, placeholder: string): SQL {
  const words = sql.placeholder(placeholder);
  return sql`not exists (select 1 from json_each(${words}) where not instr(${column}, ' ' || value))`;
}
