// Every callback that an author supplies is awaited, or a promise from it is an error that changes nothing.
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  appTool,
  askTool,
  auditEntries,
  combineApps,
  defineApp,
  deleteRecord,
  dryRun,
  gatedTool,
  OrielError,
  tool,
  transaction,
} from "@oriel/core";
import { inThread, jobProcesses, newAttempt, runAttempt } from "@oriel/core/background";
import { testApp } from "@oriel/core/testing";
import { approval, chart, choice, form, table, upload } from "@oriel/kit";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { closeAfterTest } from "../support/servers.ts";

beforeEach(() => {
  const log = vi.spyOn(console, "error").mockReturnValue();

  return () => log.mockRestore();
});

const description = "For a test.";
const TOOL = { description, run: () => ({}), text: () => "Done." };
const GATE = {
  input: z.object({}),
  summary: () => ({ title: "Run?", confirm: "Run" }),
  commit: (_, { audit }) => audit({ action: "changed" }),
};

const serveApp = (app) => closeAfterTest(testApp(app, { confirm: () => true }));
const serveTools = (tools, options = {}) => serveApp(defineApp({ name: "authored", tools, ...options }));
const runTool = async (spec, options) =>
  (await serveTools({ act: tool({ ...TOOL, ...spec }) }, options)).call.act();
const runInTool = (action) => runTool({ run: async (_, context) => ({ result: await action(context) }) });
const callKit = async (tools, input) => (await serveTools(tools)).call.act(input);

async function callCombined(outer, inner) {
  const apps = [defineApp({ name: "inner", tools: { act: tool(TOOL) }, ...inner })];

  return (await serveApp(combineApps({ name: "outer", apps, ...outer }))).call.act();
}

function startAttempt(context, callbacks) {
  const defaults = { build: async () => {}, beat: () => true, publish() {}, fail() {} };
  const attempt = { attempt: newAttempt(), id: context.ids.issue("job"), folder: context.dataDir };

  return runAttempt(context, { ...attempt, ...defaults, ...callbacks });
}

async function runThread(callbacks) {
  const appDir = await mkdtemp(path.join(tmpdir(), "oriel-thread-"));
  onTestFinished(() => rm(appDir, { recursive: true }));

  await mkdir(path.join(appDir, "workers"));
  await writeFile(
    path.join(appDir, "workers/work.js"),
    `const { parentPort } = process.getBuiltinModule("node:worker_threads");
     for (const message of [{ percent: 1 }, { news: 1 }, { result: 1 }]) parentPort.postMessage(message);`,
  );

  return inThread("work", {}, { appDir, signal: new AbortController().signal, ...callbacks });
}

/** Each function passes its argument as the named callback, and returns or throws what the caller receives. */
const AWAITED = {
  admit: (admit) => runTool({}, { admit }),
  "admit of a combined app": (admit) => callCombined({ admit }, {}),
  "admit of a mounted app": (admit) => callCombined({}, { admit }),
  run: (run) => runTool({ run }),
  "run of an app tool": async (run) => (await serveTools({ act: appTool({ run }) })).call.act(),
  text: (text) => runTool({ text }),
  media: (media) => runTool({ media }),
  record: (record) => runTool({ record }),
  "input refinement": (check) => runTool({ input: z.object({}).refine(check), examples: [{}] }),
  "output refinement": (check) => runTool({ output: z.object({}).refine(check) }),
  after: async (after) => (await callKit({ act: gatedTool({ ...GATE, after }) })).commit(),
  "files.save": (write) => runInTool(({ files }) => files.save("a.txt", write)),
  "runAttempt build": (build) => runInTool((context) => startAttempt(context, { build })),
  "inThread onPercent": (onPercent) => runThread({ onPercent }),
  "inThread onNews": (onNews) => runThread({ onNews }),
  "table rows": (rows) => callKit(table("act", { description, rows })),
  "chart points": (points) => callKit(chart("act", { description, points })),

  async "approval run"(run) {
    const { call } = await serveTools(approval("act", { description, run }));

    return (await call.act_confirm({ id: (await call.act()).id })).commit();
  },
  async "choice run"(run) {
    const { call } = await serveTools(choice("act", { question: "Tea?", options: ["yes", "no"], run }));

    return call.act_submit({ id: (await call.act()).id, chosen: ["yes"] });
  },
  async "form run"(run) {
    const { call } = await serveTools(form("act", { description, schema: z.object({}), run }));

    return call.act_submit({ id: (await call.act()).id, values: {} });
  },
  async "form refinement"(check) {
    const { call } = await serveTools(form("act", { description, schema: z.object({}).refine(check) }));

    return call.act_submit({ id: (await call.act()).id, values: {} });
  },
  async "upload run"(run) {
    const { call, client } = await serveTools(upload("act", { run }));
    const chunk = { name: "a.txt", size: 1, offset: 0, data: btoa("a") };
    const { structuredContent } = await client.callTool({ name: "oriel_upload", arguments: chunk });

    return call.act_keep({ path: structuredContent.path });
  },
};

