// Two servers with different users share one data directory and receive conflicting writes concurrently.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeInvoiceFiles } from "../invoice-files.ts";
import { findInvariantViolations } from "./invoice-invariants.ts";
import {
  createDecisionArgs,
  ROUND_STRIDE,
  createPaymentRunArgs,
  type InvoiceRevision,
} from "./invoice-workload.ts";
import { proposeAction, getServerError } from "./client.ts";
import type { Report } from "./report.ts";
import type { CreateEnvironment } from "./environment.ts";
import { createRandom } from "./random.ts";
import { checkDatabase, getStorePath } from "./store.ts";

const FILE_COUNT = 10;
const MAX_JITTER_MS = 3;

/** The loser must get a conflict error, not a lock or internal error. */
const CONFLICT_ERROR = /Nothing was changed/;

export async function runRaceSuite(
  createEnvironment: CreateEnvironment,
  { rounds, seed }: { rounds: number; seed: string },
): Promise<Report> {
  const environment = createEnvironment("invoices");
  const random = createRandom(seed);
  const [ada, ben] = await Promise.all([
    environment.start({ user: "ada" }),
    environment.start({ user: "ben" }),
  ]);
  const wins = new Map<string, [number, number]>();
  const violations: string[] = [];

  const runConcurrently = <Result>(tasks: (() => Promise<Result>)[]): Promise<Result[]> =>
    Promise.all(tasks.map((task) => sleep(random() * MAX_JITTER_MS).then(task)));

  function recordWin(tool: string, winner: number): void {
    const [first, second] = wins.get(tool) ?? [0, 0];
    wins.set(tool, winner === 0 ? [first + 1, second] : [first, second + 1]);
  }

  /** Proposes on both servers, then commits on both concurrently. Returns the winner's index and the outcome. */
  async function raceCommits<Outcome>(
    tool: string,
    adaArgs: object,
    benArgs = adaArgs,
  ): Promise<[number, Outcome]> {
    const commits = await Promise.all([
      proposeAction(ada.call, tool, adaArgs),
      proposeAction(ben.call, tool, benArgs),
    ]);
    const errors = await runConcurrently(commits.map((commit) => () => getServerError(commit())));
    const winner = errors.indexOf(undefined);
    const winningCommit = commits[winner];

    if (!winningCommit || !CONFLICT_ERROR.test(errors[1 - winner] ?? ""))
      violations.push(
        `${tool}: expected one success and one conflict error; received ${JSON.stringify(errors)}`,
      );
    if (!winningCommit) throw new Error(violations.join("\n"));

    recordWin(tool, winner);
    return [winner, await winningCommit<Outcome>()];
  }

  async function raceImports(round: number): Promise<InvoiceRevision[]> {
    const paths = [path.join(environment.inputDirectory, String(round))] as const;
    writeInvoiceFiles(paths[0], FILE_COUNT, round * ROUND_STRIDE);

    type ImportResult = { imported: number; invoices: InvoiceRevision[] };
    const results = await runConcurrently(
      [ada, ben].map(
        ({ call }) =>
          () =>
            call<ImportResult>("import_invoices", { paths }),
      ),
    );
    const [adaCount = 0, benCount = 0] = results.map(({ data }) => data.imported);
    const lists = results.map(({ data }) => data.invoices.map(({ id }) => id).join());

    if (adaCount + benCount !== FILE_COUNT)
      violations.push(`${FILE_COUNT} files made ${adaCount} and ${benCount} invoices`);
    if (lists[0] !== lists[1]) violations.push("Two imports of the same files list different invoices");
    recordWin("import_invoices", adaCount > benCount ? 0 : 1);

    return results[0]?.data.invoices ?? [];
  }

  for (let round = 0; round < rounds; round++) {
    const invoices = await raceImports(round);
    const [disputed, agreed] = [invoices.slice(0, 3), invoices.slice(3)];
    const ids = agreed.map(({ id }) => id);

    const [winner] = await raceCommits(
      "decide_invoices",
      createDecisionArgs(disputed, "approve"),
      createDecisionArgs(disputed, "reject"),
    );
    for (const { id } of disputed) {
      const { status } = (await ben.call<{ status: string }>("get_invoice", { id })).data;
      if (status !== ["approved", "rejected"][winner])
        violations.push(`${id} is ${status}, which contradicts the winning decision`);
    }

    await raceCommits("decide_invoices", createDecisionArgs(agreed, "approve"));
    await raceCommits("trust_accounts", { ids });

    const [, { run }] = await raceCommits<{ run: { id: string } }>(
      "release_run",
      createPaymentRunArgs(ids),
      createPaymentRunArgs(ids.slice(1)),
    );
    await raceCommits("close_run", { runId: run.id, status: "paid" });
  }

  violations.push(...checkDatabase(getStorePath(environment), findInvariantViolations));
  await Promise.all([ada.stop(), ben.stop()]);

  return {
    title: "Two processes racing",
    header: ["Race", "Won by the first", "Won by the second"],
    rows: [...wins].map(([name, counts]) => [name, ...counts]),
    violations,
  };
}
