// Copies the hello template to bench/hello for `oriel build`, which would otherwise write dist/ into the published template.
import { cpSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./measure.ts";

cpSync(path.join(ROOT, "packages/cli/templates/hello"), path.join(ROOT, "bench/hello"), {
  recursive: true,
  filter: (file) => !file.endsWith(".test.ts"),
});
