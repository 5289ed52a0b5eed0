import type { Db } from "@oriel/core";
import { and, eq } from "drizzle-orm";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { approverQueue, type Invoice } from "./schema.ts";

const statements = prepareOnce((db) => {
  const params = createPlaceholders("approver", "priority", "effectiveDueDate", "invoiceSeq");
  const conditions = (["approver", "priority", "effectiveDueDate", "invoiceSeq"] as const).map((column) =>
    eq(approverQueue[column], params[column]),
  );

  return {
    add: db.insert(approverQueue).values(params).prepare(),
    remove: db
      .delete(approverQueue)
      .where(and(...conditions))
      .prepare(),
  };
});

/** Replaces the queue entries of `before` with those of `after`. */
export function updateApproverQueues(db: Db, before: Invoice | null, after: Invoice): void {
  const { add, remove } = statements(db);

  for (const row of before ? getQueueEntries(before) : []) remove.run(row);
  for (const row of getQueueEntries(after)) add.run(row);
}

function getQueueEntries({
  waitingFor,
  priority,
  effectiveDueDate,
  seq,
}: Invoice): (typeof approverQueue.$inferInsert)[] {
  return waitingFor.map((approver) => ({ approver, priority, effectiveDueDate, invoiceSeq: seq }));
}
