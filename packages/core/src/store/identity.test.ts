import { renameSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { newAttempt, runAttempt } from "../jobs/index.ts";
import { appTool, defineApp } from "../index.ts";
import { testApp } from "../testing/test-app.ts";

const REPLACED_MESSAGE = "deleted, moved or replaced";

/** Calls a tool that opens the store and then runs `handler` with its context and a function that moves the store. */
async function callWithMovableStore(handler) {
  const probe = appTool({
    run(_, context) {
      const file = context.db.$client.name;

      return handler(context, () => renameSync(file, `${file}.old`));
    },
  });

  const app = await testApp(defineApp({ name: "probe", tools: { probe } }));
  onTestFinished(app.close);

  return app.call.probe({});
}

test("a write outside a transaction is not acknowledged if the store was moved during the call", async () => {
  const result = callWithMovableStore(({ ids }, moveStore) => {
    moveStore();

    return { id: ids.issue("note") };
  });

  await expect(result).rejects.toThrow(REPLACED_MESSAGE);
});

test("a background job publishes nothing if the store was moved while it ran", async () => {
  const publish = vi.fn();
  let problem;

  const result = callWithMovableStore(async (context, moveStore) => {
    problem = await runAttempt(context, {
      attempt: newAttempt(),
      id: context.ids.issue("job"),
      folder: path.join(context.dataDir, "jobs"),
      build: async () => moveStore(),
      beat: () => true,
      publish,
      fail() {},
    });
  });

  await expect(result).rejects.toThrow(REPLACED_MESSAGE);
  expect(problem).toEqual({ code: "unavailable", message: expect.stringContaining(REPLACED_MESSAGE) });
  expect(publish).not.toHaveBeenCalled();
});
