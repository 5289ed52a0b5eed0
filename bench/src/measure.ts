import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const ROOT = path.join(import.meta.dirname, "../..");

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Returns the median of each of `measurements` over `rounds`. They alternate, so that machine load affects all equally. */
export async function measureInterleaved(
  rounds: number,
  measurements: (() => Promise<number>)[],
): Promise<number[]> {
  const samples = measurements.map((): number[] => []);

  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
  }

  return samples.map(median);
}

export async function measureMs(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();

  return performance.now() - start;
}

const tempDirectories: string[] = [];

process.once("exit", () => {
  for (const directory of tempDirectories) rmSync(directory, { recursive: true, force: true });
});

/** Creates a directory that is removed when the process exits. */
export function createTempDirectory(): string {
  const directory = mkdtempSync(path.join(tmpdir(), "oriel-bench-"));
  tempDirectories.push(directory);

  return directory;
}
