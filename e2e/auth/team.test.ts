import { writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { createIban, createUbl } from "../../apps/invoices/test/documents.ts";
import { createPasskeyUser } from "../support/passkey-user.ts";
import { signIn, startProvider } from "../support/oidc-provider.ts";
import {
  callTool,
  callAndConfirm,
  getMainPath,
  serveApp,
  createTempDirectory,
  getText,
} from "../support/servers.ts";

const INVOICES_MAIN = getMainPath("apps/invoices");

const POLICY = {
  members: ["clerk"],
  steps: [
    { name: "Manager", approvers: ["manager"] },
    { name: "Finance", approvers: ["treasurer"] },
  ],
};

/** Starts the invoice app with sign-in and `policy`, and imports one invoice as the user "clerk". */
async function startInvoiceServer(policy) {
  const [provider, data, inputDirectory] = [
    await startProvider(),
    createTempDirectory(),
    createTempDirectory(),
  ];
  const policyFile = path.join(data, "policy.json");
  const setPolicy = (next) => writeFileSync(policyFile, JSON.stringify(next));

  setPolicy(policy);
  writeFileSync(
    path.join(inputDirectory, "a.xml"),
    createUbl({ number: "T-1", items: [["Widgets", "1", "1000.00"]] }),
  );

  const flags = ["--dir", inputDirectory, "--issuer", provider.issuer, "--policy", policyFile];
  const server = await serveApp(INVOICES_MAIN, flags, data);

  const connectAs = async (user, options) =>
    server.connect({ token: await signIn(server.url, user), ...options });
  const imported = await callTool(await connectAs("clerk"), "import_invoices", { paths: ["a.xml"] });

  return { server, data, connectAs, setPolicy, id: imported.structuredContent.invoices[0].id };
}

const createApprovalArgs = (id) => ({ decisions: [{ id, revision: 1, verdict: "approve" }] });

function createRunArgs(id) {
  const executionDate = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);

  return {
    ids: [id],
    executionDate,
    payer: { name: "Imaginary Bicycles GmbH", account: createIban(9) },
  };
}

test("two people approve, one in the view and one by passkey, and releasing the payment needs a passkey", async () => {
  const { server, data, connectAs, id } = await startInvoiceServer(POLICY);

  const host = await server.openHost({ token: await signIn(server.url, "manager") });
  const { frame } = await host.call("review_invoices");
  await frame.getByRole("checkbox", { name: /All clean/ }).check();
  await frame.getByRole("button", { name: "Approve 1" }).click();
  await frame.getByRole("button", { name: "Approve 1 invoice" }).click();
  await frame.getByRole("dialog").waitFor({ state: "detached" });

  const [treasurer, device] = [await connectAs("treasurer", { ui: false }), await createPasskeyUser()];
  const getStatus = async () => (await callTool(treasurer, "get_invoice", { id })).structuredContent.status;
  await device.enroll(INVOICES_MAIN, "--data", data, "--user", "treasurer");

  const { url } = (await callTool(treasurer, "request_decision", createApprovalArgs(id))).structuredContent;
  expect(await getStatus()).toBe("pending");
  await device.confirm(url);
  expect(await device.page.locator("main").innerText()).toContain("T-1");
  expect(await getStatus()).toBe("approved");

  // A client that declares view support can confirm like a view, but cannot satisfy a passkey requirement.
  const rawClient = await connectAs("treasurer");
  await callAndConfirm(rawClient, "trust_accounts", { ids: [id] });

  const runArgs = createRunArgs(id);
  const proposal = await callTool(rawClient, "release_run", runArgs);
  const pollRelease = () =>
    callTool(rawClient, "release_run", { ...runArgs, ticket: proposal.structuredContent.confirmationId });

  expect(proposal._meta?.["oriel/ticket"]).toBeUndefined();
  expect((await pollRelease()).structuredContent.state).toBe("waiting");
  await device.confirm(proposal.structuredContent.url);

  const saved = await callTool(rawClient, "save_file", {
    id: (await pollRelease()).structuredContent.outcome.run.id,
  });
  expect(getText(saved)).toContain(saved.structuredContent.url);
  expect(await (await fetch(saved.structuredContent.url)).text()).toContain("pain.001.001.09");

  const store = new Sqlite(path.join(data, "invoices/store.sqlite"));
  const trail = store
    .prepare("SELECT action, user, channel FROM oriel_audit WHERE subject = ?")
    .raw()
    .all(id);
  store.close();

  expect(trail.map((entry) => entry.join(" "))).toEqual(
    expect.arrayContaining([
      "step_approved manager view",
      "approved treasurer page",
      "added_to_run treasurer page",
    ]),
  );
  expect(server.stderr()).not.toMatch(/T-1|Widgets|Imaginary/);
}, 120_000);

test("only users named in the policy are admitted, and nobody while the policy file is invalid", async () => {
  const { connectAs, id, setPolicy, server } = await startInvoiceServer(POLICY);
  const [nonMember, clerk] = [await connectAs("stranger"), await connectAs("clerk")];

  for (const { name } of (await nonMember.listTools()).tools) {
    expect(getText(await callTool(nonMember, name, { id }))).toContain(
      'signed in as "stranger", whom the approval policy',
    );
  }
  expect((await callTool(clerk, "get_invoice", { id })).structuredContent.number).toBe("T-1");

  setPolicy({ ...POLICY, member: [] });
  expect(getText(await callTool(clerk, "get_invoice", { id }))).toContain(
    "until its policy file is corrected",
  );
  expect(server.stderr()).toContain("policy_invalid");
});

test("a policy can require a passkey from an amount and for accounts, and waive it for payments", async () => {
  const members = ["clerk"];
  const { connectAs, id, setPolicy } = await startInvoiceServer({ members });
  const clerk = await connectAs("clerk");

  async function getStateUnderPolicy(passkey, name, args) {
    setPolicy({ members, passkey });

    return (await callTool(clerk, name, args)).structuredContent.state;
  }

  const rejection = { decisions: [{ id, revision: 1, verdict: "reject", reason: "No" }] };
  const { gross } = (await callTool(clerk, "get_invoice", { id })).structuredContent;

  expect(
    await getStateUnderPolicy({ approveFrom: { EUR: gross } }, "decide_invoices", createApprovalArgs(id)),
  ).toBe("page");
  expect(
    await getStateUnderPolicy({ approveFrom: { GBP: "99999" } }, "decide_invoices", createApprovalArgs(id)),
  ).toBe("page");
  expect(await getStateUnderPolicy({ approveFrom: { EUR: gross } }, "decide_invoices", rejection)).toBe(
    "confirm",
  );
  expect(
    await getStateUnderPolicy(
      { approveFrom: { EUR: `${gross}1` } },
      "decide_invoices",
      createApprovalArgs(id),
    ),
  ).toBe("confirm");
  await callAndConfirm(clerk, "decide_invoices", createApprovalArgs(id));

  expect(await getStateUnderPolicy({ trust: true }, "trust_accounts", { ids: [id] })).toBe("page");
  expect(await getStateUnderPolicy({}, "trust_accounts", { ids: [id] })).toBe("confirm");
  await callAndConfirm(clerk, "trust_accounts", { ids: [id] });

  const runArgs = createRunArgs(id);
  expect(await getStateUnderPolicy({}, "release_run", runArgs)).toBe("page");
  expect(await getStateUnderPolicy({ release: false }, "release_run", runArgs)).toBe("confirm");
});
