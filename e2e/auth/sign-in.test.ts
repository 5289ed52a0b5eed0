import { connect } from "@oriel/host/testing";
import { UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { addNote, NOTES_MAIN, serveNotes } from "../support/notes.ts";
import { signIn, startProvider } from "../support/oidc-provider.ts";
import { sendRequest } from "../support/raw-http.ts";
import { callTool, closeAfterTest, createTempDirectory, getText, spawnApp } from "../support/servers.ts";
import { startTunnel } from "../support/tunnel.ts";

async function startWithIssuer(flags = []) {
  const provider = await startProvider();
  const server = await serveNotes(["--issuer", provider.issuer, ...flags]);

  const signToken = (claims, options) =>
    provider.signToken({ aud: server.url, sub: "clerk", ...claims }, options);
  const sendWithToken = (bearer, body) =>
    sendRequest(server.url, { headers: { authorization: `Bearer ${bearer}` }, body });
  const connectAs = async (sub, options) => server.connect({ token: await signToken({ sub }), ...options });

  return { provider, server, signToken, sendWithToken, connectAs };
}

const createToolCall = (name, args) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: args },
});

test.each(["", "/notes"])(
  "the official client signs in through a proxy at %j, given only the URL",
  async (prefix) => {
    const [provider, tunnel] = [await startProvider(), await startTunnel(prefix)];
    const server = await serveNotes(["--issuer", provider.issuer, "--public-url", tunnel.url]);
    tunnel.addUpstream(server.url);

    const url = `${tunnel.url}/mcp`;
    const token = await signIn(url, "clerk");

    for (const era of ["modern", "legacy"]) await addNote(await closeAfterTest(connect(url, { token, era })));

    expect(server.runSql("SELECT owner FROM oriel_ids")).toEqual([{ owner: "clerk" }, { owner: "clerk" }]);
    expect(server.stdout()).toContain(`Its connector URL: ${url}`);
    expect(server.stderr()).not.toContain(token);
  },
);

test("a request with no token is challenged, and the metadata names the issuer and the scopes", async () => {
  const { provider, server } = await startWithIssuer();
  const { status, headers } = await sendRequest(server.url);
  const scopes = ["notes:confirm", "notes:read", "notes:show", "notes:write"];

  expect([status, headers["www-authenticate"]]).toEqual([
    401,
    expect.stringContaining(`scope="${scopes.join(" ")}"`),
  ]);

  const [, metadataUrl] = /resource_metadata="(.+?)"/.exec(headers["www-authenticate"]);
  expect(metadataUrl).toBe(server.url.replace("/mcp", "/.well-known/oauth-protected-resource/mcp"));
  expect(await (await fetch(metadataUrl)).json()).toMatchObject({
    resource: server.url,
    authorization_servers: [provider.issuer],
    scopes_supported: scopes,
  });
});

test("only the issuer's unexpired token for this server is accepted", async () => {
  const { provider, server, signToken, sendWithToken } = await startWithIssuer();
  const unsigned = new UnsecuredJWT({
    iss: provider.issuer,
    aud: server.url,
    sub: "clerk",
    exp: 2 ** 32,
  }).encode();

  expect((await sendWithToken(await signToken())).status).toBe(200);
  expect((await sendWithToken(await signToken({ nbf: Math.floor(Date.now() / 1000) + 30 }))).status).toBe(
    200,
  );

  for (const [invalidToken, message] of [
    [await signToken({ aud: "https://other.example/mcp" }), `not for ${server.url}`],
    [await signToken({ aud: undefined }), "not for"],
    [await signToken({ iss: "https://other.example" }), "iss is wrong"],
    [await signToken({ exp: 1 }), "has expired"],
    [await signToken({ exp: Math.floor(Date.now() / 1000) - 1 }), "has expired"],
    [await signToken({ exp: undefined }), "exp is wrong"],
    [await signToken({ nbf: 2 ** 32 }), "nbf is wrong"],
    [await signToken({ sub: undefined }), "no sub claim"],
    [await signToken({}, { forged: true }), "not a JWT signed by"],
    [unsigned, "not a JWT signed by"],
    ["opaque", "not a JWT signed by"],
  ]) {
    expect(await sendWithToken(invalidToken)).toMatchObject({
      status: 401,
      body: expect.stringContaining(message),
    });
  }
});

