import { startServer } from "@oriel/host/testing";
import { expect, onTestFinished, test } from "vitest";
import { environment, getButton, showMap } from "../../test/browser.ts";
import { collection, feature, point, ring } from "../../test/features.ts";
import { createDbf, createPointShape, createShp } from "../../test/formats.ts";
import { countPixels, getAccentColor, getColorAt, LAND, waitForRender, WATER } from "../../test/pixels.ts";
import { MAIN } from "../../test/server.ts";
import { startServices } from "../../test/services.ts";

const [PALEST, DARKEST] = [
  [199, 233, 180],
  [37, 52, 148],
];

const BUOY = { places: [{ name: "Buoy", lat: 30, lon: -40 }] };

/** Areas are drawn over the land at 90% opacity. */
const blendWithLand = (color) => color.map((channel, index) => 0.9 * channel + 0.1 * LAND.light[index]);

const callAsModel = environment.server.callTool;

test("countries are shaded as the legend says, and a small one stays visible", async () => {
  const rows = Object.entries({ Brazil: 10, India: 50, Singapore: 900 }).map(([country, revenue]) => ({
    country,
    revenue,
  }));
  const { frame, axe } = await showMap({ rows, locationColumn: "country", valueColumn: "revenue" });

  expect(await frame.getByRole("group", { name: /^Colour by/ }).innerText()).toMatch(/10\s+50\s+900/);
  expect(await getButton(frame, "Singapore").innerText()).toContain("900");
  expect(await countPixels(frame, blendWithLand(PALEST))).toBeGreaterThan(1000);
  expect(await countPixels(frame, DARKEST)).toBeGreaterThan(15);
  expect(await axe()).toEqual([]);
});

test("a circle's area follows its value, also in a view that was open before the change", async () => {
  const geojson = collection([point(-45, 30, { n: 100, kind: "a" }), point(-35, 30, { n: 25, kind: "b" })]);
  const { frame, mapId } = await showMap({ geojson });

  await callAsModel("style_layer", { mapId, colorBy: "kind", sizeBy: "n" });
  await frame.getByRole("application").press("ArrowDown");
  await frame.getByRole("group", { name: "Size by n" }).waitFor();
  await waitForRender(frame);

  const countCirclePixels = (color) =>
    countPixels(
      frame,
      color.map((channel, index) => 0.8 * channel + 0.2 * WATER.light[index]),
    );
  const [large, small] = [await countCirclePixels([0, 114, 178]), await countCirclePixels([230, 159, 0])];

  expect(large / small).toBeGreaterThan(3.5);
  expect(large / small).toBeLessThan(5);
});

test("a polar cap is filled to the map's edge at every longitude", async () => {
  const { frame } = await showMap({
    geojson: feature("Polygon", [ring(-135, 75, -45, 75, 45, 75, 135, 75)]),
  });
  const { height } = await frame.getByRole("application").boundingBox();

  for (const offsetX of [-300, -100, 0, 300]) {
    expect((await getColorAt(frame, offsetX, 3 - height / 2))[0]).toBeLessThan(WATER.light[0] - 20);
  }
});

test("a dropped file asks for its encoding, becomes a layer, and can be hidden", async () => {
  const { frame, axe } = await showMap(BUOY);
  const buffer = Buffer.from("name,lat,lon\nBoué,33,-37\n", "latin1");

  await frame
    .locator('input[type="file"]')
    .setInputFiles({ name: "buoys.csv", mimeType: "text/csv", buffer });
  await frame.getByRole("combobox", { name: "Encoding of buoys.csv" }).selectOption("windows-1252");
  expect(await axe()).toEqual([]);

  await getButton(frame, "Read again").click();
  await getButton(frame, "Boué").waitFor();

  const swatch = await getButton(frame, "Boué")
    .locator("svg")
    .evaluate(({ style }) => style.color);
  const color = swatch.match(/\d+/g).map(Number);

  expect([...color, 255]).not.toEqual(await getAccentColor(frame));
  await expect.poll(() => countPixels(frame, color)).toBeGreaterThan(40);
  expect(await axe()).toEqual([]);

  await frame.getByRole("checkbox", { name: "buoys" }).uncheck();
  await expect.poll(() => countPixels(frame, color)).toBe(0);
  await expect.poll(() => getButton(frame, "Boué").count()).toBe(0);
});

test("a shapefile's files are dropped together, and swapped coordinates prompt the user", async () => {
  const { frame, mapId } = await showMap(BUOY);
  const dropFiles = (files) =>
    frame.locator('input[type="file"]').setInputFiles(
      Object.entries(files).map(([name, bytes]) => ({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(bytes),
      })),
    );

  await dropFiles({
    "wells.dbf": createDbf([["name", "C", 4]], [[" ", "Well"]]),
    "wells.shp": createShp([createPointShape(1, 2)]),
  });
  await getButton(frame, "Well").waitFor();

  await dropFiles({
    "ports.csv": "name,lat,lon\nKobe,135.2,34.7\nBusan,129,35.1\nCebu,123.9,10.3\nGoa,73.8,15.4",
  });
  await getButton(frame, "Swap them").click();
  await getButton(frame, "Kobe").waitFor();

  expect((await callAsModel("show_map", { mapId })).structuredContent).toMatchObject({
    layers: [{}, { name: "wells" }, { name: "ports", featureCount: 4 }],
    bbox: [-40, 2, 135.2, 35.1],
  });
});

test("a loading layer shows its progress, and is drawn when it is ready", async () => {
  const view = await showMap(BUOY);
  const { page } = environment.host;

  await page.route(environment.server.url, async (route) => {
    if (route.request().postDataJSON()?.params?.name !== "map_state") return route.continue();

    const response = await route.fetch();
    const body = (await response.text())
      .replaceAll('"status":"ready"', '"status":"loading"')
      .replaceAll('"percent":100', '"percent":40');

    await route.fulfill({ response, body });
  });

  await view.reload();
  await expect.poll(() => view.frame.getByRole("progressbar").evaluate((bar) => bar.value)).toBe(40);

  await page.unrouteAll({ behavior: "wait" });
  await expect.poll(() => view.frame.getByRole("progressbar").count()).toBe(0);
  await expect.poll(() => getColorAt(view.frame)).toEqual(await getAccentColor(view.frame));
});

const BLOCK = { geojson: collection([point(9.23, 48.5), point(9.26, 48.52)]) };

test("a close zoom without streets says how to get them", async () => {
  const { frame } = await showMap(BLOCK);

  await frame.getByText("--online or --pmtiles").waitFor();
  expect(await countPixels(frame, LAND.light)).toBeGreaterThan(100_000);
});

test("streets come through the server, with their credit, and a failure can be tried again", async () => {
  const services = await startServices();
  onTestFinished(() => services.stop());

  const server = await startServer(MAIN, [...environment.server.flags, ...services.flags, "--online"]);
  onTestFinished(() => server.stop());

  services.failNext([429, { "retry-after": "2" }]);
  const { frame } = await showMap(BLOCK, { url: server.url });
  expect(await frame.getByRole("alert").innerText()).toContain("HTTP 429");

  await expect
    .poll(async () => {
      if (await getButton(frame, "Try again").isVisible())
        await getButton(frame, "Try again").dispatchEvent("click");
      await waitForRender(frame);

      return frame.getByRole("alert").count();
    })
    .toBe(0);

  await frame.getByText("Fernwick Tiles © OpenStreetMap").waitFor();
  await expect.poll(() => countPixels(frame, [231, 238, 224])).toBeGreaterThan(1000);
});
