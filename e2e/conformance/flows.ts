import { expect } from "vitest";
import {
  getAccentColor,
  clickMap,
  getColorAt,
  LAND,
  countPixels,
  waitForRender,
  WATER,
} from "../../apps/map/test/pixels.ts";

const getButton = (frame, name) => frame.getByRole("button", { name, exact: true });

/** Each app's main flow. The host calls `tool`; `run` drives its view, and `callServer` calls the server directly. */
export const FLOWS = {
  invoices: {
    tool: "import_invoices",
    args: { paths: ["sample-invoices"] },

    async run(frame, callServer) {
      await frame.getByRole("checkbox", { name: "All clean (17)" }).check();
      await getButton(frame, "Approve 17").click();
      await getButton(frame, "Approve 17 invoices").waitFor();
      expect((await callServer("review_invoices")).counts).toMatchObject({ pending: 20, approved: 0 });

      await getButton(frame, "Approve 17 invoices").click();
      await frame.getByRole("tab", { name: "Approved 17", exact: true }).waitFor();
      expect((await callServer("review_invoices")).counts).toMatchObject({ pending: 3, approved: 17 });
    },
  },

  table: {
    tool: "show_table",
    args: { path: "airship-freight.csv" },

    async run(frame, callServer) {
      const getCell = (row, column) => frame.locator(`[data-row="${row}"][data-column="${column}"]`);
      const getWaybills = () => Promise.all([0, 1, 2].map((row) => getCell(row, 0).innerText()));

      await expect.poll(getWaybills).toEqual(["00417", "00418", "00419"]);

      await getButton(frame, "Waybill").click();
      await getButton(frame, "Waybill").click();
      await expect.poll(getWaybills).toEqual(["02816", "02815", "02814"]);

      await getButton(frame, "Filter Cargo").click();
      await frame.getByLabel("Tea").check();
      await frame.getByText("328 of 2,400 rows").waitFor();
      await expect.poll(getWaybills).toEqual(["02808", "02804", "02796"]);
      await expect.poll(() => callServer("get_table_view")).toMatchObject({ total: 328 });
    },
  },

  map: {
    tool: "show_map",
    args: {
      places: [
        { name: "West quay", lat: 40, lon: -8.8 },
        { name: "Middle depot", lat: 40, lon: -4.4 },
        { name: "East quay", lat: 40, lon: 0 },
      ],
    },

    async run(frame, callServer) {
      await waitForRender(frame);
      await expect.poll(() => countPixels(frame, LAND.light)).toBeGreaterThan(10_000);
      expect(await countPixels(frame, WATER.light)).toBeGreaterThan(1000);

      // The map has more padding at the bottom, so the middle point is drawn slightly above the center.
      await expect.poll(() => getColorAt(frame, 0, -6)).toEqual(await getAccentColor(frame));
      await clickMap(frame, 0, -6);

      const picked = frame.getByRole("region", { name: "Picked feature" });
      expect(await picked.getByRole("heading").innerText()).toBe("Middle depot");
      const [{ mapId }] = (await callServer("list_maps")).maps;
      await expect
        .poll(() => callServer("get_map_selection", { mapId }))
        .toMatchObject({ picked: { name: "Middle depot" } });
    },
  },
};
