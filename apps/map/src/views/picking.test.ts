import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { environment, getButton, getLastModelContext, showMap } from "../../test/browser.ts";
import { collection, point } from "../../test/features.ts";
import { clickMap, dragMap, waitForRender } from "../../test/pixels.ts";

const BUOYS = collection([170, 179, -179, -170].map((lon) => point(lon, 30, { name: `Buoy ${lon}` })));

const getSelection = async (mapId) =>
  (await environment.host.call("get_map_selection", { mapId })).result.structuredContent;
const getListedNames = (frame) =>
  frame.getByRole("list", { name: "Features" }).locator(".name").allInnerTexts();

test("a box dragged across 180° lists its features, updates the model context, and exports", async () => {
  const { frame, mapId, axe } = await showMap({ geojson: BUOYS });

  await getButton(frame, "Pick a box").click();
  await dragMap(frame, [-70, -40], [60, 40]);

  await expect.poll(() => getListedNames(frame)).toEqual(["Buoy 179", "Buoy -179"]);
  await expect.poll(getLastModelContext).toMatch(/a box with 2 features.*across 180°/);
  expect(await axe()).toEqual([]);

  await getButton(frame, "Export the selection").click();
  await frame.getByText("was offered as a download").waitFor();

  const saved = JSON.parse(readFileSync(await frame.locator("code").innerText(), "utf8"));
  expect(saved).toEqual(collection(BUOYS.features.slice(1, 3)));
  expect(await environment.host.downloads()).toHaveLength(1);

  await getButton(frame, "Buoy 179").click();
  await expect
    .poll(() => getSelection(mapId))
    .toMatchObject({ picked: { number: 2 }, box: { featureCount: 2 } });
});

test("a point is picked by a click or by Enter, and the model reads it with the viewport", async () => {
  const { frame, mapId } = await showMap({ places: [{ name: "Buoy", lat: 30, lon: -40 }] });

  await getButton(frame, "Pick a point").click();
  await environment.host.page.keyboard.press("Enter");
  await expect.poll(getLastModelContext).toContain("the spot at lat 30, lon -40.");

  await environment.host.page.keyboard.press("Escape");
  await expect.poll(getLastModelContext).toContain("Nothing is picked");

  await getButton(frame, "Zoom in").click();
  await expect.poll(getLastModelContext).toContain("Viewport at zoom 7.");

  await getButton(frame, "Pick a point").click();
  await clickMap(frame, 91, 0);
  await expect.poll(getLastModelContext).toContain("the spot at");

  const { point, viewport } = await getSelection(mapId);
  const [west, south, east, north] = viewport.bbox;

  expect(point.lon).toBeCloseTo(-39, 1);
  expect([west < -40, south < 30, east > -40, north > 30, viewport.zoom]).toEqual([
    true,
    true,
    true,
    true,
    7,
  ]);
});

test("a click on the map pages the list to that feature", async () => {
  const others = Array.from({ length: 150 }, (_, index) =>
    point(index % 2 ? -50 : -30, 30, { name: `Far ${index}` }),
  );
  const { frame } = await showMap({ geojson: collection([...others, point(-40, 30, { name: "Middle" })]) });

  await clickMap(frame, 0, -6);
  await expect
    .poll(() => frame.locator('[aria-current="true"]').allInnerTexts())
    .toEqual([expect.stringContaining("Middle")]);
});

test("a cluster that remains at the maximum zoom opens as a list", async () => {
  const densePoints = Array.from({ length: 1200 }, () => point(-30, 30));
  const { frame } = await showMap({ geojson: collection([...densePoints, point(-30.00001, 30)]) });

  await environment.host.page.emulateMedia({ reducedMotion: "reduce" });
  await clickMap(frame, 0, -6);
  await expect.poll(getLastModelContext).toContain("zoom 20");
  await waitForRender(frame);

  await clickMap(frame);
  await frame.getByText("1,201 features in the box").waitFor();
});
