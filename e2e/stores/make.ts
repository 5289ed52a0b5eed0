// Archives a small data directory of each built app, for storage/released-stores.test.ts. Run it once per new format:
//   pnpm build && node e2e/stores/make.ts VERSION
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { connect } from "@oriel/host/testing";
import { createIban, createUbl } from "../../apps/invoices/test/documents.ts";

const outputDirectory = path.join(import.meta.dirname, process.argv[2]);
if (existsSync(outputDirectory))
  throw new Error(`${outputDirectory} exists. The fixtures of a released format must not change.`);
mkdirSync(outputDirectory);

async function createArchive(app, seed) {
  const data = mkdtempSync(path.join(tmpdir(), "oriel-"));
  const main = path.join(import.meta.dirname, "../../apps", app, "dist/main.js");
  const client = await connect({
    command: process.execPath,
    args: [main, "--stdio", "--data", data, "--user", "tester"],
  });

  async function callTool(name, args) {
    const result = await client.callTool({ name, arguments: args });
    if (result.isError) throw new Error(result.content[0].text);

    const ticket = result._meta?.["oriel/ticket"];
    return ticket ? (await callTool(name, { ...args, ticket })).outcome : result.structuredContent;
  }

  async function uploadFile(name, text) {
    const bytes = Buffer.from(text);

    return (
      await callTool("oriel_upload", { name, size: bytes.length, offset: 0, data: bytes.toString("base64") })
    ).path;
  }

  writeFileSync(path.join(data, "ids.json"), JSON.stringify(await seed(callTool, uploadFile)));
  await client.close();

  // The disk reserve is 512 KiB of random bytes, which a server creates again.
  const flags = ["--owner=0", "--group=0", "--numeric-owner", "--exclude=reserved-space"];
  execFileSync("tar", ["-czf", path.join(outputDirectory, `${app}.tar.gz`), ...flags, "-C", data, "."]);
  rmSync(data, { recursive: true });
}

await createArchive("invoices", async (callTool, uploadFile) => {
  async function importInvoice(number, price) {
    const path = await uploadFile(`${number}.xml`, createUbl({ number, items: [["Widgets", "1", price]] }));

    return (await callTool("import_invoices", { paths: [path] })).invoices[0].id;
  }

  const [paid, rejected, held] = [
    await importInvoice("K-1", "100.00"),
    await importInvoice("K-2", "200.00"),
    await importInvoice("K-3", "300.00"),
  ];
  const decisions = [
    { id: paid, revision: 1, verdict: "approve" },
    { id: rejected, revision: 1, verdict: "reject", reason: "Never ordered" },
  ];

  await callTool("decide_invoices", { decisions });
  await callTool("comment_on_invoice", { id: held, text: "Ask about the price" });
  await callTool("hold_invoices", { ids: [held], reason: "Waiting for goods" });
  await callTool("trust_accounts", { ids: [paid] });

  const executionDate = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  const payer = { name: "Imaginary Bicycles GmbH", account: createIban(9) };
  const { run } = await callTool("release_run", { ids: [paid], executionDate, payer });

  return { paid, rejected, held, run: run.id };
});

await createArchive("table", async (callTool, uploadFile) => {
  const path = await uploadFile(
    "moons.csv",
    "moon;code;radius;seen\nMimas;007;198,2;17.09.1789\nIo;010;1821,6;08.01.1610\n",
  );

  return { datasetId: (await callTool("show_table", { path })).datasetId };
});

await createArchive("map", async (callTool) => {
  const { mapId } = await callTool("show_map", { places: [{ name: "Camp", lat: 10, lon: 20 }] });
  const coordinates = [
    [170, -10],
    [-170, -12],
  ];
  await callTool("add_layer", {
    mapId,
    geojson: {
      type: "Feature",
      properties: { name: "Route" },
      geometry: { type: "LineString", coordinates },
    },
  });

  return { mapId };
});
