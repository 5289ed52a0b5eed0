// The suites of `pnpm stress`, at small sizes.
import { expect, test, vi } from "vitest";
import { runDiskSuite } from "./disk.ts";
import { runKillSuite } from "./kills.ts";
import { runLimitsSuite } from "./limits.ts";
import { runLoadSuite } from "./load.ts";
import { runRaceSuite } from "./races.ts";
import { withEnvironments } from "./environment.ts";

vi.setConfig({ testTimeout: 300_000 });

const seed = "test";
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("SIGKILL causes no lost acknowledged write, partial write or missing audit entry", async () => {
  const { violations, rows } = await withEnvironments((createEnvironment) =>
    runKillSuite(createEnvironment, { kills: 16, seed }),
  );

  expect(violations).toEqual([]);
  expect(sum(rows.map(([, , kills]) => kills))).toBe(16 + 1 + 1);
});

test("two processes that race on the same invoices reach one outcome each time", async () => {
  const { violations, rows } = await withEnvironments((createEnvironment) =>
    runRaceSuite(createEnvironment, { rounds: 8, seed }),
  );

  expect(violations).toEqual([]);
  expect(sum(rows.flatMap(([, ...wins]) => wins))).toBe(8 * 6);
});

test("a full disk and a read-only directory give specific errors, corrupt nothing, and are recovered from", async () => {
  const { violations, rows } = await withEnvironments((createEnvironment) =>
    runDiskSuite(createEnvironment, { fileLimitsKb: [150] }),
  );

  expect(violations).toEqual([]);
  expect(rows).toHaveLength(3 * 3);
});

// The table app's own tests cover the SQL time and memory limits.
test("oversized, truncated or mislabeled input is rejected with a specific error, and nothing is stored", async () => {
  const { violations, rows } = await withEnvironments((createEnvironment) =>
    runLimitsSuite(createEnvironment, { timeoutSeconds: Infinity, runawaySql: false }),
  );

  expect(violations).toEqual([]);
  expect(new Set(rows.map(([app]) => app)).size).toBe(3);
});

test("100 concurrent clients read and write without an error", async () => {
  const [{ violations, rows }] = await withEnvironments((createEnvironment) =>
    runLoadSuite(createEnvironment, { clients: 100, seconds: 5, seed }),
  );
  const [, clients, requests] = rows.at(-1);

  expect(violations).toEqual([]);
  expect(clients).toBe(100);
  expect(requests).toBeGreaterThan(0);
});
