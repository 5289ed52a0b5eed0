// Installs what users install, outside the checkout. The git installs get the last commit, not the working tree.
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { connect } from "@oriel/host/testing";
import { beforeAll, expect, test } from "vitest";
import { readManifest } from "../../release/manifest.ts";
import { runDev } from "../support/dev.ts";
import { ROOT } from "../support/projects.ts";
import { callTool, closeAfterTest, getMainPath, createStdioParams } from "../support/servers.ts";
import { applyBlock, getCodeBlocks } from "../support/tutorials.ts";
import { createEmptyDirectory, runShell, userEnv } from "./shell.ts";

const GIT_URL = `git+${pathToFileURL(ROOT).href}`;
const PACKAGES = readdirSync(path.join(ROOT, "packages"));

/** Where the root tarball is installed, as by `npm install --global`. */
const prefix = createEmptyDirectory("global");
const envWithOriel = { PATH: `${prefix}/bin${path.delimiter}${userEnv.PATH}` };
const installed = path.join(prefix, "lib/node_modules/oriel");

beforeAll(async () => {
  const packed = createEmptyDirectory("packed");

  await runShell(ROOT, `npx -y pnpm@12 pack --pack-destination "${packed}"`);
  await runShell(packed, `npm install --global --prefix "${prefix}" ./oriel-*.tgz`);
});

async function expectAppsToRun(directory, oriel) {
  const dev = await runDev(directory, ["--port", "0"], { command: [oriel, "dev"], env: userEnv });

  for (const [title, readySelector] of [
    ["Invoice approval", "[role=tab]"],
    ["Data table", "[role=gridcell]"],
    ["Map", "canvas"],
  ]) {
    await dev.click(`Try ${title}`);
    await dev.view.locator(readySelector).first().waitFor();
    await dev.page.getByRole("link", { name: "Oriel workbench" }).click();
  }

  const output = await runShell(directory, `"${oriel}" install all --host mcp-json --data state 2>/dev/null`);
  const served = [];

  for (const launch of Object.values(JSON.parse(output).mcpServers)) {
    served.push((await closeAfterTest(connect(launch))).getServerVersion().name);
  }

  expect(served).toEqual(expect.arrayContaining(["invoices", "map", "table"]));
}

/** Runs the tutorial `page` as written, except with a free port and a temporary home for the host's settings. */
async function runTutorial(page) {
  const home = createEmptyDirectory(`home of ${page}`);
  let directory = createEmptyDirectory(page);
  let dev;

  for (const block of getCodeBlocks(page)) {
    if (block.language !== "sh") applyBlock(directory, block);

    for (const line of block.language === "sh" ? block.code.trim().split("\n") : []) {
      if (line.startsWith("cd ")) directory = path.join(directory, line.slice(3));
      else if (line === "npm run dev") dev = await openDev(directory);
      else if (line.startsWith("oriel install"))
        await runShell(directory, line, { ...envWithOriel, HOME: home, XDG_CONFIG_HOME: home });
      else await runShell(directory, line, envWithOriel);
    }
  }

  return { directory, dev };
}

async function openDev(directory) {
  const dev = await runDev(directory, ["--", "--port", "0"], {
    command: ["npm", "run", "dev"],
    env: userEnv,
  });

  await dev.click(`Try ${path.basename(directory)}`);
  await dev.view.getByText(/Hello, world!|airship fair/).waitFor();

  return dev;
}

test.each(PACKAGES)("the tarball of %s has correct exports and types", async (name) => {
  const [file] = readdirSync(path.join(installed, "dist")).filter((file) =>
    file.startsWith(`oriel-${name}-`),
  );
  const tarball = path.join(installed, "dist", file);

  expect(
    await runShell(ROOT, `node_modules/.bin/publint run "${tarball}" --strict --level warning`),
  ).toContain("All good");

  // The command's package has nothing to import.
  if (readManifest(path.join(ROOT, "packages", name)).exports) {
    await runShell(ROOT, `node_modules/.bin/attw "${tarball}" --profile esm-only`);
  }
});

