import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { createTempDirectory } from "../../test/temp-directory.ts";
import { appTool, defineApp } from "../index.ts";
import { testApp } from "../testing/test-app.ts";

const ID_LIKE_NAME = "report_20270108t1345001234z.json";

const definition = defineApp({
  name: "reports",
  tools: {
    write: appTool({
      input: z.object({ name: z.string() }),
      run: ({ name }, { dataDir }) => (writeFileSync(path.join(dataDir, name), "{}"), {}),
    }),
    issue: appTool({ run: (_, { ids }) => ({ id: ids.issue("note") }) }),
  },
});

async function startApp(files = {}) {
  const app = await testApp(definition, { data: createTempDirectory(files) });
  onTestFinished(app.close);

  return app;
}

test("an app can use its store after it has written a file whose name resembles an ID", async () => {
  const app = await startApp();
  await app.call.write({ name: ID_LIKE_NAME });

  expect((await app.call.issue({})).id).toMatch(/^note_/);
});

test.each(["report_20270108134500123456.json", "cache_0123456789abcdef0123"])(
  "the first store is created beside the existing file %s",
  async (name) => {
    const app = await startApp({ [`reports/${name}`]: "{}" });

    expect((await app.call.issue({})).id).toMatch(/^note_/);
  },
);

test("beside an existing file with an ID, dataDir is usable and no store is created", async () => {
  const app = await startApp({ [`reports/${ID_LIKE_NAME}`]: "{}" });
  await app.call.write({ name: "other.json" });

  await expect(app.call.issue({})).rejects.toThrow("missing or empty");
});
