import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { serveKit, TRIP } from "../support/kit.ts";

const ALL_QUIRKS = {
  dropResult: true,
  noViewState: true,
  noToolInfo: true,
  noDownloads: true,
  noModelContext: true,
  underDeclared: true,
  opaqueOrigin: true,
  noFullscreen: true,
  maxHeight: 400,
};

const clickButton = (frame, name) => frame.getByRole("button", { name, exact: true }).click();

describe.each([
  ["a host without quirks", {}],
  ["a dark, narrow host with every quirk", { quirks: ALL_QUIRKS, theme: "dark", width: 360 }],
])("in %s", (_, options) => {
  async function showTool(name, args) {
    const kit = await serveKit();
    const host = await kit.openHost(options);
    const view = await host.call(name, args);

    async function expectNoViolations() {
      expect([await view.axe(), await host.cspViolations(), await host.errors()]).toEqual([[], [], []]);
    }

    return {
      kit,
      host,
      view,
      frame: view.frame,
      expectNoViolations,
      getAnswer: () => kit.getResult("get_answer", { id: view.result.structuredContent.id }),
    };
  }

  test("an approval is confirmed, sends a chat message, and is not offered again after a reload", async () => {
    const { kit, host, view, frame, expectNoViolations } = await showTool("deploy", {
      site: "<b>docs</b>",
      version: 2,
    });

    await frame.getByText("<b>docs</b>").waitFor();
    await expectNoViolations();
    await clickButton(frame, "Deploy");
    await frame.getByText("Approved.").waitFor();

    expect(kit.getDeployLog()).toBe("<b>docs</b> 2\n");
    await expect.poll(host.messages).toEqual([expect.stringContaining(view.result.structuredContent.id)]);

    await view.reload();
    await view.frame.getByText("Approved.").waitFor();
  });

  test("several options are chosen", async () => {
    const { frame, expectNoViolations, getAnswer } = await showTool("choose", {
      question: "Which?",
      options: ["a", "b", "c"],
      multiple: true,
    });

    for (const name of ["c", "a"]) await frame.getByRole("checkbox", { name }).check();
    await expectNoViolations();
    await clickButton(frame, "Submit");
    await frame.getByText("You chose: a, c.").waitFor();

    expect((await getAnswer()).value).toEqual(["a", "c"]);
  });

  test("a form is prefilled, shows validation errors at their fields, and sends typed values", async () => {
    const values = { ...TRIP, cabin: "cargo", returns: "2027-02-01", stops: [{ city: "Oslo" }] };
    const { frame, expectNoViolations, getAnswer } = await showTool("book_trip", { values });
    const getFocusedLabel = () => frame.evaluate(() => document.activeElement.labels?.[0].textContent.trim());

    await clickButton(frame, "Submit");
    await frame.getByText("Not sent: 2 to correct.").waitFor();
    expect(await getFocusedLabel()).toBe("Cabin");
    await expectNoViolations();

    await frame.getByLabel("Cabin").selectOption("business");
    await frame.getByLabel("Budget").fill("99.5");
    await frame.getByLabel("Budget").press("Enter");
    await frame.getByText("Come back after you leave.").waitFor();

    await frame.getByLabel("Returns").fill("");
    await frame.getByLabel("Insured").check();
    await frame.getByLabel("dinner").check();
    await clickButton(frame, "Add Billing");
    await frame.getByLabel("Company").fill("Example Ltd");
    await clickButton(frame, "Add to Stops");
    await frame.getByLabel("City").last().fill("Bergen");
    await frame.getByLabel("Budget").last().fill("5");
    await clickButton(frame, "Remove Stops 1");
    await clickButton(frame, "Submit");
    await frame.getByText("The form was sent.").waitFor();

    expect((await getAnswer()).value).toEqual({
      ...TRIP,
      returns: null,
      cabin: "business",
      insured: true,
      meals: ["dinner"],
      stops: [{ city: "Bergen", budget: 5 }],
      billing: { company: "Example Ltd" },
    });
  });

  test("files are added and removed", async () => {
    const { kit, frame, expectNoViolations } = await showTool("add_files", {});
    const files = ["a.txt", "b.csv"].map((name) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(name),
    }));

    await frame.locator("input[type=file]").setInputFiles(files);
    await frame.getByText("a.txt").waitFor();
    await expectNoViolations();
    await clickButton(frame, "Remove a.txt");

    await expect.poll(() => kit.getResult("list_uploads")).toMatchObject({ files: [{ name: "b.csv" }] });
  });

  test("a table is scrolled to its end, sorted and searched", async () => {
    const { frame, expectNoViolations } = await showTool("orders", {});

    await frame.getByRole("gridcell", { name: "A-1", exact: true }).click();
    await expectNoViolations();
    await frame.getByRole("grid").press("Control+End");
    await frame.getByRole("gridcell", { name: "A-50000" }).waitFor();

    await frame.getByRole("searchbox").fill("malaga a-1999");
    await frame.getByText("3 of 50,000 rows").waitFor();

    for (let clicks = 0; clicks < 2; clicks++)
      await frame.getByRole("columnheader", { name: "order" }).getByText("order").first().click();
    await expect.poll(() => frame.getByRole("gridcell").first().innerText()).toBe("A-19997");
  });

  test("a chart of several series has a legend, and announces every series at a point", async () => {
    const { frame, expectNoViolations } = await showTool("sales", {});
    const plot = frame.getByRole("slider", { name: "Sales" });

    for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await plot.press(key);

    expect(await plot.getAttribute("aria-valuetext")).toBe("Apr: Tea 58, Coffee 43, Cocoa no value");
    expect(await frame.getByRole("list", { name: "Legend" }).innerText()).toBe("Tea\nCoffee\nCocoa");

    // January's Coffee bar (55) is stacked on its Tea bar (40).
    const bars = plot.locator("> svg rect");
    const [tea, coffee] = [await bars.nth(0).boundingBox(), await bars.nth(6).boundingBox()];

    expect(await bars.count()).toBe(17);
    expect(coffee.y + coffee.height).toBeCloseTo(tea.y, 1);
    expect(coffee.height / tea.height).toBeCloseTo(55 / 40);
    await expectNoViolations();
  });

  test("a chart refreshes only while it is visible", async () => {
    const { host, frame, expectNoViolations } = await showTool("load", {});
    const countRefreshes = async () =>
      (await host.toolCalls()).filter(({ name }) => name === "load_points").length;
    const setDisplay = (value) =>
      host.page.locator("iframe").evaluate((frame, value) => (frame.style.display = value), value);

    await expect.poll(countRefreshes).toBeGreaterThan(1);
    await frame.getByRole("button", { name: /north [3-9]0|north \d\d0/ }).waitFor();
    await expectNoViolations();

    await setDisplay("none");
    await setTimeout(2000);
    const whileHidden = await countRefreshes();
    await setTimeout(2500);
    expect(await countRefreshes()).toBe(whileHidden);

    await setDisplay("");
    await expect.poll(countRefreshes).toBeGreaterThan(whileHidden);
  });
});

