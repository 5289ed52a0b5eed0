import { getAxeViolations, connect } from "@oriel/host/testing";
import { expect, test } from "vitest";
import { addNote, NOTES_MAIN, getPublishCount, serveNotes } from "../support/notes.ts";
import { createPasskeyUser } from "../support/passkey-user.ts";
import { startProvider } from "../support/oidc-provider.ts";
import { sendRequest } from "../support/raw-http.ts";
import {
  callTool,
  closeAfterTest,
  createStdioParams,
  createTempDirectory,
  getText,
  spawnApp,
} from "../support/servers.ts";

const postFromOrigin = (url, body, origin = new URL(url).origin) =>
  sendRequest(url, { body, headers: origin ? { origin } : {} });

/** Enrolls a passkey, and proposes to publish a note. The notes app requires a passkey if `text` has "sensitive". */
async function createPendingConfirmation(text = "A sensitive note") {
  const [server, clerk] = [await serveNotes(["--user", "clerk"]), await createPasskeyUser()];
  await clerk.enroll(NOTES_MAIN, "--data", server.data, "--user", "clerk");

  const client = await server.connect();
  const id = await addNote(client, text);
  const propose = async () => (await callTool(client, "publish", { id })).structuredContent;

  return { server, clerk, client, id, propose, ...(await propose()) };
}

test("the page shows the summary as text, and a passkey commits it once", async () => {
  const text = `A sensitive </p><img src=x onerror="alert(1)"> & 'more'`;
  const { server, clerk, client, id, url, confirmationId } = await createPendingConfirmation(text);
  const poll = async () =>
    (await callTool(client, "publish", { id, ticket: confirmationId })).structuredContent;

  const assertion = await clerk.getAssertion(url);
  expect(await clerk.page.getByRole("listitem").innerText()).toMatch(`${text}\n\nCheck: Anyone can read it.`);
  expect(await clerk.page.getByRole("definition").innerText()).toBe("1\u202f234.5 EUR");
  expect(await getAxeViolations(clerk.page.mainFrame())).toEqual([]);
  expect(await poll()).toEqual({ state: "waiting" });

  const responses = await Promise.all([postFromOrigin(url, assertion), postFromOrigin(url, assertion)]);
  expect(responses.map(({ status }) => status)).toContain(200);

  expect(await poll()).toMatchObject({ state: "done", outcome: { id }, effect: "done" });
  expect([getPublishCount(server), (await fetch(url)).status]).toEqual([1, 404]);
  expect(server.runSql("SELECT user, channel FROM oriel_audit WHERE action = 'published'")).toEqual([
    { user: "clerk", channel: "page" },
  ]);
});

test("the view links to the passkey page, and receives the outcome after confirmation", async () => {
  const { server, clerk, id } = await createPendingConfirmation();
  const host = await server.openHost();
  const { frame } = await host.call("show_note", { id });

  await frame.getByRole("button", { name: "Publish" }).click();
  await frame.getByRole("button", { name: "Continue with a passkey" }).click();
  await expect.poll(host.links).toHaveLength(1);
  expect(getPublishCount(server)).toBe(0);

  expect(await clerk.confirm((await host.links())[0])).toContain("Confirmed and done");
  await frame.getByText(`published ${id}, effect done`).waitFor();
});

test("a view whose host drops tickets falls back to the passkey page", async () => {
  const { server, id } = await createPendingConfirmation("Buy milk");
  const { frame } = await (
    await server.openHost({ quirks: { dropReplyMeta: true } })
  ).call("show_note", { id });

  await frame.getByRole("button", { name: "Publish" }).click();
  await expect.poll(() => frame.getByRole("dialog").innerText()).toContain("Continue with a passkey");
});

test("on stdio, without views or elicitation, the passkey page is served on its own port", async () => {
  const [data, clerk] = [createTempDirectory(), await createPasskeyUser()];
  const stdio = { ...createStdioParams(NOTES_MAIN, [], data), stderr: "ignore" };
  const client = await closeAfterTest(connect(stdio, { ui: false }));
  const id = await addNote(client);

  const proposal = await callTool(client, "ask_to_publish", { id });
  const { url, confirmationId } = proposal.structuredContent;
  const poll = (args) => callTool(client, "ask_to_publish", { id, confirmationId, ...args }).then(getText);

  expect(getText(proposal)).toMatch(/passkey: http:\/\/localhost:\d+\/confirm\/.*passkey enrol/s);
  expect(await (await fetch(url)).text()).toContain("has no passkey for localhost yet");
  expect((await sendRequest(new URL("/mcp", url))).status).toBe(403);
  expect((await sendRequest(url, { method: "GET", headers: { host: "elsewhere.example" } })).status).toBe(
    403,
  );
  expect(await poll()).toContain("has not confirmed");

  await clerk.enroll(NOTES_MAIN, "--data", data);
  await clerk.confirm(url);

  expect(await poll()).toBe(`Published ${id}.`);
  expect(await poll({ fault: "after" })).toContain("No page was made with this confirmationId");
  expect((await callTool(client, "publish", { id })).structuredContent.state).toBe("page");
});

