import * as fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { toFormValues, getFields, parseFormValues } from "./fields.ts";

const schema = z.toJSONSchema(
  z.object({
    name: z.string(),
    limit: z.number().max(100).default(10),
    exact: z.boolean().optional(),
    size: z.enum(["small", "true"]).optional(),
    tags: z.array(z.string()).optional(),
    years: z.array(z.int()).optional(),
    place: z.object({ lat: z.number() }).optional(),
  }),
  { io: "input" },
);

test("arguments round-trip through the form", async () => {
  const word = fc.stringMatching(/^[a-z0-9"][a-z0-9 ,"]*$/);
  const args = fc.record(
    {
      name: word,
      limit: fc.integer({ max: 100 }),
      exact: fc.boolean(),
      size: fc.constantFrom("small", "true"),
      tags: fc.array(word, { minLength: 1 }),
      years: fc.array(fc.integer(), { minLength: 1 }),
      place: fc.record({ lat: fc.integer() }),
    },
    { requiredKeys: ["name"] },
  );

  await fc.assert(
    fc.property(args, (args) => {
      expect(parseFormValues(schema, toFormValues(getFields(schema), args))).toEqual({ args, errors: {} });
    }),
    { seed: 1 },
  );
});

test("each error is reported for its field", () => {
  const { errors } = parseFormValues(schema, {
    limit: "101",
    years: "2026\nsoon",
    place: '{ "lat": "north" }',
  });

  expect(errors).toEqual({
    name: "This is required.",
    limit: expect.stringContaining("100"),
    years: "“soon” is not a number.",
    place: expect.stringMatching(/^At lat: .*number/),
  });
});

test("a schema that zod does not support is left to the server to validate", () => {
  const conditional = { ...schema, if: { required: ["exact"] }, then: { required: ["size"] } };

  expect(parseFormValues(conditional, { name: "a" })).toEqual({ args: { name: "a" }, errors: {} });
});
