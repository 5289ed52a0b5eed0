import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { askTool, defineApp, gatedTool, OrielError } from "../index.ts";
import { testApp } from "../testing/test-app.ts";

async function startApp(after) {
  const log = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => log.mockRestore());

  const send = gatedTool({
    input: z.object({}),
    summary: () => ({ title: "Send?", confirm: "Send" }),
    commit: () => ({ id: 1 }),
    after,
  });
  const tools = { send, ask: askTool(send, { description: "Ask.", text: () => "The order was sent." }) };
  const app = await testApp(defineApp({ name: "orders", tools }), { confirm: () => true });
  onTestFinished(app.close);

  return app;
}

const circular = {};
circular.self = circular;

test.each([
  ["an OrielError", new OrielError("unavailable", "The bank is closed."), "The bank is closed."],
  ["any other error", new Error("A secret"), "The server's log has the details."],
])(
  "%s from after replaces the success text, and reaches the view on every repeat",
  async (_, error, effectError) => {
    const after = vi.fn(() => Promise.reject(error));
    const app = await startApp(after);
    const proposal = await app.call.send();
    const expected = { outcome: { id: 1 }, effect: "failed", effectError };

    expect([await proposal.commit(), await proposal.commit()]).toEqual([expected, expected]);
    expect(after).toHaveBeenCalledOnce();
    expect(await app.call.ask()).toEqual({ state: "done", ...expected });
    expect(await app.text.ask()).toBe(
      `Confirmed and recorded, but the follow-up step failed and is not retried: ${effectError}`,
    );
  },
);

test("the result of after reaches the view and the model", async () => {
  const app = await startApp(async () => ({ receipt: 7n }));
  const proposal = await app.call.send();
  const expected = { outcome: { id: 1 }, effect: "done", effectResult: { receipt: "7" } };

  expect([await proposal.commit(), await proposal.commit()]).toEqual([expected, expected]);
  expect(await app.text.ask()).toBe('The order was sent.\nResult of the follow-up step: {"receipt":"7"}');
});

test.each([
  ["oversized", '"'.repeat(200_000), expect.stringMatching(/\(truncated\)$/)],
  ["circular", circular, undefined],
])("an effect whose result is %s is still reported as done", async (_, returned, effectResult) => {
  const app = await startApp(() => returned);

  expect(await app.call.ask()).toEqual({ state: "done", outcome: { id: 1 }, effect: "done", effectResult });
});
