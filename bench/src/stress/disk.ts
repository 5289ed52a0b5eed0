// A full disk is simulated with a file size limit (RLIMIT_FSIZE), so writes fail with EFBIG instead of ENOSPC.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@oriel/core";
import { getServerError } from "./client.ts";
import type { Report } from "./report.ts";
import { APPS, type CreateEnvironment, type Environment } from "./environment.ts";
import type { Server } from "./server.ts";
import type { Workload } from "./workload.ts";
import { createWorkload } from "./create-workload.ts";

const DISK_FULL_ERROR = /disk/;
const READ_ONLY_ERROR = /read-only|lacks permission|cannot write to its data (folder|directory)/;

/** More rounds than are needed to reach any of the file size limits. */
const MAX_ROUNDS = 40;

interface FaultContext {
  environment: Environment;
  workload: Workload;
  /** Returns whether `request` was rejected. Records a violation if the message does not match `expectedError`. */
  checkRejection: (expectedError: RegExp, request: Promise<unknown>) => Promise<boolean>;
}

/** Injects a fault, removes it again, and returns a running server. */
type FaultInjector = (context: FaultContext) => Promise<Server>;

/** Tests a full disk at each size in `fileLimitsKb`, each of which fails a different write, and a read-only directory. */
export async function runDiskSuite(
  createEnvironment: CreateEnvironment,
  { fileLimitsKb }: { fileLimitsKb: number[] },
): Promise<Report> {
  const report: Report = {
    title: "Full disk and read-only directory",
    header: ["App", "Fault", "First error"],
    rows: [],
    violations: [],
  };

  const injectors: [string, FaultInjector][] = [
    ...fileLimitsKb.map((kb): [string, FaultInjector] => [
      `full at ${kb} kB`,
      (context) => fillDisk(context, kb),
    ]),
    ["read-only at start", startReadOnly],
    ["read-only while running", makeReadOnlyWhileRunning],
  ];

  await Promise.all(
    APPS.map(async (app) => {
      for (const [name, injectFault] of injectors) {
        const { firstError, violations } = await runWithFault(createEnvironment(app), injectFault);

        report.rows.push([app, name, firstError.replace(/\/\S+\//g, "…/").slice(0, 110)]);
        report.violations.push(...violations.map((violation) => `${app}, ${name}: ${violation}`));
      }
    }),
  );

  report.rows.sort();
  return report;
}

async function runWithFault(
  environment: Environment,
  injectFault: FaultInjector,
): Promise<{ firstError: string; violations: string[] }> {
  const workload = createWorkload(environment);
  const violations = new Set<string>();
  let firstError = "";

  async function checkRejection(expectedError: RegExp, request: Promise<unknown>): Promise<boolean> {
    const message = await getServerError(request);
    if (message === undefined) return false;

    firstError ||= message;
    if (!expectedError.test(message)) violations.add(`error "${message}" does not match ${expectedError}`);
    return true;
  }

  try {
    const initialServer = await environment.start();
    await workload.runRound(initialServer.call, "small");
    await initialServer.stop();

    const server = await injectFault({ environment, workload, checkRejection });
    if (!firstError) violations.add("no request was rejected");
    for (const violation of workload.findViolations()) violations.add(violation);

    await workload.runRound(server.call, "small");
    await workload.runRound(server.call, "large");
    await workload.exportFile(server.call);
    for (const violation of workload.findViolations()) violations.add(`after recovery, ${violation}`);
    await server.stop();
  } catch (error) {
    violations.add(`the server did not recover: ${messageOf(error)}`);
  }

  return { firstError, violations: [...violations] };
}

async function fillDisk(
  { environment, workload, checkRejection }: FaultContext,
  maxFileKb: number,
): Promise<Server> {
  const server = await environment.start({ maxFileKb });

  for (const size of ["large", "small"] as const) {
    for (let round = 0; round < MAX_ROUNDS; round++)
      if (await checkRejection(DISK_FULL_ERROR, workload.runRound(server.call, size))) break;
  }

  await checkRejection(DISK_FULL_ERROR, workload.runRound(server.call, "large"));
  await checkRejection(DISK_FULL_ERROR, workload.exportFile(server.call));
  await workload.verifyReads(server.call);

  // Only Linux can raise the limit of a running process.
  if (process.platform !== "linux") return server.stop().then(() => environment.start());

  const { uid, gid } = statSync(environment.appDataDirectory);
  execFileSync("prlimit", ["--pid", String(server.pid), "--fsize=unlimited:"], { uid, gid });
  return server;
}

async function startReadOnly({ environment, workload, checkRejection }: FaultContext): Promise<Server> {
  await withReadOnlyDirectory(environment.appDataDirectory, () =>
    checkRejection(
      READ_ONLY_ERROR,
      environment.start().then(({ call, stop }) => workload.runRound(call, "small").finally(stop)),
    ),
  );

  return environment.start();
}

/** Open files stay writable, so only operations that create a file fail. */
async function makeReadOnlyWhileRunning({
  environment,
  workload,
  checkRejection,
}: FaultContext): Promise<Server> {
  const server = await environment.start();

  await withReadOnlyDirectory(environment.appDataDirectory, async () => {
    await checkRejection(READ_ONLY_ERROR, workload.runRound(server.call, "small"));
    await checkRejection(READ_ONLY_ERROR, workload.exportFile(server.call));
    await workload.verifyReads(server.call);
  });

  return server;
}

async function withReadOnlyDirectory(directory: string, action: () => Promise<unknown>): Promise<void> {
  function setWriteBit(bit: number): void {
    for (const name of ["", ...readdirSync(directory, { recursive: true, encoding: "utf8" })]) {
      const file = path.join(directory, name);
      chmodSync(file, (statSync(file).mode & 0o555) | bit);
    }
  }

  setWriteBit(0);
  await action().finally(() => setWriteBit(0o200));
}
