// Tests the kit with the kinds of callbacks and schemas that app authors supply.
import { appTool, defineApp, OrielError } from "@oriel/core";
import { testApp } from "@oriel/core/testing";
import { approval, chart, form, table, upload } from "@oriel/kit";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { callTool, closeAfterTest } from "../support/servers.ts";

const description = "For a test.";
const serveTools = (tools, options) =>
  closeAfterTest(testApp(defineApp({ name: "authored", tools }), options));

const circular = {};
circular.self = circular;

test.each([
  [{ rows: 3n }, { rows: "3" }],
  [circular, undefined],
  [() => {}, undefined],
])("%# a successful run has state done, whatever it returns", async (returned, result) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const app = await serveTools(approval("act", { description, run: () => returned }));
  const { id } = await app.call.act();

  await (await app.call.act_confirm({ id })).commit();

  expect(await app.call.get_answer({ id })).toEqual({ id, tool: "act", state: "done", by: "person", result });
});

test("an error from summary reaches the model, and a title-only summary still shows every argument", async () => {
  function createSummary({ site }) {
    if (site === "gone") throw new OrielError("not_found", "No such site.");

    return { title: "Sure?" };
  }

  const app = await serveTools(
    approval("act", { description, input: z.object({ site: z.string() }), summary: createSummary, run() {} }),
  );

  await expect(app.call.act({ site: "gone" })).rejects.toThrow("No such site.");
  const { id } = await app.call.act({ site: "docs" });
  expect((await app.call.act_confirm({ id })).summary).toMatchObject({
    title: "Sure?",
    facts: [{ label: "Site", value: "docs" }],
  });
});

test("a form's default is evaluated when the form is opened", async () => {
  let today = "2027-01-01";
  const app = await serveTools(
    form("log", { description, schema: z.object({ day: z.iso.date().default(() => today) }) }),
  );

  today = "2027-01-02";

  expect((await app.call.log_open({ id: (await app.call.log()).id })).field.fields[0][1].initial).toBe(today);
});

test("a stored upload counts once toward the storage limit, and not after it is removed", async () => {
  const app = await serveTools(upload("add", { accept: ["TXT"] }), { args: ["--storage-limit=1"] });
  const chunk = { name: "a.txt", size: 600_000, offset: 0, data: Buffer.alloc(600_000).toString("base64") };

  for (let round = 0; round < 2; round++) {
    const { path } = (await callTool(app.client, "oriel_upload", chunk)).structuredContent;
    const stored = await app.call.add_keep({ path });

    expect(stored.bytes).toBe(600_000);
    await app.call.add_remove({ id: stored.id });
  }
});

