import { spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyApp, HELLO_TEMPLATE, createOrielRunner, ROOT } from "../support/projects.ts";
import { REFERENCE_PAGES, writeExample } from "../support/reference-examples.ts";
import { getMainPath, serveApp, createTempDirectory } from "../support/servers.ts";
import { applyBlock, getCodeBlocks } from "../support/tutorials.ts";

const APPROVAL_TEMPLATE = "packages/cli/templates/approval";
const WEATHER_API = "https://api.open-meteo.com";

const getFileBlocks = (page) => getCodeBlocks(page).filter((block) => block.language !== "sh");
const readSource = (...parts) => fs.readFileSync(path.resolve(ROOT, ...parts), "utf8");

const listSources = (template) =>
  fs
    .readdirSync(path.join(ROOT, template), { recursive: true })
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .sort();

test("hello world is two source files and at most 25 lines", () => {
  const files = listSources(HELLO_TEMPLATE).filter((file) => !file.includes(".test."));
  const lines = files.map((file) => readSource(HELLO_TEMPLATE, file).trimEnd().split("\n")).flat();

  expect(files).toHaveLength(2);
  expect(lines.length).toBeLessThanOrEqual(25);
});

test("the second tutorial's files are the approval template's", () => {
  const shown = Object.fromEntries(
    getFileBlocks("tutorial-approval.md").map(({ file, code }) => [file, code]),
  );

  expect(shown).toEqual(
    Object.fromEntries(
      listSources(APPROVAL_TEMPLATE).map((file) => [file, readSource(APPROVAL_TEMPLATE, file)]),
    ),
  );
});

/** Returns the examples of the reference page `page`, except excerpts of files that are compiled anyway. */
function getStandaloneExamples(page) {
  const stripIndentation = (code) => code.replace(/^ +/gm, "");
  const compiled = [
    ...[HELLO_TEMPLATE, APPROVAL_TEMPLATE].flatMap((template) =>
      listSources(template).map((file) => readSource(template, file)),
    ),
    readSource("e2e/fixtures/kit/src/app.ts"),
    ...getFileBlocks("tutorial.md").flatMap(({ language, code }) => (language === "diff" ? [] : code)),
  ].map(stripIndentation);

  const examples = getCodeBlocks(page).filter(({ language }) => ["ts", "svelte"].includes(language));
  expect(examples.length).toBeGreaterThan(0);

  return examples.filter(({ code }) => !compiled.some((file) => file.includes(stripIndentation(code))));
}

test("the templates, tutorial steps and reference examples compile, and type errors in a view do not", () => {
  const { directory } = copyApp(HELLO_TEMPLATE);
  const copySources = (from, name) =>
    fs.cpSync(path.join(from, "src"), path.join(directory, "src", name), { recursive: true });

  copySources(path.join(ROOT, APPROVAL_TEMPLATE), "approval");
  copySources(path.join(ROOT, "e2e/fixtures/kit"), "kit");

  const reference = copyApp(APPROVAL_TEMPLATE).directory;
  for (const page of REFERENCE_PAGES) {
    for (const [index, block] of getStandaloneExamples(page).entries()) {
      writeExample(reference, page, `${path.basename(page, ".md")}-${index}`, block);
    }
  }
  copySources(reference, "reference");

  const weather = createTempDirectory();
  for (const [step, block] of getFileBlocks("tutorial.md").entries()) {
    applyBlock(weather, block);
    copySources(weather, `step-${step}`);
  }

  const typeErrors = {
    ShownTool: ['"get_weather"', '"get_wether"'],
    CalledTool: ["call.refresh_weather", "call.refresh_wether"],
    ArgumentName: ["{ city: weather.city }", "{ town: weather.city }"],
    ArgumentValue: ["{ city: weather.city }", '{ city: "Atlantis" }'],
    ResultField: ["<p>{weather.tempC}", "<p>{weather.tempF}"],
  };

  for (const [name, [valid, invalid]] of Object.entries(typeErrors)) {
    const code = readSource(weather, "src/views/Weather.svelte").replace(valid, invalid);
    applyBlock(weather, { file: `src/views/${name}.svelte`, code });
  }
  copySources(weather, "type-errors");

  // These are not among the packages that the copy can resolve.
  fs.mkdirSync(path.join(directory, "node_modules/@oriel"));
  for (const [name, source] of [
    ["vitest", "node_modules/vitest"],
    ["@oriel/tabular", "packages/tabular"],
  ]) {
    fs.symlinkSync(path.join(ROOT, source), path.join(directory, "node_modules", name), "junction");
  }

  const compilerOptions = { typeRoots: [path.join(ROOT, "node_modules/@types")] };
  const config = { extends: path.join(ROOT, "tsconfig.svelte.json"), compilerOptions, exclude: [] };
  fs.writeFileSync(path.join(directory, "tsconfig.json"), JSON.stringify(config));

  const check = path.join(ROOT, "node_modules/svelte-check/bin/svelte-check");
  const args = [check, "--tsconfig", "tsconfig.json", "--output", "machine"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: directory, encoding: "utf8" });

  const failedFiles = new Set(
    Array.from(stdout.matchAll(/ (?:ERROR|WARNING) "([^"]+)"/g), ([, file]) => file),
  );
  expect(failedFiles, stdout).toEqual(
    new Set(Object.keys(typeErrors).map((name) => `src/type-errors/views/${name}.svelte`)),
  );
}, 180_000);

