// Repeatedly starts a server on the previous server's data, checks the store, and runs the workload until SIGKILL. The
// seed selects a write and a fraction of its duration at which to kill. Unlike a power cut, this keeps the OS page cache.
import { messageOf } from "@oriel/core";
import { ServerError } from "./client.ts";
import type { Report } from "./report.ts";
import type { AppName, CreateEnvironment, Environment } from "./environment.ts";
import { pickRandom, createRandom } from "./random.ts";
import type { Server } from "./server.ts";
import type { WriteInterceptor, Workload } from "./workload.ts";
import { createWorkload } from "./create-workload.ts";

interface KillTarget {
  step: string;
  fraction: number;
}

export interface KillOptions {
  /** Kill count for the invoice app. The table and map apps each get a twentieth of that in addition. */
  kills: number;
  seed: string;
}

export async function runKillSuite(
  createEnvironment: CreateEnvironment,
  { kills, seed }: KillOptions,
): Promise<Report> {
  const killCounts = new Map<string, number>();
  const violations: string[] = [];

  async function runSequence(name: string, plan: [AppName, number][]): Promise<void> {
    for (const [app, count] of plan) {
      const recordKill = (step: string): unknown =>
        killCounts.set(`${app}|${step}`, (killCounts.get(`${app}|${step}`) ?? 0) + 1);
      const found = await killRepeatedly(
        createEnvironment(app),
        count,
        createRandom(`${seed} ${name} ${app}`),
        recordKill,
      );

      violations.push(...found.map((violation) => `${app}: ${violation}`));
    }
  }

  const importKillCount = Math.ceil(kills / 20);
  await Promise.all([
    runSequence("first", [
      ["invoices", Math.ceil(kills / 2)],
      ["table", importKillCount],
    ]),
    runSequence("second", [
      ["invoices", Math.floor(kills / 2)],
      ["map", importKillCount],
    ]),
  ]);

  const rows = [...killCounts].sort().map(([key, count]) => [...key.split("|"), count]);
  return { title: `Hard kills, seed ${seed}`, header: ["App", "Killed during", "Kills"], rows, violations };
}

async function killRepeatedly(
  environment: Environment,
  count: number,
  random: () => number,
  recordKill: (step: string) => unknown,
): Promise<string[]> {
  const workload = createWorkload(environment);
  const durations = new Map<string, number>();
  let server = await environment.start();

  await workload.runRound(server.call, "large", createTimingInterceptor(durations));
  await server.stop();
  server = await environment.start();

  for (let kill = 1; kill <= count; kill++) {
    const target = { step: pickRandom(workload.steps, random), fraction: random() };
    const label = `kill ${kill}, targeting ${target.step}`;

    try {
      recordKill(await runUntilKilled(server, workload, target, durations));
      server = await environment.start();
    } catch (error) {
      return [`${label}: ${messageOf(error)}`];
    }

    const violations = workload.findViolations();
    if (violations.length > 0) return violations.map((violation) => `after ${label}: ${violation}`);
  }

  await workload.runRound(server.call, "large");
  await workload.verifyReads(server.call);
  const violations = workload.findViolations();
  await server.stop();

  return violations;
}

function createTimingInterceptor(durations: Map<string, number>): WriteInterceptor {
  return async (step, write) => {
    const start = performance.now();
    const result = await write();
    durations.set(step, performance.now() - start);

    return result;
  };
}

/** Returns the name of the step that the kill interrupted. */
async function runUntilKilled(
  server: Server,
  workload: Workload,
  target: KillTarget,
  durations: Map<string, number>,
): Promise<string> {
  const size = target.step === "import" ? "large" : "small";
  let timer: NodeJS.Timeout | undefined;
  let killed: Promise<void> | undefined;
  let interruptedStep = "proposal";

  const intercept: WriteInterceptor = async (step, write) => {
    if (step === target.step) {
      timer ??= setTimeout(
        () => void (killed = server.stop("SIGKILL")),
        target.fraction * (durations.get(step) ?? 0),
      );
    }

    try {
      // The duration of a small import must not replace that of a large one.
      return await (step === "import" && size === "small"
        ? write()
        : createTimingInterceptor(durations)(step, write));
    } catch (error) {
      interruptedStep = step;
      throw error;
    }
  };

  try {
    for (;;) await workload.runRound(server.call, size, intercept);
  } catch (error) {
    clearTimeout(timer);
    if (!killed || error instanceof ServerError) throw error;

    await killed;
    return interruptedStep;
  }
}
