import { expect, test } from "vitest";
import { KIT_MAIN, serveKit, TRIP } from "../support/kit.ts";
import { createPasskeyUser } from "../support/passkey-user.ts";
import { callTool, callAndConfirm, getText } from "../support/servers.ts";

const SITE = { site: "docs", version: 2 };

const confirmDeploy = (client, id) => callAndConfirm(client, "deploy_confirm", { id });

test("an approval runs once, after the gate, and its answer survives a restart", async () => {
  const kit = await serveKit();
  const { id } = await kit.getResult("deploy", SITE);

  expect(getText(await callTool(kit.client, "deploy", { ...SITE, confirm: "Cancel" }))).toContain(
    'Unknown key "confirm"',
  );
  expect((await kit.getResult("deploy_confirm", { id })).summary).toEqual({
    title: "Deploy?",
    confirm: "Deploy",
    facts: [
      { label: "Site", value: "docs" },
      { label: "Version", value: "2" },
    ],
  });
  expect(kit.getDeployLog()).toBe("");

  await confirmDeploy(kit.client, id);
  expect(getText(await confirmDeploy(kit.client, id))).toBe("This was already answered.");
  await kit.stop("SIGKILL");

  const restarted = await serveKit(kit.data);
  expect(getText(await callTool(restarted.client, "get_answer", { id }))).toBe(
    `The person approved ${id}.\nIts action gave: {"live":"docs 2"}`,
  );
  expect(kit.getDeployLog()).toBe("docs 2\n");
});

test("a declined approval cannot run, another tool's ID is rejected, and a failure is recorded", async () => {
  const kit = await serveKit();
  const [declined, failing] = [
    await kit.getResult("deploy", SITE),
    await kit.getResult("deploy", { ...SITE, site: "closed" }),
  ];
  const other = await kit.getResult("book_trip", { values: TRIP });

  await kit.getResult("deploy_decline", { id: declined.id });
  for (const { id } of [declined, other]) expect((await confirmDeploy(kit.client, id)).isError).toBe(true);
  expect(kit.getDeployLog()).toBe("");

  await confirmDeploy(kit.client, failing.id);
  expect(await kit.getResult("get_answer", { id: failing.id })).toMatchObject({
    state: "failed",
    problem: "That site is closed.",
  });
});

test("without views, an approval uses elicitation, or else the passkey page", async () => {
  const kit = await serveKit();
  const responses = [{ action: "decline" }, { action: "accept", content: { confirm: true } }];
  const elicitingClient = await kit.connect({ ui: false, prompts: () => responses.shift() });

  expect(getText(await callTool(elicitingClient, "deploy", SITE))).toContain("did not confirm");
  expect(getText(await callTool(elicitingClient, "deploy", SITE))).toContain(
    'Its action gave: {"live":"docs 2"}',
  );

  const [textClient, user] = [await kit.connect({ ui: false }), await createPasskeyUser()];
  const next = { site: "blog", version: 3, ticket: "OPS-7", confirmationId: "" };
  const { url, confirmationId } = (await callTool(textClient, "deploy", next)).structuredContent;

  await user.enroll(KIT_MAIN, "--data", kit.data);
  await user.confirm(url);

  expect(getText(await callTool(textClient, "deploy", { ...next, confirmationId }))).toContain("blog 3");
  expect(kit.getDeployLog()).toBe("docs 2\nblog 3\n");
});

test("a choice accepts only its own options, up to the allowed count, and only once", async () => {
  const kit = await serveKit();
  const result = await callTool(kit.client, "choose", { question: "Tea?", options: ["yes", "no"] });
  const { id } = result.structuredContent;
  const submitChoice = (...chosen) => callTool(kit.client, "choose_submit", { id, chosen });

  expect(getText(result)).toContain('1. "yes"\n2. "no"');
  for (const invalid of [[], ["maybe"], ["yes", "no"], ["yes", "yes"]])
    expect((await submitChoice(...invalid)).isError).toBe(true);

  expect((await submitChoice("no")).structuredContent).toMatchObject({
    state: "done",
    value: "no",
    by: "app",
  });
  expect(getText(await submitChoice("yes"))).toBe("This was already answered.");
});

