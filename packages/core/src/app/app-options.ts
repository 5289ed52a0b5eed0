import type { Icon } from "@modelcontextprotocol/server";
import type { Context } from "./context.ts";
import type { ViewOptions } from "./view-options.ts";

/** The argument of `deleteExpired`. Cleanup covers all users, so release an ID with `anyOwner`. */
export type CleanupContext = Pick<Context, "db" | "dataDir" | "ids">;

/** The options of `defineApp` other than `tools`. */
export interface AppOptions {
  /** Lower-case letters, digits and hyphens. It also names the app's data directory. */
  name: string;
  title?: string;
  /** For hosts that show one beside the server's name. */
  icons?: Icon[];
  /** Tells the model when and how to use the tools. */
  instructions?: string;
  /** The default HTTP port. Without one, the app takes any free port. */
  port?: number;
  /** Options by view name, for the views that need any. */
  views?: Record<string, ViewOptions>;
  /** Enables uploads from views through `FileDrop`, up to `maxBytes` for each file. */
  uploads?: { maxBytes: number };
  /** The app's own command-line flags, for `context.flags`. `value` is the placeholder; omit it for a boolean flag. */
  flags?: Record<string, { value?: string; help: string }>;
  /** Runs, and is awaited, before every call. Throw an `OrielError` to deny `context.user` access to the app. */
  admit?: (context: Context) => void | Promise<void>;
  /** Deletes the app's own expired data. It runs in a transaction, at start and every ten minutes. */
  deleteExpired?: (context: CleanupContext) => void;
}
