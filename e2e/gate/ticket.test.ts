import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { addNote, getPublishCount, serveNotes } from "../support/notes.ts";
import { callTool, getText } from "../support/servers.ts";

async function createProposal(extraArgs = {}) {
  const server = await serveNotes(["--user", "approver"]);
  const client = await server.connect();
  const args = { id: await addNote(client), ...extraArgs };
  const proposal = await callTool(client, "publish", args);
  const ticket = proposal._meta["oriel/ticket"];

  return {
    server,
    client,
    args,
    proposal,
    ticket,
    commit: (caller = client) => callTool(caller, "publish", { ...args, ticket }),
    getChanges: () => ({
      published: getPublishCount(server),
      audit: server
        .runSql("SELECT user, channel, action FROM oriel_audit")
        .map((row) => Object.values(row).join(" ")),
    }),
    readEffectLog: () => readFileSync(path.join(server.data, "notes/sent.txt"), "utf8"),
  };
}

const UNCHANGED = { published: 0, audit: [] };
const COMMITTED_ONCE = {
  published: 1,
  audit: ["approver view published", "approver view publish", "approver view publish.effect"],
};

test("without a ticket, the call returns the summary and changes nothing", async () => {
  const { proposal, getChanges } = await createProposal();

  expect(proposal.structuredContent).toMatchObject({
    state: "confirm",
    summary: { items: [{ title: "Buy milk" }] },
  });
  expect(getChanges()).toEqual(UNCHANGED);
});

test("the ticket commits once, and a repeat returns the first outcome, even after it expires", async () => {
  const { server, args, commit, getChanges, readEffectLog } = await createProposal();

  const first = await commit();
  server.runSql("UPDATE oriel_tickets SET expires_at = expires_at - 11 * 60000");
  const second = await commit();

  expect(first.structuredContent).toMatchObject({ state: "done", outcome: { id: args.id }, effect: "done" });
  expect(second.structuredContent).toEqual(first.structuredContent);
  expect(getChanges()).toEqual(COMMITTED_ONCE);
  expect(readEffectLog()).toBe(`${args.id}\n`);
});

test("two processes racing with one ticket commit once", async () => {
  const { server, client, args, commit, getChanges, readEffectLog } = await createProposal();
  const other = await (await serveNotes(["--user", "approver"], server.data)).connect();

  const results = await Promise.all([client, other, client, other].map((caller) => commit(caller)));

  expect(results.map((result) => result.structuredContent.state)).toEqual(Array(4).fill("done"));
  expect(getChanges()).toEqual(COMMITTED_ONCE);
  expect(readEffectLog()).toBe(`${args.id}\n`);
});

test("an unknown ticket, or one for other arguments, another user or a client without views, changes nothing", async () => {
  const { server, client, args, ticket, commit, getChanges } = await createProposal();
  const colleague = await serveNotes(["--user", "colleague"], server.data);

  const results = [
    await callTool(client, "publish", { ...args, ticket: "made-up" }),
    await callTool(client, "publish", { ...args, ticket: "" }),
    await callTool(client, "publish", { id: await addNote(client), ticket }),
    await commit(await colleague.connect()),
    await commit(await server.connect({ ui: false })),
    await commit(await server.connect({ ui: false, era: "legacy" })),
  ];

  for (const result of results) {
    expect(result).toMatchObject({ isError: true, _meta: { "oriel/error": "forbidden" } });
    expect(getText(result)).toContain("Nothing was changed");
  }
  expect(getChanges()).toEqual(UNCHANGED);
});

test("a ticket expires after ten minutes", async () => {
  const { server, commit, getChanges } = await createProposal();
  server.runSql("UPDATE oriel_tickets SET expires_at = expires_at - 10 * 60000 - 1");

  expect(getText(await commit())).toMatch(/expired after 10 minutes/);
  expect(getChanges()).toEqual(UNCHANGED);
});

test("the commit is rejected if the summary has changed since it was shown", async () => {
  const { client, args, commit, getChanges } = await createProposal();
  await callTool(client, "edit_note", { id: args.id, text: "Buy a yacht" });

  expect(await commit()).toMatchObject({ isError: true, _meta: { "oriel/error": "conflict" } });
  expect(getChanges()).toEqual(UNCHANGED);
});

test.each(["commit", "async", "large"])("a commit that fails (%s) is rolled back", async (fault) => {
  const { commit, getChanges } = await createProposal({ fault });

  expect((await commit()).isError).toBe(true);
  expect(getChanges()).toEqual(UNCHANGED);
});

test("a failed effect is recorded and not retried", async () => {
  const { args, commit, getChanges, readEffectLog } = await createProposal({ fault: "after" });

  expect((await commit()).structuredContent.effect).toBe("failed");
  expect((await commit()).structuredContent.effect).toBe("failed");
  expect(getChanges()).toEqual(COMMITTED_ONCE);
  expect(readEffectLog()).toBe(`${args.id}\n`);
});

test("the ticket appears in no text, structured content, log or stored file", async () => {
  const { server, proposal, ticket, commit } = await createProposal();
  const done = await commit();

  const directory = path.join(server.data, "notes");
  const stored = readdirSync(directory).map((file) => readFileSync(path.join(directory, file), "latin1"));

  expect(ticket).toHaveLength(43);
  expect(
    JSON.stringify([proposal.content, proposal.structuredContent, done, server.stderr(), stored]).includes(
      ticket,
    ),
  ).toBe(false);
});
