// Time from saving a component to the painted change, in temporary copies of an app. It compares hot reload under
// `oriel dev` with `oriel build` plus a new frame. The latter excludes the time to restart the server.
import assert from "node:assert";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { launchChromium } from "@oriel/host/testing";
import type { Frame } from "playwright-core";
import { measureInterleaved, measureMs, ROOT, createTempDirectory } from "./measure.ts";
import { printTable, formatRatio, formatTarget } from "./report.ts";
import { measurePaintAfter } from "./view-probe.ts";
import { openHarnessPage, type ViewTarget } from "./view-harness.ts";
import { getFirstCellSelector, createHelloTarget, createTableTarget } from "./view-targets.ts";

const ROUNDS = 3;
const TARGET_RATIO = 5;
const CLI = path.join(ROOT, "packages/cli/dist/main.js");

interface App {
  directory: string;
  /** The package whose dependencies the app uses. */
  packages: string;
  component: string;
  /** Matches once the view has rendered the workbench's example. */
  readySelector: string;
  createTarget: (copy: string) => ViewTarget;
}

const APPS: App[] = [
  {
    directory: "packages/cli/templates/hello",
    packages: "bench",
    component: "Hello",
    readySelector: "text=Hello, world!",
    createTarget: createHelloTarget,
  },
  {
    directory: "apps/table",
    packages: "apps/table",
    component: "workspace/Toolbar",
    readySelector: getFirstCellSelector(1),
    createTarget: (copy) => createTableTarget(100, copy),
  },
];

export async function runViewEditSuite(): Promise<void> {
  const rows = [];

  for (const app of APPS) {
    const [devCopy, buildCopy] = [copyApp(app), copyApp(app)];
    const target = app.createTarget(buildCopy.directory);
    await using dev = await startDev(devCopy.directory, app.readySelector);

    async function measureHotReload(): Promise<number> {
      const text = devCopy.nextText();
      let savedAt = NaN;

      const { painted } = await measurePaintAfter(dev.frame, { selector: "mark", text }, () => {
        savedAt = Date.now();
        devCopy.save(text);
      });

      return painted - savedAt;
    }

    async function measureRebuild(): Promise<number> {
      const text = buildCopy.nextText();
      buildCopy.save(text);

      const buildMs = await measureMs(() =>
        promisify(execFile)(process.execPath, [CLI, "build"], { cwd: buildCopy.directory }),
      );

      await using harnessPage = await openHarnessPage([target]);
      const rendered = await harnessPage.renderers[0]?.();
      assert(rendered && (await rendered.frame.locator("mark").innerText()) === text);

      return buildMs + rendered.painted - rendered.created;
    }

    const [hot = NaN, cold = NaN] = await measureInterleaved(ROUNDS, [measureHotReload, measureRebuild]);
    rows.push([
      path.basename(app.directory),
      hot,
      cold,
      formatRatio(cold / hot),
      formatTarget(`${TARGET_RATIO}×`, cold / hot >= TARGET_RATIO),
    ]);
  }

  printTable(
    "Edit a view to see it, ms",
    ["App", "oriel dev", "Rebuild and reload", "Faster by", "Target"],
    rows,
  );
}

function copyApp(app: App): { directory: string; nextText(): string; save(text: string): void } {
  const directory = path.join(createTempDirectory(), path.basename(app.directory));
  const filter = (file: string): boolean => !["dist", "node_modules"].includes(path.basename(file));
  cpSync(path.join(ROOT, app.directory), directory, { recursive: true, filter });

  // Packages resolve from the parent directory, so that Vite's cache stays inside the copy.
  symlinkSync(
    path.join(ROOT, app.packages, "node_modules"),
    path.join(directory, "../node_modules"),
    "junction",
  );
  cpSync(path.join(ROOT, "tsconfig.base.json"), path.join(directory, "tsconfig.json"));
  mkdirSync(path.join(directory, "node_modules"));
  writeFileSync(path.join(directory, "package.json"), '{ "type": "module" }');

  const file = path.join(directory, "src/views", `${app.component}.svelte`);
  const source = readFileSync(file, "utf8");
  let editCount = 0;

  return {
    directory,
    nextText: () => `Edit ${++editCount}.`,
    save: (text) => writeFileSync(file, `<mark>${text}</mark>\n${source}`),
  };
}

/** Runs `oriel dev`, and opens the app's example in its workbench. */
async function startDev(cwd: string, readySelector: string): Promise<AsyncDisposable & { frame: Frame }> {
  const browser = await launchChromium();
  const child = spawn(process.execPath, [CLI, "dev", "--port", "0"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");

  async function close(): Promise<void> {
    child.kill();
    await Promise.all([closed, browser.close()]);
  }

  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /workbench is at (\S+)/.exec(line)?.[1];
      if (!url) continue;

      const page = await browser.newPage({ viewport: { width: 1400, height: 1000 } });
      page.setDefaultTimeout(120_000);

      await page.goto(url);
      await page.getByRole("button", { name: /^Try / }).click();
      await page.frameLocator("iframe").frameLocator("iframe").locator(readySelector).waitFor();

      const frame = page.mainFrame().childFrames()[0]?.childFrames()[0];
      assert(frame);

      return { frame, [Symbol.asyncDispose]: close };
    }

    throw new Error("oriel dev exited without printing its URL.");
  } catch (error) {
    await close();
    throw error;
  }
}
