import { expect, test } from "vitest";
import { environment, getButton, getLastModelContext, getScaleBar, showMap } from "../../test/browser.ts";
import { collection, feature, point, ring } from "../../test/features.ts";
import { clickMap, getAccentColor, getColorAt, LAND, WATER } from "../../test/pixels.ts";

const DEMO = { path: "larkspur-freight.geojson" };

test("a place is drawn on its coast, in the host's accent and either theme", async () => {
  const { frame } = await showMap({ places: [{ name: "Lisbon", lat: 38.72, lon: -9.14 }] });

  for (const theme of ["light", "dark"]) {
    await environment.host.set({ theme });

    await expect.poll(() => getColorAt(frame, 24, 34)).toEqual(LAND[theme]);
    await expect.poll(() => getColorAt(frame)).toEqual(await getAccentColor(frame));
    expect(await getColorAt(frame, -90, 40)).toEqual(WATER[theme]);
  }
});

test("an area across 180° is drawn as one shape, with its hole", async () => {
  const rings = [ring(170, 30, -170, 30, -170, 45, 170, 45), ring(178, 36, -178, 36, -178, 40, 178, 40)];
  const { frame } = await showMap({ geojson: feature("Polygon", rings) });

  for (const [offsetX, offsetY] of [
    [-100, 0],
    [100, 0],
    [-10, 100],
  ]) {
    expect((await getColorAt(frame, offsetX, offsetY))[0]).toBeLessThan(WATER.light[0] - 20);
  }

  expect(await getColorAt(frame, -10, -6)).toEqual(WATER.light);
});

test("a click shows properties as text, and updates the model context and the server", async () => {
  const markup = '<img src="x" onerror="document.title = 1">';
  const { frame, result } = await showMap({
    places: [{ name: "<b>Quay</b>", lat: 38.7, lon: -9.1, note: markup }],
  });

  await clickMap(frame);

  const details = frame.getByRole("region", { name: "Picked feature" });
  expect(await details.getByRole("heading").innerText()).toBe("<b>Quay</b>");
  expect(await details.getByRole("definition").innerText()).toBe(markup);
  await expect.poll(getLastModelContext).toContain('picked point no. 1 "<b>Quay</b>" at lat 38.7, lon -9.1');

  const selection = await environment.host.call("get_map_selection", {
    mapId: result.structuredContent.mapId,
  });
  expect(selection.result.content[0].text).toContain((await getLastModelContext()).split("\nViewport")[0]);

  await clickMap(frame, -80, 80);
  await expect.poll(getLastModelContext).toContain("Nothing is picked");
  expect(await environment.host.messages()).toEqual([]);
});

test("a near miss picks the line rather than the area under it", async () => {
  const field = feature("Polygon", [ring(-40, -5, -30, -5, -30, 5, -40, 5)], { name: "Field" });
  const cable = feature(
    "LineString",
    [
      [-40, 0],
      [-30, 0],
    ],
    { name: "Cable" },
  );
  const { frame } = await showMap({ geojson: collection([field, cable]) });

  await clickMap(frame, 60, -3);
  await expect.poll(getLastModelContext).toContain('line no. 2 "Cable"');

  await clickMap(frame, 60, 60);
  await expect.poll(getLastModelContext).toContain('area no. 1 "Field"');
});

test("the keyboard finds, picks and leaves a feature through the list", async () => {
  const { frame } = await showMap(DEMO);
  const getFocusedLabel = () =>
    frame.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

  await frame.getByRole("searchbox").fill("alpine");
  await expect.poll(() => frame.getByRole("listitem").count()).toBe(1);

  await environment.host.page.keyboard.press("Tab");
  await environment.host.page.keyboard.press("Enter");
  await expect.poll(getFocusedLabel).toBe("Picked feature");
  await expect.poll(getLastModelContext).toContain('"Vans": "71"');

  await environment.host.page.keyboard.press("Escape");
  await expect.poll(getFocusedLabel).toContain("Alpine zone");
});

