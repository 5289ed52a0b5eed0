import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./projects.ts";
import { applyBlock } from "./tutorials.ts";

/** Returns a statement that imports all exported values of `entry` in the package `name`. */
function importAll(name, entry = "") {
  const readText = (file) => readFileSync(path.join(ROOT, "packages", name, file), "utf8");
  const source = readText(JSON.parse(readText("package.json")).exports[`.${entry}`]);
  const specifiers = [...source.matchAll(/export (?:\{([^}]*)\}|\* (as \w+))/g)]
    .flatMap(([, list, namespace]) => (list ?? namespace).split(","))
    .flatMap((specifier) => /^(?!type )(?:.*as )?(\w+)$/.exec(specifier.trim())?.[1] ?? []);

  return `import { ${specifiers.join(", ")} } from "@oriel/${name}${entry}";`;
}

const SERVER_PREAMBLE = `
  import { createReadStream, renameSync } from "node:fs";
  import { writeFile } from "node:fs/promises";
  import path from "node:path";
  declare const context: import("@oriel/core").Context, id: string;`;

/** By page, the imports and variables that its examples use without declaring them. */
const PREAMBLES = {
  "library.md": `${importAll("core")} ${SERVER_PREAMBLE}
    import type { App, Db } from "@oriel/core";
    import { eq } from "drizzle-orm";
    import * as z from "zod";
    import { approve } from "./approve.ts";
    import { expenses } from "./store/schema.ts";
    declare const db: Db, file: string, notes: string[], invoices: App, table: App;`,
  "library-background.md": `${importAll("core", "/background")} ${SERVER_PREAMBLE}
    import { inPercents, outcomeOf } from "@oriel/core/worker";
    declare const job: Parameters<typeof startImport>[1], updateRow: (values: object) => boolean;
    declare const row: { attempt: string; heartbeatAt: number };`,
  "library-tabular.md": `${importAll("tabular")} import { OrielError } from "@oriel/core";`,
  "library-views.md": `${importAll("view")}
    import type { Calls, ChartPoint, Host } from "@oriel/view";
    import type app from "./app.ts";
    let { call, host, id, file, search, rows, points, parts, reload, cancel } = $state({} as {
      call: Calls<typeof app>; host: Host; id: string; file: import("@oriel/core").SavedFile; search: string;
      rows: PagedRows<{ id: string; purpose: string }>; points: ChartPoint[];
      parts: { label: string; value: number }[]; reload: () => void; cancel: () => void;
    });`,
  "kit.md": "",
  "testing.md": "",
};

export const REFERENCE_PAGES = Object.keys(PREAMBLES);

/** Writes `block`, an example of `page`, as a module named `name` in `directory`, a copy of the approval template. */
export function writeExample(directory, page, name, block) {
  if (block.file) return applyBlock(directory, block);

  const preamble = PREAMBLES[page];
  const { language, code } = block;

  applyBlock(directory, {
    file: `src/${name}.${language}`,
    code: language === "svelte" ? `<script lang="ts">${preamble}</script>\n${code}` : `${preamble}\n${code}`,
  });
}
