import { defineConfig } from "vitest/config";

// These tests need the registry or Python and take minutes, so .ci/run runs them and `pnpm test` does not.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["*.ci.ts"],
    globalSetup: "../../packages/host/src/testing/global-setup.ts",
    reporters: "verbose",
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000 } },
  },
});