async function buildAndOpenHost(app) {
  expect(app.runOriel("build")).toMatchObject({ status: 0 });

  return (await serveApp(getMainPath(app.directory))).openHost({ width: 360 });
}

test("the weather view reaches an API only once it has declared it", async () => {
  const requestedUrls = [];
  const api = createServer((request, response) => {
    requestedUrls.push(request.url);
    response
      .writeHead(200, { "access-control-allow-origin": "*" })
      .end('{"current":{"temperature_2m":-3.5}}');
  });
  await once(api.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void api.close());

  const app = copyApp(HELLO_TEMPLATE);
  const origin = `http://127.0.0.1:${api.address().port}`;
  const blocks = getFileBlocks("tutorial.md").map((block) => ({
    ...block,
    code: block.code.replace(WEATHER_API, origin),
  }));
  const cspBlockIndex = blocks.findIndex(({ code }) => code.includes("connectDomains"));

  async function requestLiveWeather(steps) {
    for (const block of steps) applyBlock(app.directory, block);

    const host = await buildAndOpenHost(app);
    const { frame } = await host.call("get_weather", { city: "Oslo" });
    await frame.getByRole("button", { name: "Live reading" }).click();

    return { host, frame };
  }

  const before = await requestLiveWeather(blocks.slice(0, cspBlockIndex));
  await before.frame.getByRole("alert").waitFor();
  await expect.poll(before.host.cspViolations).toHaveLength(1);
  expect(requestedUrls).toEqual([]);

  const after = await requestLiveWeather(blocks.slice(cspBlockIndex));
  await expect.poll(after.host.modelContext).toEqual(["The user now sees -3.5 °C in Oslo."]);
  expect(requestedUrls).toEqual(["/v1/forecast?latitude=59.91&longitude=10.75&current=temperature_2m"]);
}, 120_000);

test("the approval template's view pages, approves and passes axe", async () => {
  const host = await buildAndOpenHost(copyApp(APPROVAL_TEMPLATE));

  for (const purpose of ["Tea", "Ink", "Rope", "Maps", "Sand"]) {
    await (await host.call("claim_expense", { purpose, amount: "2" })).teardown();
  }

  const view = await host.call("claim_expense", { purpose: "Helium", amount: "1200.5" });
  const clickButton = (name) => view.frame.getByRole("button", { name }).click();

  await view.frame.getByText("1–5 of 6").waitFor();
  expect(await view.axe()).toEqual([]);

  await clickButton("Approve Helium");
  await view.frame.getByRole("dialog").getByText("€1,200.50").waitFor();
  await clickButton("Approve expense");

  await expect.poll(host.modelContext).toEqual([`The user approved ${view.result.structuredContent.id}.`]);
  await expect.poll(() => view.frame.getByRole("button").count()).toBe(5);
});

/** Creates the files by which `oriel new` recognizes a checkout. */
function createWorkspace() {
  const root = createTempDirectory();
  for (const directory of ["release", "packages/core", "apps/taken/src"])
    fs.mkdirSync(path.join(root, directory), { recursive: true });
  for (const file of ["pnpm-workspace.yaml", "release/libraries.ts"])
    fs.writeFileSync(path.join(root, file), "");

  return {
    root,
    runOriel: createOrielRunner(root),
  };
}

test("in a checkout, a new app goes under apps/ with its own name, on the workspace's packages", () => {
  const { root, runOriel } = createWorkspace();

  expect(runOriel("new", "claims", "--template", "approval").stdout).toContain("pnpm dev claims");
  expect(readSource(root, "apps/claims/src/app.ts")).toContain('name: "claims"');
  expect(JSON.parse(readSource(root, "apps/claims/package.json")).devDependencies["@oriel/core"]).toBe(
    "workspace:*",
  );
});

test.each([
  [[], "Expected one name"],
  [["My App"], "lower-case"],
  [["taken"], "already in use"],
  [["fine", "--template", "../src"], "approval, hello"],
])("oriel new %j fails, and creates nothing", (args, message) => {
  const { root, runOriel } = createWorkspace();

  expect(runOriel("new", ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(fs.readdirSync(path.join(root, "apps"), { recursive: true })).toEqual(["taken", "taken/src"]);
});