test("a raw client with a valid token cannot complete what needs a passkey", async () => {
  const provider = await startProvider();
  const server = await serveNotes(["--issuer", provider.issuer]);
  const token = await provider.signToken({ aud: server.url, sub: "clerk" });
  const client = await server.connect({
    token,
    prompts: () => ({ action: "accept", content: { confirm: true } }),
  });

  // A ticket issued before the note required a passkey.
  const id = await addNote(client);
  const earlyTicket = (await callTool(client, "publish", { id }))._meta["oriel/ticket"];
  await callTool(client, "edit_note", { id, text: "A sensitive note" });

  const proposal = await callTool(client, "publish", { id });
  const { url, confirmationId } = proposal.structuredContent;
  expect(proposal._meta?.["oriel/ticket"]).toBeUndefined();

  for (const ticket of [earlyTicket, confirmationId, "page"])
    await callTool(client, "publish", { id, ticket });
  for (const extraArgs of [{}, { confirmationId }])
    await callTool(client, "ask_to_publish", { id, ...extraArgs });

  for (const body of ["", "null", "{}", '{"id":"x","response":{}}']) {
    const headers = { origin: new URL(url).origin, authorization: `Bearer ${token}` };

    expect([400, 403]).toContain((await sendRequest(url, { body, headers })).status);
    expect((await sendRequest(url.replace("confirm", "enrol"), { body, headers })).status).toBe(404);
  }

  expect(getPublishCount(server)).toBe(0);
});

test("an assertion is valid only for its own action, from its own origin, with user verification", async () => {
  const { server, clerk, url, propose } = await createPendingConfirmation();
  const assertion = await clerk.getAssertion(url);

  expect((await postFromOrigin((await propose()).url, assertion)).status).toBe(403);
  for (const origin of ["http://localhost:1", "null", ""])
    expect((await postFromOrigin(url, assertion, origin)).status).toBe(403);
  expect((await postFromOrigin(url, assertion.padEnd(70_000))).status).toBe(413);

  await clerk.skipVerification();
  expect(await clerk.confirm(url)).toContain("The passkey was not accepted");
  expect(getPublishCount(server)).toBe(0);

  const { headers } = await fetch(url, { headers: { origin: "http://localhost:1" } });
  expect(headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect([headers.get("x-frame-options"), headers.get("access-control-allow-origin")]).toEqual([
    "DENY",
    null,
  ]);
  expect([headers.get("referrer-policy"), headers.get("cache-control")]).toEqual(["no-referrer", "no-store"]);
});

test("a changed action, an expired link, another user's passkey and a revoked passkey are rejected", async () => {
  const { server, clerk, client, id, url, propose } = await createPendingConfirmation();
  const runPasskeyCommand = async (...args) =>
    await spawnApp(NOTES_MAIN, "--data", server.data, "passkey", ...args).exited;

  await callTool(client, "edit_note", { id, text: "Another sensitive note" });
  expect(await clerk.confirm(url)).toContain("has changed since the summary was shown");

  const expired = await propose();
  await clerk.page.goto(expired.url);
  server.runSql("UPDATE oriel_tickets SET expires_at = 0");
  expect(await clerk.submitPage()).toContain("expired");
  expect(getText(await callTool(client, "publish", { id, ticket: expired.confirmationId }))).toContain(
    "Nobody confirmed",
  );

  const other = await createPasskeyUser();
  await other.enroll(NOTES_MAIN, "--data", server.data, "--user", "other");
  const newUrl = (await propose()).url;
  expect(
    (await postFromOrigin(newUrl, await other.getAssertion(newUrl, { allowCredentials: [] }))).status,
  ).toBe(403);

  const assertion = await clerk.getAssertion(newUrl);
  const [, passkeyId] = /^(key_\w+) {2}"clerk" at localhost/m.exec((await runPasskeyCommand("list")).stdout);
  expect((await runPasskeyCommand("revoke", passkeyId)).stdout).toContain("was revoked");
  expect(await runPasskeyCommand("revoke", passkeyId)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not found"),
  });
  expect((await postFromOrigin(newUrl, assertion)).status).toBe(403);

  expect(getPublishCount(server)).toBe(0);
  expect(server.runSql(`SELECT action FROM oriel_audit WHERE subject = '${passkeyId}'`)).toEqual([
    { action: "passkey.enrolled" },
    { action: "passkey.revoked" },
  ]);
});

test("a passkey with attestation certificates is rejected, and the link still accepts one without", async () => {
  const clerk = await createPasskeyUser();
  const { output } = spawnApp(NOTES_MAIN, "passkey", "enrol", "--data", createTempDirectory());
  await expect.poll(() => output.stdout).toMatch(/^http\S+\n/m);

  const [link] = /^http\S+/m.exec(output.stdout);
  await clerk.page.goto(link);
  await clerk.page.getByRole("button").evaluate(({ dataset }) => {
    dataset.options = JSON.stringify({ ...JSON.parse(dataset.options), attestation: "direct" });
  });

  expect(await clerk.submitPage()).toContain("The passkey was not accepted");
  expect(await clerk.confirm(link)).toContain("Your passkey was added");
});