test("the wheel scrolls the chat, except with Ctrl or in fullscreen", async () => {
  const view = await showMap(DEMO);
  const map = view.frame.getByRole("application");

  await view.frame.evaluate(() =>
    addEventListener("wheel", (event) => (window.taken = event.defaultPrevented)),
  );

  async function isWheelCaptured() {
    await view.frame.evaluate(() => delete window.taken);
    await map.hover();
    await environment.host.page.mouse.wheel(0, -120);
    await view.frame.waitForFunction(() => "taken" in window);

    return view.frame.evaluate(() => window.taken);
  }

  expect(await isWheelCaptured()).toBe(false);

  await environment.host.page.keyboard.down("Control");
  expect(await isWheelCaptured()).toBe(true);
  await environment.host.page.keyboard.up("Control");

  await getButton(view.frame, "Fullscreen").click();
  await expect.poll(async () => (await map.boundingBox()).height).toBeGreaterThan(600);
  expect(await isWheelCaptured()).toBe(true);

  await getButton(view.frame, "Exit fullscreen").click();
  await expect.poll(() => view.height()).toBe(500);
});

test("the buttons zoom, and fit the data again", async () => {
  const { frame } = await showMap(DEMO);
  const fitted = await getScaleBar(frame);

  await getButton(frame, "Zoom in").click();
  await expect.poll(() => getScaleBar(frame)).not.toBe(fitted);

  await getButton(frame, "Fit to data").click();
  await expect.poll(() => getScaleBar(frame)).toBe(fitted);
});

test("dense points are drawn as a cluster, and a click on it zooms in", async () => {
  const densePoints = Array.from({ length: 1500 }, () => point(-30, 30));
  const { frame } = await showMap({ geojson: collection(densePoints) });
  const before = await getScaleBar(frame);

  await expect.poll(() => getColorAt(frame, 0, 11)).toEqual(await getAccentColor(frame));
  await clickMap(frame);
  await expect.poll(() => getScaleBar(frame)).not.toBe(before);
});

test.each([
  ["light", 720],
  ["dark", 360],
])("it fits the chat and passes axe in %s at %i px", async (theme, width) => {
  const places = [
    { name: "Oslo", lat: 59.9, lon: 10.7, rooms: 3 },
    { name: "Rome", lat: 41.9, lon: 12.5 },
    "Xanadulia",
  ];
  const view = await showMap({ places }, { theme, width });

  await view.frame.getByText("1 not shown").click();
  if (width === 360) await getButton(view.frame, "List of features").click();

  await getButton(view.frame, "Oslo").waitFor();
  expect(await view.axe()).toEqual([]);

  await getButton(view.frame, "Oslo").click();
  await view.frame.getByText("rooms").waitFor();
  expect(await view.axe()).toEqual([]);

  expect(await view.height()).toBeLessThanOrEqual(500);
  expect(await view.frame.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test("an empty map and a failed import each show a message", async () => {
  const empty = await showMap({ places: ["Xanadulia"] });
  expect(await empty.frame.locator("main").innerText()).toMatch(/Xanadulia[^]*Nothing to show/);

  const failed = await environment.host.call("show_map", { geojson: point(400_000, 5_000_000) });
  expect(await failed.frame.getByRole("alert").innerText()).toContain("projected");
});

test("a viewport that fails to load can be tried again", async () => {
  const { frame } = await showMap(DEMO);
  const busy = {
    content: [{ type: "text", text: "The server is busy." }],
    isError: true,
    resultType: "complete",
  };

  await environment.host.page.route(environment.server.url, async (route) => {
    const { id, params } = route.request().postDataJSON() ?? {};
    if (params?.name !== "map_scene") return route.continue();

    await route.fulfill({
      json: { jsonrpc: "2.0", id, result: busy },
      headers: { "access-control-allow-origin": "*" },
    });
  });

  await getButton(frame, "Zoom in").click();
  expect(await frame.getByRole("alert").innerText()).toContain("The server is busy.");

  await environment.host.page.unrouteAll();
  await getButton(frame, "Try again").click();
  await expect.poll(() => frame.getByRole("alert").count()).toBe(0);
});

test("with its result dropped, the view recovers the original map and creates nothing", async () => {
  const before = environment.server.getRowCounts().maps;
  const view = await showMap(
    { places: [{ name: "Recovered", lat: 1, lon: 2 }] },
    { quirks: { dropResult: true, opaqueOrigin: true } },
  );

  await expect.poll(() => getColorAt(view.frame)).toEqual(await getAccentColor(view.frame));
  await clickMap(view.frame);
  await expect.poll(getLastModelContext).toContain(view.result.structuredContent.mapId);

  await view.reload();
  await view.frame.getByRole("heading", { name: "Recovered" }).waitFor();

  expect((await environment.host.toolCalls()).map(({ name }) => name)).not.toContain("show_map");
  expect(environment.server.getRowCounts().maps).toBe(before + 1);
});
