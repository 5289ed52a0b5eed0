import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { appTool, defineApp, gatedTool, tool } from "../index.ts";
import { testApp } from "../testing/test-app.ts";

const input = z.object({ amount: z.number(), note: z.string() });
const run = () => ({});

const tools = {
  for_model: tool({ description: "Pay.", input, run, text: () => "Paid." }),
  for_view: appTool({ input, run }),
  gated: gatedTool({ input, summary: () => ({ title: "Pay?", confirm: "Pay" }), commit: run }),
};

test.each([
  ["for_model", "The arguments of for_model are not valid. Correct them and call again."],
  ["for_view", "Some values are not valid, so nothing was changed."],
  ["gated", "Some values are not valid, so nothing was changed."],
])("the error of %s addresses its reader, and names each argument", async (name, expectedSummary) => {
  const app = await testApp(defineApp({ name: "payments", tools }));
  onTestFinished(app.close);

  const { message } = await app.call[name]({ amount: "1" }).catch((error) => error);

  expect(message.split("\n")[0]).toBe(expectedSummary);
  expect(message).toMatch(/at amount[^]*at note/);
});