test("the root tarball has the manual, and the command knows its version", async () => {
  const manual = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "LICENSE", "docs/images/map.png"];

  expect(manual.filter((file) => !existsSync(path.join(installed, file)))).toEqual([]);
  expect((await runShell(prefix, "oriel --version", envWithOriel)).trim()).toBe(readManifest(ROOT).version);
});

test("the root tarball runs the workbench and the three apps in an empty folder", async () => {
  await expectAppsToRun(createEmptyDirectory("from tarball"), path.join(prefix, "bin/oriel"));
});

test("an npm install from the git URL runs the workbench and the three apps", async () => {
  const directory = createEmptyDirectory("from git");

  await runShell(directory, `npm install "${GIT_URL}"`);
  await expectAppsToRun(directory, path.join(directory, "node_modules/.bin/oriel"));
});

test("the first tutorial ends in a working app, whose views are typed by the installed library", async () => {
  const { directory, dev } = await runTutorial("tutorial.md");

  await dev.click("Madrid");
  await dev.view.getByRole("button", { name: "Refresh" }).click();
  await dev.page.getByRole("tab", { name: "Context" }).click();
  await dev.page.getByText(/The user now sees .* in Madrid/).waitFor();

  const lock = JSON.parse(readFileSync(path.join(directory, "package-lock.json"), "utf8"));
  const orielPackages = Object.entries(lock.packages).filter(([packagePath]) =>
    /@oriel\/[^/]+$/.test(packagePath),
  );
  expect(orielPackages.map(([, { resolved }]) => resolved.split("/")[0])).toEqual(
    PACKAGES.map(() => "file:vendor"),
  );

  const view = path.join(directory, "src/views/Weather.svelte");
  writeFileSync(
    view,
    readFileSync(view, "utf8").replace('tone="danger"', 'tone="loud"').replace("weather.lon", "weather.x"),
  );
  await expect(runShell(directory, "npm run types")).rejects.toThrow(/'x' does not exist.*"loud".*2 errors/s);
});

test("the second tutorial ends in a working app, whose build needs only better-sqlite3", async () => {
  const { directory, dev } = await runTutorial("tutorial-approval.md");

  await dev.view.getByRole("button", { name: "Approve Train" }).click();
  await dev.view.getByRole("button", { name: "Approve expense" }).click();
  await dev.view.getByText("Nothing is waiting.").waitFor();

  const server = createEmptyDirectory("server");
  for (const name of ["dist", "vendor", "package.json", "package-lock.json"]) {
    cpSync(path.join(directory, name), path.join(server, name), { recursive: true });
  }
  await runShell(server, "npm ci --omit=dev");

  const client = await closeAfterTest(connect(createStdioParams(getMainPath(server))));

  expect(
    (await callTool(client, "claim_expense", { purpose: "Tea", amount: "2" })).structuredContent.waiting,
  ).toBe(1);
  expect(
    ["vite", "svelte", "@oriel/core"].filter((name) => existsSync(`${server}/node_modules/${name}`)),
  ).toEqual([]);
});

test("a project builds and passes its test on library packages from git, with pnpm", async () => {
  const parent = createEmptyDirectory("libraries from git");
  const directory = path.join(parent, "claims");
  await runShell(parent, "oriel new claims --template approval", envWithOriel);

  const manifest = JSON.parse(readFileSync(path.join(directory, "package.json"), "utf8"));
  const commit = (await runShell(ROOT, "git rev-parse HEAD")).trim();

  for (const name of PACKAGES) {
    const source = `${GIT_URL}#${commit}&path:/packages/${name}`;

    manifest.devDependencies[`@oriel/${name}`] = source;
    appendFileSync(path.join(directory, "pnpm-workspace.yaml"), `  "@oriel/${name}@${source}": true\n`);
  }

  writeFileSync(path.join(directory, "package.json"), JSON.stringify(manifest));
  rmSync(path.join(directory, "vendor"), { recursive: true });
  await runShell(directory, "npx -y pnpm@12 install");

  expect(await runShell(directory, "npm run types && npm test")).toMatch(/2 passed/);
});
