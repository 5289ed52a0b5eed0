import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { type HostOptions, openHost, type RunningServer, startServer } from "../src/testing/index.ts";

export const FIXTURE_SERVER = fileURLToPath(new URL("fixture-server.js", import.meta.url));

/** Runs the fixture server for one test file. A host from `openHost` closes when its test ends. */
export function useFixture() {
  let server: RunningServer;

  beforeAll(async () => {
    server = await startServer(FIXTURE_SERVER);
  });
  afterAll(() => server.stop());

  return {
    getServer: () => server,
    async openHost(options?: HostOptions) {
      const host = await openHost(server.url, options);

      onTestFinished(() => host.close());
      return host;
    },
  };
}
