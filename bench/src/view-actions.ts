// Latency of each view's most common actions, from pointer-up or wheel input to the painted result. A small and a large
// dataset are open at once and alternate. Each iteration uses different invoices, columns, values or positions, to avoid
// caches. Requests reach the server through the host page and stdio.
import assert from "node:assert";
import { measureInterleaved } from "./measure.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";
import { SCENARIOS } from "./view-scenarios.ts";
import { openHarnessPage } from "./view-harness.ts";

const ITERATIONS = 5;

/** The Core Web Vitals threshold for a good Interaction to Next Paint. */
const BUDGET_MS = 200;

export async function runViewActionSuite(appName?: string): Promise<void> {
  const selected = Object.entries(SCENARIOS).filter(([name]) => name === (appName ?? name));
  assert(
    selected.length > 0,
    `Unknown app "${appName}". Expected one of: ${Object.keys(SCENARIOS).join(", ")}.`,
  );

  for (const [name, { createTarget, sizes, actions }] of selected) {
    // Separate pages, because only the newer of two inboxes on one page stays active.
    const targets = sizes.map((size) => createTarget(size));
    await using smallPage = await openHarnessPage(targets.slice(0, 1));
    await using largePage = await openHarnessPage(targets.slice(1));

    const frames = [];
    for (const render of [...smallPage.renderers, ...largePage.renderers])
      frames.push((await render()).frame);

    const rows = [];

    for (const [label, action] of Object.entries(actions)) {
      const measurements = frames.map((frame) => {
        let iteration = 0;
        return () => action(frame, iteration++);
      });

      const [small = NaN, large = NaN] = await measureInterleaved(ITERATIONS, measurements);
      const isMet = Math.max(small, large) <= BUDGET_MS;

      rows.push([label, small, large, formatRatio(large / small), formatTarget(`${BUDGET_MS} ms`, isMet)]);
    }

    printTable(
      `The view of ${name}: input to paint, ms`,
      ["Action", ...sizes.map((size) => size.toLocaleString("en")), "Ratio", "Budget"],
      rows,
    );
  }
}
