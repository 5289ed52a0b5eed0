import path from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { createWideCsv } from "../../test/app.ts";
import { useTableView } from "../../test/view.ts";

const harness = useTableView();

const ROW_COUNT = 10_000_000;

/** Creates a dataset whose row N has the value N. SQLite fills it several times faster than an import would. */
async function createSequenceDataset(rowCount) {
  const { datasetId } = await harness.app.open({ rows: [{ n: 1 }] });
  const dataDirectory = path.join(harness.app.files, "../data/table");

  const cells = new Sqlite(path.join(dataDirectory, `datasets/${datasetId}.sqlite`));
  cells.pragma("synchronous = OFF");
  for (let rows = 1; rows < rowCount; rows *= 2) {
    cells.exec(`INSERT INTO cells SELECT c0 + ${rows} FROM cells WHERE rowid <= ${rowCount - rows}`);
  }
  cells.close();

  const catalog = new Sqlite(path.join(dataDirectory, "store.sqlite"), { fileMustExist: true });
  catalog.prepare("UPDATE datasets SET row_count = ? WHERE id = ?").run(rowCount, datasetId);
  catalog.close();

  return datasetId;
}

/** Pastes into a textarea in the host page, because the Clipboard API needs a permission. */
async function readClipboard() {
  const { page } = harness.host;
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("Control+V");

  const textarea = page.locator("textarea");
  const text = await textarea.inputValue();
  await textarea.evaluate((element) => element.remove());

  return text;
}

test("row ten million is reached by scrollbar, wheel, touch and keyboard, with few rendered rows and few calls", async () => {
  const view = await harness.show({ datasetId: await createSequenceDataset(ROW_COUNT) });
  const { page } = harness.host;
  const scrollTo = (fraction) =>
    view.grid.evaluate((grid, to) => (grid.scrollTop = grid.scrollHeight * to), fraction);

  async function expectEnd() {
    await view.expectCell(ROW_COUNT - 1, 0, String(ROW_COUNT));

    await expect
      .poll(async () => {
        const [cell, grid] = [await view.cell(ROW_COUNT - 1, 0).boundingBox(), await view.grid.boundingBox()];
        return grid.y + grid.height - (cell.y + cell.height);
      })
      .toBeGreaterThanOrEqual(0);
    expect(await view.frame.locator("*").count()).toBeLessThan(200);
  }

  await view.expectCell(0, 0, "1");
  await scrollTo(1);
  await expectEnd();

  await scrollTo(0.5);
  await expect.poll(view.getFirstRow).toBeLessThan(5_010_000);
  const middle = await view.getFirstRow();
  expect(middle).toBeGreaterThan(4_990_000);

  await view.grid.hover();
  await page.mouse.wheel(0, 64);
  await expect.poll(view.getFirstRow).toBe(middle + 2);

  const { x, y } = await view.cell(middle + 8, 0).boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y - 96 });
  await expect.poll(view.getFirstRow).toBe(middle + 5);
  await touch("touchCancel");

  await view.cell(middle + 7, 0).click();
  await view.press(...Array(15).fill("ArrowDown"));
  await view.expectCell(middle + 22, 0, String(middle + 23));
  expect(await view.grid.getAttribute("aria-activedescendant")).toBe(
    await view.cell(middle + 22, 0).getAttribute("id"),
  );

  await view.press("Control+End");
  await expectEnd();

  await view.frame.getByLabel("Go to row").fill("9,999,960");
  await view.press("Enter");
  await expect.poll(view.getFirstRow).toBe(9_999_960);
  await view.grid.hover();
  await page.mouse.wheel(0, 2000);
  await expectEnd();
  expect((await harness.host.toolCalls()).filter(({ name }) => name === "table_rows").length).toBeLessThan(
    12,
  );

  await view.expectModelContext(`to ${ROW_COUNT} of those are on screen`);
  await view.reload();
  await view.expectCell(ROW_COUNT - 1, 0, String(ROW_COUNT));
});

test("a thousand columns are virtualized, and their width, pinning and visibility survive a reload", async () => {
  const csv = createWideCsv(1000, 30, (row, index) => `r${row}c${index}`);
  const { datasetId } = await harness.app.open({ path: await harness.app.write("wide.csv", csv) });
  const view = await harness.show({ datasetId });
  const { mouse } = harness.host.page;
  const getHeaderBox = (column) => view.cell(-1, column).boundingBox();

  await view.expectCell(0, 1, "r0c1");
  const before = await getHeaderBox(1);
  await mouse.move(before.x + before.width - 2, before.y + 10);
  await mouse.down();
  await mouse.move(before.x + before.width + 58, before.y + 10, { steps: 3 });
  await mouse.up();
  await view.press("Alt+ArrowLeft");
  await expect.poll(async () => (await getHeaderBox(1)).width).toBe(before.width + 60 - 16);

  await view.button("Columns").click();
  await view.frame.getByRole("checkbox", { name: "field 0", exact: true }).uncheck();
  await view.frame.getByLabel("Find a column").fill("FIELD 500");
  await view.button("Pin field 500").click();
  expect(await view.axe()).toEqual([]);
  await view.expectModelContext('Hidden columns: "field 0". Pinned columns: "field 500".');

  await view.reload();
  await view.expectCell(0, 1, "r0c1");
  expect((await getHeaderBox(1)).width).toBe(before.width + 44);

  const pinned = await getHeaderBox(0);
  await view.grid.press("Control+End");
  await view.expectCell(29, 998, "r29c999");
  await view.expectCell(29, 0, "r29c500");
  expect((await getHeaderBox(0)).x).toBe(pinned.x);
  expect(await view.frame.getByRole("gridcell").count()).toBeLessThan(250);
});

test("a range is selected by mouse or keyboard, summed, copied in full and reported to the model", async () => {
  const essay = `${"long ".repeat(200)}end`;
  const names = ["=cmd()", "two\nlines", essay];
  const rows = Array.from({ length: 250 }, (_, index) => ({
    name: names[index] ?? `n${index}`,
    sum: index + 0.5,
  }));
  const view = await harness.show({ rows }, { locale: "de-DE" });
  const readFooter = () => view.frame.locator("footer p").innerText();

  await view.expectCell(1, 1, "1,5");
  await view.cell(0, 0).dragTo(view.cell(1, 1));
  await expect.poll(readFooter).toBe("Sum 2,0 · Mean 1,0 · 4 cells");

  await view.press("Control+C");
  await expect.poll(readFooter).toBe("Copied");
  expect(await readClipboard()).toBe('\'=cmd()\t0,5\n"two\nlines"\t1,5');

  await view.grid.press("Shift+ArrowDown");
  await view.expectModelContext('rows 1 to 3 of those, in the columns from "name" to "sum"');
  expect((await harness.app.call("get_table_view")).screen).toContain("rows 1 to 3 of those");

  await view.reload();
  await expect.poll(() => view.frame.locator("[aria-selected=true]").count()).toBe(6);

  await view.grid.press("Control+A");
  await view.button("Copy").click();
  await expect.poll(readFooter).toBe("Copied");

  const fullText = await readClipboard();
  expect(fullText).toMatch(/^name\tsum\n[^]*\nn249\t249,5$/);
  expect(fullText).toContain(essay);
});

test("a sorted column's name is not truncated by its arrow", async () => {
  // Wider than the frame, so that no column gets extra width.
  const rows = [{ Waybill: "a", One: "x".repeat(80), Two: "y".repeat(80) }];
  const view = await harness.show({ rows, sort: [{ column: "Waybill" }] }, { width: 360 });
  const name = view.frame.getByRole("columnheader").getByText("Waybill");

  expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