test("wide tables, long cells and long labels fit in results", async () => {
  const wideRow = Object.fromEntries(
    Array.from({ length: 100 }, (_, index) => [`a rather long heading ${index}`, index]),
  );
  const app = await serveTools({
    ...table("wide", { description, rows: () => Array(500).fill(wideRow) }),
    ...table("long", { description, rows: () => [{ id: 1, body: '"'.repeat(200_000) }] }),
    ...table("sparse", {
      description,
      rows: () => Array.from({ length: 50_000 }, (_, index) => ({ [index]: 1 })),
    }),
    ...chart("many", {
      description,
      points: () => Array(1000).fill({ label: '"x'.repeat(200), value: -1e-7 / 3 }),
    }),
  });

  expect((await app.call.wide()).firstRows.length).toBeGreaterThan(0);
  expect((await app.call.long()).firstRows).toEqual([[1, expect.stringMatching(/^"+…$/)]]);
  expect((await app.call.long_rows({ arguments: {}, at: 0 })).rows).toHaveLength(1);
  expect((await app.call.many()).pointCount).toBe(1000);
  expect((await app.call.many_points({ arguments: {} })).points).toHaveLength(1000);
  await expect(app.call.sparse()).rejects.toThrow("limit of 100 columns");
});

test("reloaded rows are aligned to the columns that the view requests", async () => {
  const app = await serveTools(table("rows", { description, rows: () => [{ added: 0, b: 2, a: 1 }] }));
  const { rows } = await app.call.rows_rows({ arguments: {}, at: 0, columns: ["a", "b", "gone"] });

  expect(rows).toEqual([{ number: 1, values: [1, 2, null] }]);
});

test("a chart's series are matched by name, and the model gets them all", async () => {
  const points = () => [
    { label: "Jan", values: { tea: 1, coffee: NaN } },
    { label: "Feb", values: { cocoa: 3, tea: -2 } },
  ];
  const app = await serveTools(chart("sales", { description, kind: "area", points }));

  expect(await app.call.sales()).toMatchObject({
    series: ["tea", "coffee", "cocoa"],
    points: [{ values: [1, null, null] }, { values: [-2, null, 3] }],
  });
  expect(await app.text.sales()).toBe(
    'Sales: 2 points in the series ["tea","coffee","cocoa"]:\n"Jan": 1, none, none\n"Feb": -2, none, 3',
  );
});

test("a first point that lacks a value does not change what a scatter chart's axes are", async () => {
  const points = () => [
    { label: "New", values: { visitors: 90, staff: 2 } },
    { label: "Old", values: { visitors: 900, profit: -20, staff: 5 } },
  ];
  const app = await serveTools(chart("shops", { description, kind: "scatter", points }));

  expect(await app.call.shops()).toMatchObject({
    series: ["visitors", "profit", "staff"],
    points: [{ values: [90, null, 2] }, { values: [900, -20, 5] }],
  });
});

test("the text result includes a chart's maximum and its groups", async () => {
  const pets = [
    { label: "Rex", group: "Dogs", values: { cm: 60, kg: 30 } },
    { label: "Tom", group: "Cats", values: { kg: 4, cm: 25 } },
  ];
  const app = await serveTools({
    ...chart("pets", { description, kind: "scatter", points: () => pets }),
    ...chart("goal", { description, kind: "radial", max: 80, points: () => [{ label: "Q1", value: 20 }] }),
  });

  expect(await app.text.goal()).toBe('Goal: 1 point, with values out of 80:\n"Q1": 20');
  expect(await app.text.pets()).toBe(
    'Pets: 2 points in the series ["cm","kg"]:\n"Rex" in "Dogs": 60, 30\n"Tom" in "Cats": 25, 4',
  );
});

test.each([
  ["cannot be stacked", { kind: "radar", stacked: true }],
  ["takes no max", { max: 5 }],
  ["must be a number above 0", { kind: "radial", max: 0 }],
])("an inapplicable chart option throws at definition: %s", (message, options) => {
  expect(() => chart("wrong", { description, points: () => [], ...options })).toThrow(message);
});

const createPoints = (pointCount, seriesCount) =>
  Array(pointCount).fill({
    label: '"x'.repeat(200),
    values: Object.fromEntries(
      Array.from({ length: seriesCount }, (_, index) => [`${index}`.padEnd(300, '"'), -1e-6 / 0.3]),
    ),
  });

test.each([
  [1000, 2],
  [250, 8],
])("a chart of %i points in %i series reaches the model and the view", async (points, series) => {
  const app = await serveTools(chart("full", { description, points: () => createPoints(points, series) }));

  expect((await app.call.full()).series).toHaveLength(series);
  expect((await app.call.full_points({ arguments: {} })).points).toHaveLength(points);
});

test("a scatter chart at its limits reaches the model and the view", async () => {
  const points = () =>
    createPoints(1000, 2).map((point, index) => ({ ...point, group: `${index % 8}`.padEnd(300, '"') }));
  const app = await serveTools(chart("full", { description, kind: "scatter", points }));

  expect((await app.call.full()).groups).toHaveLength(8);
  expect((await app.call.full_points({ arguments: {} })).points).toHaveLength(1000);
});

test.each([
  ["limit of 8 series", "bar", createPoints(1, 9)],
  ["limit of 2,000 values", "line", createPoints(251, 8)],
  ["Give all the same", "bar", [...createPoints(1, 2), { label: "a", value: 1 }]],
  ["A pie shows one series", "pie", createPoints(1, 2)],
  ["A pie cannot show a negative value", "pie", [{ label: "a", value: -1 }]],
  ["3 to 16 points, one for each axis, and this has 2", "radar", createPoints(2, 2)],
  ["3 to 16 points, one for each axis, and this has 17", "radar", createPoints(17, 2)],
  ['negative value, which "a" has', "radar", Array(3).fill({ label: "a", value: -1 })],
  ["A radial chart shows one series", "radial", createPoints(1, 2)],
  ["up to 8 points, one for each ring", "radial", createPoints(9, 1)],
  ['above its max of 5, which "a" has', "radial", [{ label: "a", value: 6 }], 5],
  ["two or three `values`", "scatter", [{ label: "a", value: 1 }]],
  ["negative size", "scatter", createPoints(1, 3)],
  ["have no `group`", "scatter", [...createPoints(1, 2), { ...createPoints(1, 2)[0], group: "a" }]],
  [
    "limit of 8 groups",
    "scatter",
    createPoints(9, 2).map((point, index) => ({ ...point, group: `${index}` })),
  ],
  ["Only a scatter chart has groups", "bar", [{ label: "a", values: { b: 1 }, group: "c" }]],
])("points that a chart cannot represent accurately are rejected: %s", async (message, kind, points, max) => {
  const app = await serveTools(chart("wrong", { description, kind, max, points: () => points }));

  await expect(app.call.wrong()).rejects.toThrow(message);
});

test("an unknown key is an error in every kit tool and in a form's values", async () => {
  const input = z.object({ stops: z.array(z.object({ city: z.string() })).optional() });
  const { call } = await serveTools({
    ...approval("act", { description, input, run() {} }),
    ...table("list", { description, input, rows: () => [] }),
    ...chart("plot", { description, input, points: () => [] }),
    ...form("fill", { description, schema: input }),
  });
  const values = { stops: [{ city: "Oslo", days: 2 }] };
  const { id } = await call.fill();

  for (const sendInvalid of [
    () => call.act(values),
    () => call.list(values),
    () => call.list_rows({ arguments: values, at: 1 }),
    () => call.plot(values),
    () => call.plot_points({ arguments: values }),
    () => call.fill({ values }),
    () => call.fill_submit({ id, values }),
  ])
    await expect(sendInvalid()).rejects.toThrow("stops[0].days");
});

test("a form's answer is attributed to the app, even where an earlier version stored a person", async () => {
  const store = appTool({
    run(_, { ids }) {
      const id = ids.issue("ask");
      ids.save(id, { answer: { id, tool: "fill", state: "done", by: "person", value: {} }, arguments: {} });

      return { id };
    },
  });
  const { call, text } = await serveTools({ ...form("fill", { description, schema: z.object({}) }), store });
  const { id } = await call.fill();

  expect((await call.fill_submit({ id, values: {} })).answer.by).toBe("app");
  expect(await text.get_answer(await call.store())).toMatch(/^A request via the app \(sender not verified\)/);
});
