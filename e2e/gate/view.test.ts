import { expect, test } from "vitest";
import { getPublishCount, serveNotes } from "../support/notes.ts";

/** Opens the confirmation of a note, in a view whose next `lostReplyCount` replies to a commit become errors. */
async function openConfirmation(lostReplyCount, text = "Buy milk") {
  const server = await serveNotes();
  const host = await server.openHost();
  const { frame, result } = await host.call("add_note", { text });
  const click = (name) => frame.getByRole("button", { name, exact: true }).click();

  await click("Publish");
  await frame.evaluate((maxCount) => {
    const { get: getData } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    const lostIds = new Set();

    Object.defineProperty(MessageEvent.prototype, "data", {
      get() {
        const data = getData.call(this);
        if (data?.result?.structuredContent?.state === "done" && lostIds.size < maxCount)
          lostIds.add(data.id);

        return lostIds.has(data?.id)
          ? { jsonrpc: "2.0", id: data.id, error: { code: -32000, message: "Connection closed" } }
          : data;
      },
    });
  }, lostReplyCount);

  return {
    server,
    frame,
    click,
    success: frame.getByText(`published ${result.structuredContent.id}, effect done`),
    getTickets: async () => (await host.toolCalls()).flatMap((call) => call.arguments.ticket ?? []),
  };
}

test("after a lost reply the view resends the ticket and shows the real outcome", async () => {
  const { server, click, success, getTickets } = await openConfirmation(1);

  await click("Publish now");
  await success.waitFor();

  const tickets = await getTickets();
  expect([tickets.length, new Set(tickets).size, getPublishCount(server)]).toEqual([2, 1, 1]);
});

test("with no reply the outcome is unknown until the person checks again", async () => {
  const { server, frame, click, success } = await openConfirmation(3);

  await click("Publish now");
  await frame.getByText("The outcome is unknown").waitFor();
  expect(getPublishCount(server)).toBe(1);

  await click("Check again");
  await success.waitFor();
  expect(getPublishCount(server)).toBe(1);
});

test("ondone gets the reason of a failed effect", async () => {
  const { frame, click } = await openConfirmation(0, "Undeliverable");

  await click("Publish now");

  await expect
    .poll(() => frame.getByTestId("status").textContent())
    .toMatch(/effect failed: The mail server is down/);
});

test("if ondone ignores the effect, the panel shows its failure first", async () => {
  const { frame, click } = await openConfirmation(0, "Undeliverable, ignored");

  await click("Publish now");
  expect(await frame.getByRole("alert").textContent()).toContain("failed: The mail server is down.");

  await click("Continue");
  await expect.poll(() => frame.getByTestId("status").textContent()).toBe("published");
});
