// Time from frame creation to the painted result, for the official Svelte example and for Oriel's views. One harness page
// renders them alternately. Each gets a new frame and so a new Chromium process, with nothing compiled or cached. The host
// already has the HTML and the tool result; requests that the view then sends to its server are included.
import { median } from "./measure.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";
import { openHarnessPage, type RenderedView, type ViewTarget } from "./view-harness.ts";
import {
  createHelloTarget,
  createInvoicesTarget,
  createMapTarget,
  createOfficialTarget,
  createTableTarget,
} from "./view-targets.ts";

const ROUNDS = 15;

/** Maximum paint time of each view, as a multiple of the official example's. */
const MAX_RATIOS: Record<string, number> = { hello: 1, invoices: 1.3, table: 1.3 };

const STEPS: Record<string, (rendered: RenderedView) => number> = {
  Sandbox: ({ created, timeOrigin }) => timeOrigin - created,
  "Script and handshake": ({ timeOrigin, delivered = NaN }) => delivered - timeOrigin,
  "Result to paint": ({ delivered = NaN, painted }) => painted - delivered,
};

export async function runViewPaintSuite(): Promise<void> {
  const targets = [
    createOfficialTarget(),
    createHelloTarget(),
    createInvoicesTarget(1000),
    createTableTarget(10_000),
    createMapTarget(10_000),
  ];
  const samples = await renderInterleaved(targets);
  const totals = samples.map((frames) => median(frames.map(({ created, painted }) => painted - created)));

  const rows = targets.map(({ name }, index) => {
    const [total = NaN, frames = [], maxRatio] = [totals[index], samples[index], MAX_RATIOS[name]];
    const ratio = total / (totals[0] ?? NaN);

    return [
      name,
      ...Object.values(STEPS).map((step) => median(frames.map(step))),
      total,
      formatRatio(ratio),
      maxRatio ? formatTarget(`${maxRatio}×`, ratio <= maxRatio) : "",
    ];
  });

  printTable(
    "Frame created to result painted, ms",
    ["View", ...Object.keys(STEPS), "Total", "Relative to the official example", "Target"],
    rows,
  );
}

async function renderInterleaved(targets: ViewTarget[]): Promise<RenderedView[][]> {
  await using harnessPage = await openHarnessPage(targets);
  const samples = targets.map((): RenderedView[] => []);

  // The first round warms up the host and the servers, and is discarded.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, render] of harnessPage.renderers.entries()) {
      const rendered = await render();

      if (round > 0) samples[index]?.push(rendered);
      await rendered.remove();
    }
  }

  return samples;
}
