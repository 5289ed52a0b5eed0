// pnpm stress [SUITE…] [--kills N] [--races N] [--clients N] [--seconds N] [--seed WORD]
import { parseArgs } from "node:util";
import { messageOf } from "@oriel/core";
import { printMachine, printTable } from "../report.ts";
import { runDiskSuite } from "./disk.ts";
import { runKillSuite } from "./kills.ts";
import { runLimitsSuite } from "./limits.ts";
import { runLoadSuite } from "./load.ts";
import { runRaceSuite } from "./races.ts";
import type { Report } from "./report.ts";
import { withEnvironments, type CreateEnvironment } from "./environment.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kills: { type: "string", default: "200" },
    races: { type: "string", default: "25" },
    clients: { type: "string", default: "100" },
    seconds: { type: "string", default: "300" },
    seed: { type: "string", default: "oriel" },
  },
});

function parseCountFlag(flag: keyof typeof values): number {
  if (/^[1-9]\d*$/.test(values[flag])) return Number(values[flag]);
  throw new Error(`--${flag} must be a positive integer; received "${values[flag]}".`);
}

const { seed } = values;
const [kills, rounds, clients, seconds] = [
  parseCountFlag("kills"),
  parseCountFlag("races"),
  parseCountFlag("clients"),
  parseCountFlag("seconds"),
];

/** `timeoutSeconds` only detects a hang, so it is many times the suite's normal duration. */
const SUITES: Record<
  string,
  [run: (createEnvironment: CreateEnvironment) => Promise<Report | Report[]>, timeoutSeconds: number]
> = {
  kills: [(createEnvironment) => runKillSuite(createEnvironment, { kills, seed }), 120 + kills * 3],
  races: [(createEnvironment) => runRaceSuite(createEnvironment, { rounds, seed }), 120 + rounds],
  disk: [(createEnvironment) => runDiskSuite(createEnvironment, { fileLimitsKb: [40, 150] }), 300],
  limits: [
    (createEnvironment) => runLimitsSuite(createEnvironment, { timeoutSeconds: 5, runawaySql: true }),
    300,
  ],
  load: [(createEnvironment) => runLoadSuite(createEnvironment, { clients, seconds, seed }), 180 + seconds],
};

const selectedSuites = (positionals.length > 0 ? positionals : Object.keys(SUITES)).map((name) => {
  const suite = SUITES[name];
  if (!suite) throw new Error(`Unknown suite "${name}". Expected one of: ${Object.keys(SUITES).join(", ")}.`);

  return [name, ...suite] as const;
});

function rejectAfter(timeoutSeconds: number): Promise<never> {
  return new Promise((_, reject) => {
    setTimeout(() => reject(new Error(`Timed out after ${timeoutSeconds} s.`)), timeoutSeconds * 1000);
  });
}

// Servers and temporary files are cleaned up on "exit", which an unhandled signal does not emit.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

printMachine();
let hasFailed = false;

for (const [name, run, timeoutSeconds] of selectedSuites) {
  const start = performance.now();
  const violations: string[] = [];

  try {
    for (const report of [
      await withEnvironments((createEnvironment) =>
        Promise.race([run(createEnvironment), rejectAfter(timeoutSeconds)]),
      ),
    ].flat()) {
      printTable(report.title, report.header, report.rows);
      violations.push(...report.violations);
    }
  } catch (error) {
    violations.push(messageOf(error));
  }

  const elapsedSeconds = ((performance.now() - start) / 1000).toFixed();
  console.log(`\n${name}: ${violations.length === 0 ? "passed" : "FAILED"}, in ${elapsedSeconds} s`);
  for (const violation of violations) console.log(`- ${violation}`);

  hasFailed ||= violations.length > 0;
}

process.exit(hasFailed ? 1 : 0);