async function rejectLater() {
  await setImmediate();
  throw new OrielError("forbidden", "Rejected later.");
}

test.each(Object.entries(AWAITED))(
  "%s is awaited, and its rejection reaches the caller",
  async (_, useCallback) => {
    expect(await useCallback(rejectLater).then(JSON.stringify, String)).toContain("Rejected later.");
  },
);

const createWorkTool = (action) => ({ act: appTool({ run: (_, context) => action(context) }) });
const createGateTools = (gate, text = TOOL.text) => ({
  act: askTool(gatedTool({ ...GATE, ...gate }), { description, text }),
});

/** Each function returns the tools of an app whose `act` tool uses its argument as the named callback. */
const TRANSACTIONAL = {
  summary: (summary) => createGateTools({ summary }),
  commit: (commit) => createGateTools({ commit }),
  passkey: (passkey) => createGateTools({ passkey }),
  "text of an askTool": (text) => createGateTools({}, text),
  transaction: (action) => createWorkTool(({ db }) => transaction(db, action)),
  dryRun: (action) => createWorkTool(({ db }) => dryRun(db, action)),
  deleteRecord: (action) => createWorkTool((context) => deleteRecord(context, "record", action)),
  "approval summary": (summary) => approval("act", { description, summary, run() {} }),
};

const SYNCHRONOUS = {
  ...TRANSACTIONAL,
  deleteExpired: (deleteExpired) => defineApp({ name: "inner", tools: {}, deleteExpired }).tools,
  "approval passkey": (passkey) => approval("act", { description, passkey, run() {} }),
  "runAttempt beat": (beat) => createWorkTool((context) => startAttempt(context, { beat })),
  "runAttempt publish": (publish) => createWorkTool((context) => startAttempt(context, { publish })),
  "runAttempt fail": (fail) => createWorkTool((context) => startAttempt(context, { fail })),
  pastLimit: (pastLimit) =>
    createWorkTool(() => jobProcesses("work", { seconds: 1, memoryBytes: 1, pastLimit })),
};

test.each(Object.entries(SYNCHRONOUS))(
  "an async %s is an error, and never starts",
  async (_, createTools) => {
    let hasStarted = false;
    const callback = async () => void (hasStarted = true);

    await expect(async () => callKit(createTools(callback))).rejects.toThrow(
      /must not be async|failed unexpectedly/,
    );
    expect(hasStarted).toBe(false);
  },
);

test.each(Object.entries(TRANSACTIONAL))(
  "a promise from %s is an error that commits nothing",
  async (_, createTools) => {
    const readAudit = appTool({ run: (_, { db }) => ({ entries: auditEntries(db, { limit: 10 }) }) });
    const { call } = await serveTools({ ...createTools(() => rejectLater()), readAudit });

    await expect(call.act()).rejects.toThrow("failed unexpectedly");
    await vi.waitFor(() =>
      expect(console.error).toHaveBeenCalledWith("callback_rejected", "", expect.any(OrielError)),
    );
    expect(await call.readAudit()).toEqual({ entries: [] });
  },
);
