import type { App } from "../app/app.ts";
import type { Build } from "../runtime/runtime.ts";
import type { Settings } from "../runtime/settings.ts";

/** The first argument of every subcommand's handler. */
export interface Invocation {
  app: App;
  build: Build;
  settings: Settings;
  /** Prints `line` at once, for output that cannot wait until the command ends. */
  print: (line: string) => void;
}
