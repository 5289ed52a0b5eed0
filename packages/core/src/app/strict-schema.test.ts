import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { appTool, askTool, defineApp, gatedTool, parseInput, tool } from "../index.ts";
import { testApp } from "../testing/test-app.ts";

const Item = z.object({ id: z.number() });
const Named = z.object({ name: z.string() });
const Tree = z.object({
  id: z.number(),
  get children() {
    return z.array(Tree).optional();
  },
});
const LazyTree = z.lazy(() => z.object({ id: z.number(), next: LazyTree.optional() }));
const Tagged = z.discriminatedUnion("kind", [
  Item.extend({ kind: z.literal("item") }),
  Named.extend({ kind: z.literal("named") }),
]);

/** Each case has a schema, a valid value, and the path in that value of an object that gets an unknown key. */
const CASES = {
  object: [Item, { id: 1 }, []],
  array: [z.array(Item), [{ id: 1 }, { id: 2 }], [1]],
  tuple: [z.tuple([Item], Named), [{ id: 1 }, { name: "a" }], [1]],
  record: [z.record(z.string(), Item), { first: { id: 1 } }, ["first"]],
  catchall: [z.object({}).catchall(Item), { first: { id: 1 } }, ["first"]],
  "field of a loose object": [z.looseObject({ item: Item }), { item: { id: 1 }, other: 1 }, ["item"]],
  optional: [Item.nullable().optional().readonly(), { id: 1 }, []],
  default: [Item.default({ id: 0 }), { id: 1 }, []],
  prefault: [Item.prefault({ id: 0 }), { id: 1 }, []],
  catch: [Item.catch({ id: 0 }), { id: 1 }, []],
  refinement: [Item.refine(async ({ id }) => id > 0), { id: 1 }, []],
  union: [z.union([z.string(), Named, Item]), { id: 1 }, []],
  "overlapping union": [z.union([Item, Item.extend(Named.shape)]), { id: 1, name: "a" }, []],
  "discriminated union": [Tagged, { kind: "named", name: "a" }, []],
  transform: [Item.transform((item) => ({ ...item, added: 1 })).pipe(Item), { id: 1 }, []],
  preprocess: [z.preprocess((value) => value, Item), { id: 1 }, []],
  lazy: [LazyTree, { id: 1, next: { id: 2 } }, ["next"]],
  getter: [Tree, { id: 1, children: [{ id: 2 }] }, ["children", 0]],
  intersection: [Item.and(Named), { id: 1, name: "a" }, []],
  "intersection with metadata": [
    Item.meta({ id: "Item" }).and(Named.describe("A name")),
    { id: 1, name: "a" },
    [],
  ],
  "common field of an intersection": [
    z.object({ list: z.array(Item).optional() }).and(z.object({ list: z.array(Named).optional() })),
    { list: [{ id: 1, name: "a" }] },
    ["list", 0],
  ],
};

async function startApp(tools) {
  const app = await testApp(defineApp({ name: "strict", tools }), { confirm: () => true });
  onTestFinished(app.close);

  return app;
}

describe.each(Object.entries(CASES))("%s", (_, [schema, value, path]) => {
  test("the parser and the listed schema accept declared keys and reject an unknown one", async () => {
    const app = await startApp({
      echo: appTool({ input: z.object({ value: schema }), run: (input) => input }),
    });
    const [{ inputSchema }] = (await app.client.listTools()).tools;
    const validate = new AjvJsonSchemaValidator().getValidator(inputSchema);

    const invalid = structuredClone(value);
    path.reduce((parent, key) => parent[key], invalid).extra = 1;

    expect(await app.call.echo({ value })).toEqual({ value });
    await expect(app.call.echo({ value: invalid })).rejects.toThrow(
      `Unknown key "extra"\n  → at ${z.core.toDotPath(["value", ...path, "extra"])}`,
    );
    expect([validate({ value }).valid, validate({ value: invalid }).valid]).toEqual([true, false]);
  });
});

test("every kind of tool rejects an unknown key before it runs", async () => {
  let runCount = 0;
  const run = () => ({ count: ++runCount });
  const gated = gatedTool({ input: Item, summary: () => ({ title: "Run?", confirm: "Run" }), commit: run });
  const app = await startApp({
    plain: tool({ description: "No input.", run, text: () => "Done." }),
    view: appTool({ run }),
    gated,
    ask: askTool(gated, { description: "Ask.", text: () => "Done." }),
  });

  for (const call of Object.values(app.call))
    await expect(call({ id: 1, filters: [] })).rejects.toThrow('Unknown key "filters"');
  expect(runCount).toBe(0);
});

test("a recall does not rerun a tool without its unknown arguments", async () => {
  const show = tool({
    description: "Show.",
    view: "Show",
    readOnly: true,
    run: () => ({}),
    text: () => "All.",
  });
  const { client } = await startApp({ show });
  const request = { tool: "show", arguments: { filters: [] } };

  expect(await client.callTool({ name: "oriel_recall", arguments: request })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('Unknown key "filters"') }],
  });
});

test("descriptions, function defaults and fallbacks are preserved", async () => {
  let nextId = 0;
  const input = z.object({
    item: Item.default(() => ({ id: ++nextId })).describe("An item"),
    fallback: Item.catch({ id: 0 }),
  });
  const [first, second] = [
    await parseInput(input, { fallback: "wrong" }, "echo"),
    await parseInput(input, {}, "echo"),
  ];
  const { client } = await startApp({ echo: appTool({ input, run() {} }) });

  expect([second.item.id - first.item.id, first.fallback]).toEqual([1, { id: 0 }]);
  expect((await client.listTools()).tools[0].inputSchema.properties.item.description).toBe("An item");
});

test("an example with an unknown key fails the definition", () => {
  const show = tool({ description: "Show.", examples: [{ extra: 1 }], run: () => ({}), text: () => "" });

  expect(() => defineApp({ name: "strict", tools: { show } })).toThrow('Unknown key "extra"');
});
