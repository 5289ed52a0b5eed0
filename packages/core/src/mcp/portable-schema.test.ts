import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { appTool, defineApp } from "../index.ts";
import { testApp } from "../testing/test-app.ts";
import { toPortableSchema } from "./portable-schema.ts";

const schemaLikeData = { type: ["string", "null"], items: false };

test("tuples, unions and open objects are listed in portable form, and example data is unchanged", async () => {
  const Shapes = z.object({
    pair: z.tuple([z.string().nullable()]),
    open: z.record(z.string(), z.unknown()).meta({ examples: [schemaLikeData] }),
  });
  const echo = appTool({ input: Shapes, output: Shapes, run: (shapes) => shapes });
  const app = await testApp(defineApp({ name: "shapes", tools: { echo } }));
  onTestFinished(app.close);

  const { tools } = await app.client.listTools();
  const { inputSchema, outputSchema } = tools.find(({ name }) => name === "echo");

  for (const { properties } of [inputSchema, outputSchema]) {
    expect(properties.pair.items).toEqual({ not: {} });
    expect(properties.pair.prefixItems).toEqual([{ anyOf: [{ type: "string" }, { type: "null" }] }]);
    expect(properties.open).toMatchObject({ additionalProperties: true, examples: [schemaLikeData] });
  }

  expect(await app.call.echo({ pair: [null], open: { a: 1 } })).toEqual({ pair: [null], open: { a: 1 } });
});

test("at any depth, no unportable keyword remains and the same values are valid", async () => {
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(z.string(), z.number(), z.boolean(), z.record(z.string(), z.unknown())),
      tie("schema").map((inner) => inner.nullable()),
      tie("schema").map((inner) => z.array(inner)),
      tie("schema").map((inner) => z.tuple([inner])),
      tie("schema").map((inner) => z.object({ type: inner })),
      tie("schema").map((inner) => z.record(z.string(), inner)),
      fc.tuple(tie("schema"), tie("schema")).map((members) => z.union(members)),
    ),
  }));

  await fc.assert(
    fc.property(schema, fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 10 }), (original, values) => {
      const json = toPortableSchema(original, "input");
      const getVerdicts = (validator) => values.map((value) => validator.safeParse(value).success);

      expect(JSON.stringify(json)).not.toMatch(/"type":\[|"items":false|"additionalProperties":\{\}/);
      expect(getVerdicts(z.fromJSONSchema(json))).toEqual(getVerdicts(original));
    }),
    { seed: 1 },
  );
});
