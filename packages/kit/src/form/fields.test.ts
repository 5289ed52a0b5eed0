import { expect, test } from "vitest";
import * as z from "zod";
import { toField, toJsonSchema } from "./fields.ts";
import { validateForm } from "./validate-form.ts";
import { toDraft, toValue } from "../views/form/drafts.ts";

const createForm = (schema) => toField(toJsonSchema(z.object({ it: schema })), ["form"]);

test.each([
  [z.string(), "text", "a"],
  [z.string(), "text", "a\nb"],
  [z.string().max(999), "lines", "a\nb"],
  [z.url().nullable(), "url", "https://example.com"],
  [z.iso.date(), "date", "2028-02-29"],
  [z.iso.time(), "time", "09:30"],
  [z.iso.datetime(), "moment", "2027-07-01T09:30:00.000Z"],
  [z.number().nullable(), "number", 0],
  [z.literal([1, 2]), "select", 2],
  [z.union([z.literal("a"), z.literal("b")]), "select", "b"],
  [z.array(z.array(z.int())), "list", [[1], [2, 3]]],
  [z.object({ on: z.boolean() }).meta({ id: "Switch" }), "group", { on: true }],
])("case %# gets its control, and its value round-trips", (schema, kind, it) => {
  const form = createForm(schema);

  expect(form.fields[0][1].kind).toBe(kind);
  expect(toValue(form, toDraft(form, { it }))).toEqual({ it });
});

test.each([
  [z.iso.date(), "1 March"],
  [z.iso.date(), "2027-02-30"],
  [z.number(), "many"],
  [z.enum(["a"]), "b"],
  [z.string(), { hidden: true }],
])("case %# submits no value that its control cannot show", (schema, it) => {
  const form = createForm(schema);

  expect(toValue(form, toDraft(form, { it }))).toEqual({});
});

test("invisible characters are removed from prefilled text", () => {
  const form = createForm(z.string());

  expect(toValue(form, toDraft(form, { it: "a\u{e0041}\u202eb" }))).toEqual({ it: "ab" });
});

const createErrorResult = (message, path = "it") => ({ faults: [{ path, message }] });

test.each([
  [z.string().default("x"), "", { values: { it: "" } }],
  [z.email().default(""), "", { values: { it: "" } }],
  [z.int().nullable().default(5), "", { values: { it: null } }],
  [z.int().default(5), "", createErrorResult("Enter a number.")],
  [z.coerce.number().default(5), "", createErrorResult("Enter a number.")],
  [z.enum(["a"]).default("a"), "", createErrorResult("Fill this in.")],
  [z.array(z.coerce.date()), [""], createErrorResult("Enter a date.", "it.0")],
  [z.iso.date(), "?", createErrorResult("Enter a date.")],
  [z.literal(true), false, createErrorResult("Tick this to go on.")],
])("case %# gets no value that the person cleared or never entered", async (schema, it, expected) => {
  expect(await validateForm(z.object({ it: schema }), toValue(createForm(schema), { it }))).toEqual(expected);
});

const Tree = z.object({
  get branches() {
    return z.array(Tree);
  },
});

test.each([
  z.date(),
  z.record(z.string(), z.int()),
  z.union([z.int(), z.string()]),
  z.tuple([z.int()]),
  Tree,
])("case %# is rejected when the app is defined, with the field's path", (schema) =>
  expect(() => createForm(schema)).toThrow("A form cannot show form.it"),
);
