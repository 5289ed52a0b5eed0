import type { Files } from "./files.ts";
import type { AuditEvent } from "../store/audit.ts";
import type { Db } from "../store/db.ts";
import type { Ids } from "../store/ids.ts";

/** The second argument of every handler. */
export interface Context {
  readonly db: Db;
  /** The acting user. It comes from the access token or `--user`, never from tool arguments. */
  readonly user: string;
  /** Whether the server requires OAuth sign-in. Otherwise it serves one user. */
  readonly signIn: boolean;
  /** Whether the client declared the MCP Apps extension. */
  readonly showsViews: boolean;
  /** The app's own flags, by name: the value, or true for a boolean flag. */
  readonly flags: Record<string, string | true | undefined>;
  readonly ids: Ids;
  readonly files: Files;
  /** Aborts when the caller cancels or the server stops. */
  readonly signal: AbortSignal;
  /** The app's data directory, for state that does not fit in `db`. */
  readonly dataDir: string;
  /** The directory of the built app, with its `data/` and `workers/`. */
  readonly appDir: string;
  /** Appends `event` to the audit trail. Call it inside the transaction of the change that it describes. */
  readonly audit: (event: AuditEvent) => void;
  /** Reports that `done` of `total` units are complete, if the client requested progress. Calls are throttled. */
  readonly progress: (done: number, total?: number, message?: string) => void;
}
