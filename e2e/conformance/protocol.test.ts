import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { APPS, ERAS, startApp } from "./apps.ts";
import { startConformanceTool } from "./conformance-tool.ts";
import { EXPECTED_FAILURES, SCENARIOS, INAPPLICABLE_SCENARIOS } from "./scenarios.ts";

/** The suite adds this check to every scenario, even one that aborted. */
const UNIVERSAL_CHECK = "wire-schema-valid";

/** Returns the checks of every scenario, by name. One run of all scenarios is faster than one run per applicable one. */
async function runSuite(app: string, version: string) {
  const server = await startApp(app);
  const directory = mkdtempSync(path.join(tmpdir(), "oriel-checks-"));
  const flags = ["--url", server.url, "--spec-version", version, "--suite", "all", "--output-dir", directory];

  try {
    await startConformanceTool("conformance", ["server", ...flags]).waitForExit();

    return new Map(
      readdirSync(directory).map((run) => [
        run.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ""),
        JSON.parse(readFileSync(path.join(directory, run, "checks.json"), "utf8")),
      ]),
    );
  } finally {
    await server.stop();
    rmSync(directory, { recursive: true });
  }
}

describe.each(APPS)("%s", (app) => {
  describe.each(Object.entries(ERAS))("%s (%s)", (era, version) => {
    let results;

    beforeAll(async () => {
      results = await runSuite(app, version);
    });

    test("every applicable scenario is listed in SCENARIOS", () => {
      const applicable = [...results.keys()].filter(
        (name) => !INAPPLICABLE_SCENARIOS.some((pattern) => pattern.test(name)),
      );

      expect(applicable.toSorted()).toEqual(SCENARIOS[era].toSorted());
    });

    test.each(SCENARIOS[era])("%s", (scenario) => {
      const checks = results.get(scenario);
      const passed = checks.filter(({ id, status }) => status === "SUCCESS" && id !== UNIVERSAL_CHECK);
      const others = checks.filter(({ status }) => status !== "SUCCESS" && status !== "INFO");

      expect(passed, "No check passed").not.toEqual([]);
      expect(
        others.map(({ id, status }) => `${id}: ${status}`).toSorted(),
        others.map(({ id, errorMessage }) => `${id}: ${errorMessage}`).join("\n"),
      ).toEqual(
        Object.entries(EXPECTED_FAILURES[scenario] ?? {})
          .map(([id, { status }]) => `${id}: ${status}`)
          .toSorted(),
      );
    });
  });
});
