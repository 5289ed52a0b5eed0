import type { Db, GateContext } from "@oriel/core";
import { and, count, desc, eq, sql } from "drizzle-orm";
import type { Payer } from "../domain/payer.ts";
import type { RunStatus, Transfer } from "../domain/payment-order.ts";
import type { PageRange } from "./page-range.ts";
import { prepareOnce } from "./prepared.ts";
import { invoices, runs, runTransfers, type Invoice, type Run } from "./schema.ts";

export const RUN_PREFIX = "run";

export interface Payment {
  invoiceSeq: number;
  transfer: Transfer;
}

/** A transfer with the invoice columns that can block its payment run. */
export type TransferState = Pick<Payment, "transfer"> &
  Pick<Invoice, "nameKey" | "taxKey" | "findings" | "runId">;

const selectTransferStates = prepareOnce((db) => {
  const { nameKey, taxKey, findings, runId } = invoices;

  return db
    .select({ transfer: runTransfers.transfer, nameKey, taxKey, findings, runId })
    .from(runTransfers)
    .innerJoin(invoices, eq(invoices.seq, runTransfers.invoiceSeq))
    .where(eq(runTransfers.runSeq, sql.placeholder("seq")))
    .orderBy(runTransfers.position)
    .prepare();
});

/** Throws if an invoice in `payments` is already in a run that is not cancelled. */
export function insertRun(db: Db, values: typeof runs.$inferInsert, payments: Payment[]): Run {
  const run = db.insert(runs).values(values).returning().get();
  const rows = payments.map((payment, position) => ({ ...payment, position, runSeq: run.seq, live: true }));

  db.insert(runTransfers).values(rows).run();
  return run;
}

export function updateRun(
  db: Db,
  run: Run,
  change: Partial<Pick<Run, "status" | "downloadedAt" | "closedBy" | "closedAt">>,
): Run {
  db.update(runs).set(change).where(eq(runs.seq, run.seq)).run();

  if (change.status === "cancelled") {
    db.update(runTransfers).set({ live: false }).where(eq(runTransfers.runSeq, run.seq)).run();
  }

  return { ...run, ...change };
}

export function requireRun({ db, ids }: Pick<GateContext, "db" | "ids">, id: string): Run {
  const run = db
    .select()
    .from(runs)
    .where(eq(runs.id, ids.require(RUN_PREFIX, id)))
    .get();
  if (!run) throw new Error(`ID ${id} was issued, but no payment run has it.`);

  return run;
}

export function listTransfers(db: Db, run: Run): Transfer[] {
  return db
    .select({ transfer: runTransfers.transfer })
    .from(runTransfers)
    .where(eq(runTransfers.runSeq, run.seq))
    .orderBy(runTransfers.position)
    .all()
    .map(({ transfer }) => transfer);
}

export function listTransferStates(db: Db, { seq }: Run): TransferState[] {
  return selectTransferStates(db).all({ seq });
}

/** Returns the released runs that have a transfer to `account`. */
export function findOpenRunsByAccount(db: Db, account: string): Pick<Run, "id">[] {
  return db
    .selectDistinct({ id: runs.id })
    .from(runs)
    .crossJoin(runTransfers)
    .where(
      and(
        eq(runs.status, "released"),
        eq(runTransfers.runSeq, runs.seq),
        sql`${runTransfers.transfer} ->> 'account' = ${account}`,
      ),
    )
    .all();
}

/** Lists released runs first, then the others, each newest first. */
export function listRuns(db: Db, { offset, limit }: PageRange): Run[] {
  return db
    .select()
    .from(runs)
    .orderBy(sql`${runs.status} <> 'released'`, desc(runs.seq))
    .limit(limit)
    .offset(offset)
    .all();
}

export function countRuns(db: Db, status?: RunStatus): number {
  const where = status && eq(runs.status, status);
  return db.select({ count: count() }).from(runs).where(where).get()?.count ?? 0;
}

/** Returns the payer of the latest run with this `currency` and `format`, or else of the latest run. */
export function getLastPayer(db: Db, { currency, format }: Pick<Run, "currency" | "format">): Payer | null {
  const isSameKind = and(eq(runs.currency, currency), eq(runs.format, format));
  const run = db
    .select({ payer: runs.payer })
    .from(runs)
    .orderBy(sql`${isSameKind} desc`, desc(runs.seq))
    .limit(1)
    .get();

  return run?.payer ?? null;
}
