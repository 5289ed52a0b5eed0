import type { Db, GateContext } from "@oriel/core";
import { count, eq, getTableColumns } from "drizzle-orm";
import type { PageRange } from "./page-range.ts";
import { createPlaceholders, prepareOnce } from "./prepared.ts";
import { files, waitingFiles } from "./schema.ts";

export const WAITING_FILE_PREFIX = "doc";

export type WaitingFile = typeof waitingFiles.$inferSelect & { name: string };
type WaitingFileUpdate = Partial<Pick<WaitingFile, "state" | "reason" | "question">>;
type Store = Pick<GateContext, "db" | "ids">;

const FULL_RANGE: PageRange = { offset: 0, limit: Number.MAX_SAFE_INTEGER };

const statements = prepareOnce((db) => {
  const { id, fileSeq, offset, limit } = createPlaceholders("id", "fileSeq", "offset", "limit");

  const columns = { ...getTableColumns(waitingFiles), name: files.name };
  const joinCondition = eq(files.seq, waitingFiles.fileSeq);
  const isWaiting = eq(waitingFiles.state, "waiting");

  return {
    byId: db
      .select(columns)
      .from(waitingFiles)
      .innerJoin(files, joinCondition)
      .where(eq(waitingFiles.id, id))
      .prepare(),
    byFile: db
      .select(columns)
      .from(waitingFiles)
      .innerJoin(files, joinCondition)
      .where(eq(waitingFiles.fileSeq, fileSeq))
      .prepare(),
    page: db
      .select(columns)
      .from(waitingFiles)
      .innerJoin(files, joinCondition)
      .where(isWaiting)
      .orderBy(waitingFiles.fileSeq)
      .limit(limit)
      .offset(offset)
      .prepare(),
    count: db.select({ count: count() }).from(waitingFiles).where(isWaiting).prepare(),
  };
});

export function insertWaitingFile({ db, ids }: Store, file: Omit<WaitingFile, "id" | "state">): WaitingFile {
  const row = { ...file, id: ids.issue(WAITING_FILE_PREFIX, { team: true }), state: "waiting" as const };

  db.insert(waitingFiles).values(row).run();
  return row;
}

export function updateWaitingFile(db: Db, file: WaitingFile, change: WaitingFileUpdate): WaitingFile {
  db.update(waitingFiles).set(change).where(eq(waitingFiles.fileSeq, file.fileSeq)).run();
  return { ...file, ...change };
}

/** Returns the file `id` in any state, including "entered" and "dismissed". */
export function requireWaitingFile({ db, ids }: Store, id: string): WaitingFile {
  const file = statements(db).byId.get({ id: ids.require(WAITING_FILE_PREFIX, id) });
  if (!file) throw new Error(`ID ${id} was issued, but no file has it.`);

  return file;
}

export function findWaitingFile(db: Db, fileSeq: number): WaitingFile | undefined {
  return statements(db).byFile.get({ fileSeq });
}

export function listWaitingFiles(db: Db, range = FULL_RANGE): WaitingFile[] {
  return statements(db).page.all({ ...range });
}

export function countWaitingFiles(db: Db): number {
  return statements(db).count.get()?.count ?? 0;
}
