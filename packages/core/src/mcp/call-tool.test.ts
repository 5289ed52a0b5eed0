import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { appTool, defineApp, tool } from "../index.ts";
import { testApp } from "../testing/test-app.ts";

const throwSecretError = () => {
  throw new Error("A secret cause");
};

const order = { description: "Order.", run: () => ({ id: "ord_1" }), text: ({ id }) => `Ordered ${id}.` };

async function getErrorText(placeOrder) {
  const log = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => log.mockRestore());

  const app = await testApp(defineApp({ name: "shop", tools: { place: placeOrder } }));
  onTestFinished(app.close);

  const { isError, content } = await app.client.callTool({ name: "place", arguments: {} });
  expect(isError).toBe(true);
  expect(content[0].text).not.toContain("secret");

  return content[0].text;
}

const ERRORS_AFTER_RUN = {
  "its output schema": { output: z.object({ id: z.number() }) },
  "a result that is no object": { run: () => "ord_1" },
  "a result that is not JSON": { run: () => ({ id: 1n }) },
  "its size": { run: () => ({ id: "x".repeat(200_000) }) },
  "`text`": { text: throwSecretError },
  "`record`": { record: throwSecretError },
  "`media`": { media: throwSecretError },
};

test.for(Object.entries(ERRORS_AFTER_RUN))(
  "an error caused by %s says that the tool has run",
  async ([, overrides]) => {
    expect(await getErrorText(tool({ ...order, ...overrides }))).toContain(
      "The tool did run, so do not repeat it.",
    );
    expect(await getErrorText(tool({ ...order, ...overrides, readOnly: true }))).not.toContain("did run");
  },
);

test("an app tool's error also says that it has run", async () => {
  expect(await getErrorText(appTool({ run: order.run, output: z.object({ id: z.number() }) }))).toContain(
    "did run",
  );
});

test("the error includes the result text, which has the IDs that the tool created", async () => {
  expect(await getErrorText(tool({ ...order, media: throwSecretError }))).toContain(
    "It began: Ordered ord_1.",
  );
});

test("the error of a failed `run` does not say that the tool has run", async () => {
  expect(await getErrorText(tool({ ...order, run: throwSecretError }))).not.toContain("did run");
});
