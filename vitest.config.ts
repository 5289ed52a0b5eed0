import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defaultExclude, defineConfig } from "vitest/config";

const CORPUS_TESTS = "**/*.corpus.test.ts";
const CONFORMANCE_TESTS = "e2e/conformance/*.test.ts";

/** Tests that need neither a built app nor a browser. */
const UNIT_TESTS = [
  "packages/{core,tabular,view,cli,kit}/src/**/*.test.ts",
  "apps/*/src/{domain,formats,geometry,gazetteer}/**/*.test.ts",
];

const hasCorpus = Boolean(process.env.ORIEL_CORPUS);
if (!hasCorpus) console.warn(`ORIEL_CORPUS is not set, so ${CORPUS_TESTS} will not run.`);

const globalSetup = "./packages/host/src/testing/global-setup.ts";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    exclude: [...defaultExclude, "**/{dist,templates,.package}/**", ...(hasCorpus ? [] : [CORPUS_TESTS])],
    // Tests mostly wait on a server or a browser, so the default of one worker on two cores leaves them idle.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },

    projects: [
      { extends: true, test: { name: "unit", include: UNIT_TESTS } },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["{packages,apps,bench,e2e,tools}/**/*.test.ts"],
          exclude: [...UNIT_TESTS, CONFORMANCE_TESTS],
          globalSetup,
        },
      },
      {
        extends: true,
        test: {
          name: "conformance",
          include: [CONFORMANCE_TESTS],
          globalSetup,
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