test("a token is rejected once it expires, even if it was verified before", async () => {
  const { signToken, sendWithToken } = await startWithIssuer();
  const shortLivedToken = await signToken({ exp: Math.floor(Date.now() / 1000) + 5 });

  expect((await sendWithToken(shortLivedToken)).status).toBe(200);
  await expect.poll(async () => (await sendWithToken(shortLivedToken)).status, { interval: 500 }).toBe(401);
});

test("a rotated key is fetched, the old key is dropped, and a provider outage gives 500, not 401", async () => {
  const { provider, signToken, sendWithToken } = await startWithIssuer();
  const oldToken = await signToken({ sub: "other" });
  expect((await sendWithToken(await signToken())).status).toBe(200);

  await provider.rotateKey();
  const newToken = await signToken();
  await expect.poll(async () => (await sendWithToken(newToken)).status, { interval: 500 }).toBe(200);
  expect((await sendWithToken(oldToken)).status).toBe(401);

  await provider.rotateKey();
  provider.stop();
  const unknownKeyToken = await signToken();
  await expect.poll(async () => (await sendWithToken(unknownKeyToken)).status, { interval: 500 }).toBe(500);
  expect((await sendWithToken(newToken)).status).toBe(200);
});

test("--audience and --user-claim are applied, and an email claim must be verified", async () => {
  const { server, signToken, sendWithToken } = await startWithIssuer([
    "--audience",
    "api://notes",
    "--user-claim",
    "email",
  ]);
  const claims = { aud: "api://notes", email: "clerk@example.com", scope: undefined, scp: ["notes:write"] };

  expect((await sendWithToken(await signToken(claims))).body).toContain("email address is verified");

  await addNote(await server.connect({ token: await signToken({ ...claims, email_verified: true }) }));
  expect(server.runSql("SELECT owner FROM oriel_ids")).toEqual([{ owner: "clerk@example.com" }]);
});

test("each tool requires its scope: in a single call, a batch and a recall, and in both protocol eras", async () => {
  const { server, signToken, sendWithToken } = await startWithIssuer();
  const reader = await signToken({ scope: "notes:read" });

  for (const [message, scope] of [
    [createToolCall("add_note", { text: "x" }), "notes:write"],
    [[createToolCall("add_note", { text: "x" })], "notes:write"],
    [createToolCall("publish", { id: "x" }), "notes:confirm"],
    [createToolCall("ask_to_publish", { id: "x" }), "notes:confirm"],
    [createToolCall("oriel_recall", { tool: "show_note", arguments: { id: "x" } }), "notes:show"],
  ]) {
    const { status, headers } = await sendWithToken(reader, JSON.stringify(message));

    expect(status).toBe(403);
    expect(headers["www-authenticate"]).toMatch(
      new RegExp(`insufficient_scope.*scope="${scope} notes:read"`),
    );
  }

  const modern = await server.connect({ token: reader, era: "modern" });
  await expect(addNote(modern)).rejects.toThrow(/scope/i);
  expect((await callTool(modern, "note_page")).structuredContent.total).toBe(0);
});

