import { connect, openHost, startServer } from "@oriel/host/testing";
import { expect, test } from "vitest";
import { createNumberedCsv } from "../../../test/app.ts";
import { useTableView } from "../../../test/view.ts";

const harness = useTableView();

async function show(tool, args) {
  harness.host = await openHost(harness.app.server.url);
  const view = await harness.host.call(tool, args);

  return {
    ...view,
    click: (name) => view.frame.getByRole("button", { name }).click(),
    expectCell: (name) => view.frame.getByRole("gridcell", { name, exact: true }).waitFor(),
  };
}

test("the user picks the encoding, resolves an ambiguity and overrides an option, and the model sees the result", async () => {
  const csv = "Ort;Tag;Menge\nKöln;03/04/2026;1,234\nBonn;05/06/2026;2,500\nQuelle: erfunden\n";
  const view = await show("show_table", {
    path: await harness.app.write("alt.csv", Buffer.from(csv, "latin1")),
  });

  await view.frame.getByText("not valid UTF-8").waitFor();
  expect(await view.axe()).toEqual([]);
  await view.click("Read again");
  await view.expectCell("Köln");

  await view.click("2 unclear");
  await view.click("Day first");
  await view.click("1 unclear");
  await view.frame.getByText("Change how it is read").click();
  expect(await view.axe()).toEqual([]);

  await view.frame.getByLabel("Footer rows").fill("0");
  await view.frame.getByRole("combobox", { name: "Read as" }).selectOption("decimal-comma");
  await view.click("Read again");
  await view.expectCell("Quelle: erfunden");

  await expect
    .poll(async () => (await harness.app.call("get_table_view")).text)
    .toContain('["Köln","2026-04-03",1.234]');
});

test("a dropped file opens, and its selected sheet survives a reload", async () => {
  const view = await show("request_table_file", {});
  const json = '{"keepers":[{"who":"Ada"}],"beasts":[{"kind":"yak"},{"kind":"emu"}]}';

  await view.frame.getByText("Drop a CSV").waitFor();
  expect(await view.axe()).toEqual([]);
  await view.frame
    .locator("input[type=file]")
    .setInputFiles({ name: "zoo.json", mimeType: "application/json", buffer: Buffer.from(json) });
  await view.expectCell("emu");

  await view.frame.getByLabel("Sheet").selectOption("keepers");
  await view.expectCell("Ada");
  await expect.poll(async () => (await harness.app.call("get_table_view")).text).toContain("Ada");

  await view.reload();
  await view.expectCell("Ada");
  expect((await harness.app.call("list_tables")).tables[0]).toMatchObject({
    name: "zoo.json",
    sheet: "keepers",
  });
});

test("a rejected parse option leaves the table on screen", async () => {
  const view = await show("show_table", { path: await harness.app.write("short.csv", "a,b\nx,2\n") });

  await view.click("Notes");
  await view.frame.getByText("Change how it is read").click();
  await view.frame.getByLabel("Header row").fill("9");
  await view.click("Read again");

  expect(await view.frame.getByRole("alert").innerText()).toContain(
    "Header row is 9, but the file ends at row 2",
  );
  await view.expectCell("x");
});

test("a loading table shows its first rows and progress, and then the grid", async () => {
  const path = await harness.app.write("large.csv", createNumberedCsv(400_000));
  harness.host = await openHost(harness.app.server.url);

  const importingServer = await startServer(harness.app.main, harness.app.args);
  const client = await connect(importingServer.url);
  const importing = client.callTool({ name: "show_table", arguments: { path } });

  // Suspend the importing server, so that the other server always finds the table loading.
  const findListed = async () =>
    (await harness.app.call("list_tables")).tables.find(({ name }) => name === path);
  await expect.poll(async () => (await findListed())?.columnCount, { interval: 10, timeout: 50_000 }).toBe(2);
  harness.app.suspend(importingServer);

  const { frame, axe } = await harness.host.call("show_table", { datasetId: (await findListed()).datasetId });
  await frame.getByRole("cell", { name: "item 1", exact: true }).waitFor();
  await frame.getByRole("progressbar").waitFor();
  process.kill(importingServer.pid, "SIGCONT");

  await frame.getByRole("gridcell", { name: "item 1", exact: true }).waitFor({ timeout: 100_000 });
  expect(await axe()).toEqual([]);

  await importing;
  await client.close();
  await importingServer.stop();
}, 180_000);
