import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createCommit } from "./commit.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const createReply = (effect) => ({ state: "done", outcome: { id: "note_1" }, effect });

async function commitWith(sendTicket) {
  const [committed] = await Promise.all([createCommit(sendTicket)(), vi.runAllTimersAsync()]);

  return committed;
}

test("a poll that lands between the commit and the end of its effect does not end the polling", async () => {
  const sendTicket = vi
    .fn()
    .mockResolvedValueOnce({ state: "waiting" })
    .mockResolvedValueOnce(createReply("started"))
    .mockRejectedValueOnce(new Error("Connection closed"))
    .mockResolvedValue(createReply("done"));

  expect(await commitWith(sendTicket)).toEqual(createReply("done"));
  expect(sendTicket).toHaveBeenCalledTimes(4);
});

test("an effect that never reports a result is returned as started after 30 seconds", async () => {
  const startTime = Date.now();

  expect(await commitWith(async () => createReply("started"))).toEqual(createReply("started"));
  expect(Date.now() - startTime).toBe(30_000);
});
