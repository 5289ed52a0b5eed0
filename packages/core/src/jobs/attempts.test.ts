import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lostAttempt, newAttempt } from "./attempts.ts";
import { createStaging, getStagingPath } from "./staging.ts";

const exitedAttempt = newAttempt().replace(`@${process.pid}@`, `@${2 ** 30}@`);
const remoteAttempt = `another-container@${2 ** 30}@1`;

test("an attempt is lost once its process has exited or its heartbeat has timed out", () => {
  expect(lostAttempt(exitedAttempt, Date.now())?.message).toContain("interrupted");
  expect(lostAttempt(remoteAttempt, Date.now())).toBeUndefined();
  expect(lostAttempt(remoteAttempt, 0)?.message).toContain("interrupted");
});

test("the staging directory of an exited process is deleted, but not that of another container", async () => {
  const directory = mkdtempSync(path.join(tmpdir(), "oriel-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const attempt of [exitedAttempt, remoteAttempt]) mkdirSync(getStagingPath(directory, attempt));

  const localAttempt = newAttempt();
  await createStaging(getStagingPath(directory, localAttempt));

  expect(readdirSync(directory).sort()).toEqual([`${remoteAttempt}.draft`, `${localAttempt}.draft`].sort());
});