test("another user's IDs, uploads, files, results and tickets give the same error as unknown ones", async () => {
  const { server, connectAs } = await startWithIssuer();
  const [clerk, other] = [await connectAs("clerk"), await connectAs("other")];

  const added = await callTool(clerk, "add_note", { text: "Mine" });
  const { id } = added.structuredContent;
  const chunk = { name: "a.bin", size: 1, offset: 0, data: "AA==" };
  const upload = (await callTool(clerk, "oriel_upload", chunk)).structuredContent;
  const { fileId } = (await callTool(clerk, "copy_file", { path: upload.path })).structuredContent;
  const ticket = (await callTool(clerk, "publish", { id }))._meta["oriel/ticket"];

  for (const [name, createArgs, realId] of [
    ["show_note", (id) => ({ id }), id],
    ["copy_file", (id) => ({ path: `${id}/a.bin` }), upload.uploadId],
    ["oriel_upload", (uploadId) => ({ ...chunk, uploadId }), upload.uploadId],
    ["oriel_download", (fileId) => ({ fileId, name: "a.bin", offset: 0 }), fileId],
    ["oriel_recall", (resultId) => ({ tool: "add_note", resultId }), added._meta["oriel/stamp"].resultId],
    ["publish", (ticket) => ({ id, ticket }), ticket],
  ]) {
    const unknownId = realId.replace(/.{8}$/, "00000000");
    const [foreignResult, unknownResult] = [
      await callTool(other, name, createArgs(realId)),
      await callTool(other, name, createArgs(unknownId)),
    ];

    expect([name, foreignResult.isError, getText(foreignResult).replace(realId, unknownId)]).toEqual([
      name,
      true,
      getText(unknownResult),
    ]);
  }

  await callTool(clerk, "publish", { id, ticket });
  expect(server.runSql("SELECT DISTINCT user FROM oriel_audit")).toEqual([{ user: "clerk" }]);
});

test("an app's admit hook can deny a user all of its tools", async () => {
  const outsider = await (await startWithIssuer()).connectAs("outsider");

  for (const name of ["list_files", "oriel_upload", "note_page"]) {
    expect(getText(await callTool(outsider, name))).toBe("These notes are not for you.");
  }
});

test("the rate limit is per user, and counts every request in a batch", async () => {
  const { signToken, sendWithToken } = await startWithIssuer(["--rate-limit", "3"]);
  const [clerk, other] = [await signToken(), await signToken({ sub: "other" })];

  for (let count = 0; count < 3; count++) expect((await sendWithToken(clerk)).status).toBe(200);

  expect(await sendWithToken(clerk)).toMatchObject({
    status: 429,
    headers: { "retry-after": expect.stringMatching(/^\d+$/) },
    body: expect.stringContaining("3 requests a minute"),
  });
  expect((await sendWithToken(other)).status).toBe(200);
  expect(
    (await sendWithToken(other, JSON.stringify(Array(3).fill(createToolCall("note_page", {}))))).status,
  ).toBe(429);
});

test("the storage limit is per user, and data over it is not stored", async () => {
  const { server, connectAs } = await startWithIssuer(["--storage-limit", "1"]);
  const [clerk, other] = [await connectAs("clerk"), await connectAs("other")];
  const chunk = { name: "a.bin", size: 600_000, offset: 0, data: Buffer.alloc(600_000).toString("base64") };

  const { path } = (await callTool(clerk, "oriel_upload", chunk)).structuredContent;
  const quotaError = "This needs 0.6 MB, and you use 0.6 MB of your limit of 1 MB";

  expect(getText(await callTool(clerk, "oriel_upload", chunk))).toContain(quotaError);
  expect(getText(await callTool(clerk, "copy_file", { path }))).toContain(quotaError);
  expect((await callTool(other, "oriel_upload", chunk)).isError).toBeUndefined();
  expect(server.runSql("SELECT user, bytes FROM oriel_charges ORDER BY user")).toEqual([
    { user: "clerk", bytes: 600_000 },
    { user: "other", bytes: 600_000 },
  ]);
});

test("an unusable issuer fails start-up with a specific error", async () => {
  const [provider, stoppedProvider] = [await startProvider(), await startProvider()];
  stoppedProvider.stop();

  for (const [issuer, message] of [
    ["http://login.example", "is not HTTPS"],
    [stoppedProvider.issuer, "cannot be reached"],
    [`${provider.issuer}/tenant`, "has no OAuth metadata"],
    [provider.issuer.replace("127.0.0.1", "localhost"), `calls itself ${provider.issuer}`],
  ]) {
    const { exited } = spawnApp(
      NOTES_MAIN,
      "--port",
      "0",
      "--data",
      createTempDirectory(),
      "--issuer",
      issuer,
    );

    expect(await exited).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  }
});
