import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { resolveAppDirectory } from "./projects.ts";
import { UsageError } from "./usage-error.ts";

const SCHEMA_FILE = "src/store/schema.ts";

/** Runs drizzle-kit for `app`. It inherits the terminal, because it prompts when a column may have been renamed. */
export function generateMigration(
  app: string | undefined,
  { name, custom }: { name?: string; custom?: boolean },
): void {
  const cwd = app === undefined ? process.cwd() : resolveAppDirectory(app);

  if (!existsSync(path.join(cwd, SCHEMA_FILE))) {
    throw new UsageError(
      `${cwd} has no ${SCHEMA_FILE}. Export your drizzle tables from that file, or name the app.`,
    );
  }

  const drizzleKit = path.join(
    path.dirname(createRequire(import.meta.url).resolve("drizzle-kit")),
    "bin.cjs",
  );
  const options = [...(name ? ["--name", name] : []), ...(custom ? ["--custom"] : [])];
  const args = [
    drizzleKit,
    "generate",
    "--dialect",
    "sqlite",
    "--schema",
    SCHEMA_FILE,
    "--out",
    "drizzle",
    ...options,
  ];

  process.exitCode = spawnSync(process.execPath, args, { cwd, stdio: "inherit" }).status ?? 1;
}
