import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { appTool, defineApp } from "../index.ts";
import { testApp } from "../testing/test-app.ts";

test("an argument may nest 200 levels and no more, whatever its schema allows", async () => {
  const take = appTool({ input: z.object({ value: z.unknown() }), run: () => ({ taken: true }) });
  const app = await testApp(defineApp({ name: "deep", tools: { take } }));
  onTestFinished(app.close);

  const createNestedValue = (pairCount) =>
    JSON.parse(`${'[{"a":'.repeat(pairCount)}1${"}]".repeat(pairCount)}`);

  expect(await app.call.take({ value: createNestedValue(100) })).toEqual({ taken: true });
  await expect(app.call.take({ value: [createNestedValue(100)] })).rejects.toMatchObject({
    code: "too_large",
    message: expect.stringContaining("more than 200 levels"),
  });
});