test("without views the model relays a choice, and no answer is attributed to the person", async () => {
  const kit = await serveKit();
  const textClient = await kit.connect({ ui: false });
  const tea = { question: "Tea?", options: ["yes", "no"] };
  const result = await callTool(textClient, "choose", tea);

  expect(getText(result)).toContain("repeat this call with their answer as `chosen`");
  expect((await callTool(textClient, "choose", { ...tea, chosen: ["maybe"] })).isError).toBe(true);
  expect((await kit.getResult("choose", { ...tea, chosen: ["no"] })).state).toBe("waiting");

  for (const [name, args, by] of [
    ["choose", { ...tea, chosen: ["no"] }, "model"],
    ["choose_submit", { id: result.structuredContent.id, chosen: ["no"] }, "app"],
  ]) {
    expect((await callTool(textClient, name, args)).structuredContent).toMatchObject({ value: "no", by });
  }
});

test("a form is validated on the server, and the model can submit it only in a host without views", async () => {
  const kit = await serveKit();
  const { id, state } = await kit.getResult("book_trip", { values: TRIP, submit: true });
  const invalid = { ...TRIP, traveller: undefined, nights: 0, stops: [{ city: "Oslo", budget: 0 }] };

  expect(state).toBe("waiting");
  expect((await kit.getResult("book_trip_submit", { id, values: invalid })).faults).toEqual([
    { path: "traveller", message: "Fill this in." },
    { path: "nights", message: "Enter at least 1." },
    { path: "stops.0.budget", message: "Enter more than 0." },
  ]);

  const long = { ...TRIP, traveller: "x".repeat(9000) };
  expect(getText(await callTool(kit.client, "book_trip_submit", { id, values: long }))).toContain(
    "the limit is 9,000",
  );

  const textClient = await kit.connect({ ui: false });
  const submitForm = (args) => callTool(textClient, "book_trip", args).then(getText);

  expect(await submitForm({})).toContain("Ask the person for: traveller, email (optional), leaves");
  expect(await submitForm({ values: invalid, submit: true })).toContain("nights: Enter at least 1.");
  expect(await submitForm({ values: TRIP, submit: true })).toMatch(
    /^The model answered.*"returns":null.*B-1/s,
  );
});

test("uploads are stored, listed, read in chunks and removed, and other files are rejected", async () => {
  const kit = await serveKit();
  const text = `"é\n😀`.repeat(4000);

  async function uploadFile(name, bytes) {
    const { path } = await kit.getResult("oriel_upload", {
      name,
      size: bytes.length,
      offset: 0,
      data: bytes.toString("base64"),
    });

    return callTool(kit.client, "add_files_keep", { path });
  }

  const { id } = (await uploadFile("a.TXT", Buffer.from(text))).structuredContent;
  const latin = { id: (await uploadFile("b.csv", Buffer.from("é", "latin1"))).structuredContent.id };
  expect(getText(await uploadFile("c.exe", Buffer.from("x")))).toContain("This takes .txt, .csv files");
  expect((await callTool(kit.client, "add_files_keep", { path: KIT_MAIN })).isError).toBe(true);

  let readText = "";
  for (let offset = 0; offset !== null;) {
    const chunk = await kit.getResult("read_upload", { id, offset });
    [readText, offset] = [readText + chunk.text, chunk.nextOffset];
  }

  expect(readText).toBe(text);
  expect(getText(await callTool(kit.client, "read_upload", latin))).toContain("Set `encoding`");
  expect((await kit.getResult("read_upload", { ...latin, encoding: "windows-1252" })).text).toBe("é");

  await kit.getResult("add_files_remove", { id });
  expect(await kit.getResult("list_uploads")).toMatchObject({
    total: 1,
    files: [{ name: "b.csv", bytes: 1 }],
  });
});

test("a table gives the model its first rows, and the view the rest from any process", async () => {
  const [kit, other] = [await serveKit(), await serveKit()];
  const result = await callTool(kit.client, "orders", {});
  const { at, columns, rowCount } = result.structuredContent;
  const query = { arguments: {}, at, search: "LODZ", sort: { column: "order", descending: true }, limit: 1 };

  expect(getText(result)).toMatch(
    /^Orders: 50000 rows.*\n\["order","city","placed","total"\]\n\["A-1","Łódź"/,
  );
  expect([rowCount, ...columns.map(({ type }) => type)]).toEqual([50_000, "text", "text", "date", "number"]);
  expect(await other.getResult("orders_rows", query)).toMatchObject({
    total: 16_667,
    rows: [{ number: 49_999 }],
  });
  expect(getText(await callTool(kit.client, "orders", { count: 500_001 }))).toContain(
    "limit of 2,000,000 cells",
  );
});