test("radar, radial and scatter charts draw to scale, and format values in the host's locale", async () => {
  const host = await (await serveKit()).openHost({ theme: "dark", width: 360, locale: "de-DE" });
  const views = [];

  async function showTool(name) {
    views.push(await host.call(name, {}));
    return views.at(-1).frame;
  }

  const radar = (await showTool("taste")).getByRole("slider", { name: "Taste" });
  const [, top] = /^M0[ ,](-[\d.]+)/.exec(await radar.locator(".outline").first().getAttribute("d"));

  // Assam's Aroma is 7 of 10, on the axis that points up.
  expect(top / (await radar.locator("line").first().getAttribute("y2"))).toBeCloseTo(0.7);
  await radar.press("End");
  expect(await radar.getAttribute("aria-valuetext")).toBe("Freshness: Assam 2, Sencha 9");

  const radial = await showTool("goals");

  /** Returns the angle, clockwise from the top, at which the outer arc of the path at `index` ends. */
  async function getEndAngle(index) {
    const pathData = await radial.locator("[role=group] > svg > path").nth(index).getAttribute("d");
    const [, x, y] = /,([-\d.]+),([-\d.]+)L/.exec(pathData);

    return Math.PI - Math.atan2(x, y);
  }

  expect(await radial.getByRole("row").first().innerText()).toMatch(/Tea\s+90\s+75,0\s%/);
  expect((await getEndAngle(1)) / (await getEndAngle(0))).toBeCloseTo(90 / 120);

  const scatter = (await showTool("shops")).getByRole("slider", { name: "Shops" });

  await scatter.locator(".dot").last().click();
  expect(await scatter.getAttribute("aria-valuetext")).toBe(
    "Shop 6, Street, Visitors 2.550, Sales 69, Staff 6",
  );

  for (const view of views) expect(await view.axe()).toEqual([]);
  expect(await host.errors()).toEqual([]);
});

test("a page of plain HTML is bundled, and gets its result", async () => {
  const host = await (await serveKit()).openHost();
  const { frame } = await host.call("show_plain");

  await frame.getByText("From the server").waitFor();
  expect(await host.requests()).toEqual([]);
});

test("a form shows all of a long text, and keeps what was typed through a reload", async () => {
  const host = await (await serveKit()).openHost({ width: 360 });
  const view = await host.call("book_trip", { values: { traveller: `A\n${"long name ".repeat(30)}` } });
  const getOverflow = (box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth;

  expect(await view.frame.getByLabel("Traveller").evaluate(getOverflow)).toBeLessThan(2);

  await view.frame.getByLabel("Remarks").fill("A window seat");
  await expect.poll(async () => JSON.stringify(await host.rpcLog())).toContain("A window seat");
  await view.reload();

  expect(await view.frame.getByLabel("Remarks").inputValue()).toBe("A window seat");
});

test("a plain HTML view accepts a subset of the style variables", async () => {
  const host = await (await serveKit()).openHost();
  const { frame } = await host.call("show_plain");

  await frame.locator("#message:not(:empty)").waitFor();
  await host.set({ styles: { variables: { "--font-sans": "Chat" } } });

  await expect
    .poll(() => frame.evaluate(() => document.documentElement.style.getPropertyValue("--font-sans")))
    .toBe("Chat");
});
