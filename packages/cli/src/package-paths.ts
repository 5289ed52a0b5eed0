import path from "node:path";

/** The root directory of @oriel/cli. */
export const CLI_DIRECTORY = path.join(import.meta.dirname, "..");

/** The root of the checkout, or of the `oriel` package, which has the same layout. It contains `apps/` and `dist/`. */
export const ORIEL_ROOT = path.join(CLI_DIRECTORY, "../..");
