import type Sqlite from "better-sqlite3";

const countSubjectEntries = (action: string): string =>
  `(SELECT count(*) FROM oriel_audit WHERE subject = it.id AND action = '${action}')`;

const countActionEntries = (tool: string): string =>
  `(SELECT count(*) FROM oriel_audit WHERE action = '${tool}')`;

/** Each query selects the rows that violate an invariant. They assume that no invoice is edited and no run is cancelled. */
const INVARIANTS: Record<string, string> = {
  "an invoice lacks lines": `SELECT id FROM invoices it
    WHERE line_count <> (SELECT count(*) FROM lines WHERE invoice_seq = it.seq)`,
  "an invoice was imported twice": "SELECT min(id) FROM invoices GROUP BY number_key HAVING count(*) > 1",
  "an invoice cannot be found": `SELECT id FROM invoices
    WHERE id NOT IN (SELECT id FROM oriel_ids) OR (status, seq) NOT IN (SELECT status, invoice_seq FROM terms)`,
  "a file has no invoice": `SELECT name FROM files it
    WHERE NOT EXISTS (SELECT 1 FROM invoices WHERE file_seq = it.seq)`,
  "a tab's count is wrong": `SELECT list FROM tallies it
    WHERE count <> (SELECT count(*) FROM invoices WHERE status = it.list AND currency = it.currency)
    UNION SELECT status FROM invoices WHERE status NOT IN (SELECT list FROM tallies)`,
  "a run lacks transfers or its file": `SELECT id FROM runs it
    WHERE count <> (SELECT count(*) FROM run_transfers WHERE run_seq = it.seq)
    OR id NOT IN (SELECT id FROM issued_files WHERE content LIKE '%</Document>%')`,
  "an invoice and its run disagree": `SELECT it.id FROM invoices it
    LEFT JOIN run_transfers ON invoice_seq = it.seq AND live = 1 LEFT JOIN runs ON runs.seq = run_seq
    WHERE run_id IS NOT runs.id OR (run_id IS NOT NULL AND it.status <> 'approved')
    OR payment IS NOT CASE runs.status WHEN 'released' THEN 'in_run' WHEN 'paid' THEN 'paid' END`,
  "an invoice and its audit entries disagree": `SELECT id FROM invoices it WHERE ${countSubjectEntries("imported")} <> 1
    OR ${countSubjectEntries("approved")} <> (status = 'approved') OR ${countSubjectEntries("rejected")} <> (status = 'rejected')
    OR ${countSubjectEntries("added_to_run")} <> (run_id IS NOT NULL) OR ${countSubjectEntries("paid")} <> (payment IS 'paid')`,
  "a run and its audit entries disagree": `SELECT id FROM runs it
    WHERE ${countSubjectEntries("run_released")} <> 1 OR ${countSubjectEntries("run_paid")} <> (status = 'paid')`,
  "trusted accounts and their audit entries disagree": `SELECT 'in number'
    WHERE (SELECT count(DISTINCT account) FROM trusted_accounts) <> ${countActionEntries("account_trusted")}`,
  "an audit entry has an unknown subject": `SELECT subject FROM oriel_audit
    WHERE subject NOT IN (SELECT id FROM invoices UNION ALL SELECT id FROM runs)`,
  "confirmations and their audit entries disagree": `SELECT 'in number'
    WHERE (SELECT count(*) FROM runs) <> ${countActionEntries("release_run")}
    OR (SELECT count(*) FROM oriel_tickets WHERE spent IS NOT NULL)
      <> (SELECT count(*) FROM oriel_audit WHERE detail ->> 'summary' IS NOT NULL)`,
};

export function findInvariantViolations(db: Sqlite.Database): string[] {
  return Object.entries(INVARIANTS).flatMap(([violation, sql]) => {
    const example = db.prepare<[], string>(sql).pluck().get();
    return example === undefined ? [] : [`${violation} (${example})`];
  });
}
