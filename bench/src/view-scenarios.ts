// Each view's main actions, in execution order. An action uses real input events and returns its latency in milliseconds.
import assert from "node:assert";
import type { Frame, Locator } from "playwright-core";
import { type PaintCondition, measurePaintAfter } from "./view-probe.ts";
import type { ViewTarget } from "./view-harness.ts";
import {
  getFirstCellSelector,
  createInvoicesTarget,
  createMapTarget,
  MAP_IDLE_SELECTOR,
  createTableTarget,
} from "./view-targets.ts";

type Action = (frame: Frame, iteration: number) => Promise<number>;

interface Scenario {
  createTarget: (size: number) => ViewTarget;
  sizes: [small: number, large: number];
  actions: Record<string, Action>;
}

/** One column per iteration. */
const SORT_COLUMNS = ["price", "customer", "ordered", "quantity", "remark"];
const ROWS_PER_SCROLL = 400;
const ROW_HEIGHT = 32;

const APPROVAL_DIALOG: PaintCondition = { selector: "[role=dialog] button.primary", text: "Approve" };
const ROWS_LOADED: PaintCondition = {
  after: "[role=grid][aria-busy=true]",
  selector: "[role=grid][aria-busy=false] [data-row='0'][data-column]:not(.placeholder)",
};
const SCENE_LOADED: PaintCondition = {
  after: "[role=application][aria-busy=true]",
  selector: MAP_IDLE_SELECTOR,
};

const INVOICES: Scenario = {
  createTarget: createInvoicesTarget,
  sizes: [200, 20_000],
  actions: {
    async "Approve a page: to the summary"(frame) {
      await selectPage(frame);
      const time = await measureAction(frame, APPROVAL_DIALOG, () =>
        getButton(frame, /^Approve \d+$/).click(),
      );

      await getButton(frame, "Cancel").click();
      return time;
    },

    async "Approve a page: confirm"(frame) {
      const approved = { selector: "#tab-approved", text: "" };
      const before = Number(/\d+/.exec(await frame.locator(approved.selector).innerText())?.[0]);

      approved.text = String(before + (await selectPage(frame)));
      await getButton(frame, /^Approve \d+$/).click();

      return measureAction(frame, approved, () => frame.locator(APPROVAL_DIALOG.selector).click());
    },
  },
};

const TABLE: Scenario = {
  createTarget: createTableTarget,
  sizes: [5000, 500_000],
  actions: {
    "Scroll to rows not yet fetched": async (frame, iteration) => {
      const top = 1 + (iteration + 1) * ROWS_PER_SCROLL;
      await frame.getByRole("grid").hover();

      return measureAction(frame, { selector: getFirstCellSelector(top + 1), text: String(top + 1) }, () =>
        frame.page().mouse.wheel(0, ROWS_PER_SCROLL * ROW_HEIGHT),
      );
    },

    async "Filter by a value"(frame, iteration) {
      if (iteration === 0)
        await (await scrollToColumnHeader(frame, "city")).getByRole("button", { name: "Filter" }).click();

      const value = frame.getByRole("group", { name: "Values" }).getByRole("checkbox").nth(iteration);
      const time = await measureAction(frame, ROWS_LOADED, () => value.check());

      await measureAction(frame, ROWS_LOADED, () => value.uncheck());
      return time;
    },

    async "Sort by a column, for the first time"(frame, iteration) {
      const name = (await scrollToColumnHeader(frame, SORT_COLUMNS[iteration] ?? "")).getByTitle(
        "Click to sort",
      );

      return measureAction(frame, ROWS_LOADED, () => name.click());
    },
  },
};

const MAP: Scenario = {
  createTarget: createMapTarget,
  sizes: [2000, 200_000],
  actions: {
    "Select a box": (frame, iteration) =>
      measureSelection(frame, "box", "in the box", () =>
        drag(frame, [0.2 + iteration / 50, 0.2], [0.7, 0.7]),
      ),

    "Select a point": (frame, iteration) =>
      measureSelection(frame, "point", "°", () =>
        frame.getByRole("application").click({ position: { x: 100 + iteration * 20, y: 200 } }),
      ),

    Pan: (frame, iteration) =>
      measureAction(frame, SCENE_LOADED, () =>
        drag(frame, [0.5, 0.5], [iteration % 2 ? 0.3 : 0.8, 0.5 + (iteration - 2) / 100]),
      ),

    Zoom: (frame) => measureAction(frame, SCENE_LOADED, () => getButton(frame, "Zoom in").click()),
  },
};

export const SCENARIOS = { invoices: INVOICES, table: TABLE, map: MAP };

async function measureAction(
  frame: Frame,
  condition: PaintCondition,
  action: () => Promise<void>,
): Promise<number> {
  const { input, painted } = await measurePaintAfter(frame, condition, action);
  assert(input !== undefined, `${condition.selector} was painted before the input event.`);

  return painted - input;
}

function getButton(frame: Frame, name: string | RegExp): Locator {
  return frame.getByRole("button", { name });
}

/** Checks every visible invoice, and returns their count. */
async function selectPage(frame: Frame): Promise<number> {
  const checkboxes = await frame.getByRole("listitem").getByRole("checkbox").all();
  for (const box of checkboxes) await box.check();

  return checkboxes.length;
}

/** The grid renders only visible columns, so this scrolls until the header of column `name` exists. */
async function scrollToColumnHeader(frame: Frame, name: string): Promise<Locator> {
  const header = frame.getByRole("columnheader").filter({ has: getButton(frame, `Filter ${name}`) });

  for (const left of [0, 500, 1000]) {
    await frame.getByRole("grid").evaluate((grid, left) => {
      grid.scrollLeft = left;
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, left);

    if ((await header.count()) > 0) break;
  }

  return header;
}

async function measureSelection(
  frame: Frame,
  selectionKind: string,
  text: string,
  action: () => Promise<void>,
): Promise<number> {
  await getButton(frame, `Pick a ${selectionKind}`).click();
  const time = await measureAction(frame, { selector: ".panel > :first-child", text }, action);

  await getButton(frame, `Clear the ${selectionKind}`).click();
  await getButton(frame, `Clear the ${selectionKind}`).waitFor({ state: "detached" });

  return time;
}

/** Drags between two map positions, given as fractions of its size. It pauses before release to prevent kinetic panning. */
async function drag(frame: Frame, from: [number, number], to: [number, number]): Promise<void> {
  const { mouse } = frame.page();
  const box = await frame.getByRole("application").boundingBox();
  assert(box);

  const moveTo = ([x, y]: [number, number], steps = 1): Promise<void> =>
    mouse.move(box.x + x * box.width, box.y + y * box.height, { steps });

  await moveTo(from);
  await mouse.down();
  await moveTo(to, 4);
  await frame.waitForTimeout(150);
  await mouse.up();
}
