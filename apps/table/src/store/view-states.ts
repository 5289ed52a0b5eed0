import { isDeepStrictEqual } from "node:util";
import type { Context } from "@oriel/core";
import { desc, eq } from "drizzle-orm";
import { ViewState, type Query } from "../schemas/query.ts";
import { viewStates } from "./schema.ts";

type Store = Pick<Context, "db" | "user">;

export function saveViewState({ db, user }: Store, datasetId: string, viewState: ViewState): void {
  const set = { user, viewState, savedAt: new Date() };

  db.insert(viewStates)
    .values({ datasetId, ...set })
    .onConflictDoUpdate({ target: viewStates.datasetId, set })
    .run();
}

/** Returns the saved view state of `datasetId`, or by default the user's most recent one. */
export function findViewState(
  { db, user }: Store,
  datasetId?: string,
): typeof viewStates.$inferSelect | undefined {
  const condition = datasetId === undefined ? eq(viewStates.user, user) : eq(viewStates.datasetId, datasetId);

  return db.select().from(viewStates).where(condition).orderBy(desc(viewStates.savedAt)).limit(1).get();
}

/** Makes the next view of `datasetId` open on the rows of `query`. The position is reset only if `query` changed. */
export function resetViewState(store: Store, datasetId: string, query: Query): void {
  const previous = findViewState(store, datasetId)?.viewState;
  const isSameQuery = isDeepStrictEqual(previous?.query, query);
  const position = isSameQuery ? {} : { top: 0, selected: undefined };

  saveViewState(
    store,
    datasetId,
    ViewState.parse({ ...previous, ...position, query, tab: "rows", visible: 0 }),
  );
}
