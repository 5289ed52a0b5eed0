import { OrielError } from "@oriel/core";
import * as z from "zod";
import { isVisibleDefault } from "./default-value.ts";
import { toLabel } from "../shared/tool-set.ts";

export type Option = string | number;

/**
 * The control for one value of a schema, as it is sent to the view. `lines` is multi-line text, `moment` a date with a
 * time, `checks` a set of checkboxes, and `whole` means integer.
 */
export type Field = { label: string; help?: string; required: boolean; initial?: unknown } & (
  | { kind: "text" | "lines" | "email" | "url" | "date" | "time" | "moment" | "boolean" }
  | { kind: "number"; whole: boolean }
  | { kind: "select"; options: Option[] }
  | { kind: "checks"; options: Option[] }
  | { kind: "list"; item: Field }
  | { kind: "group"; fields: [name: string, field: Field][] }
);

type Schema = z.core.JSONSchema.JSONSchema;

/** A string whose `maxLength` is above this gets a multi-line control. */
const MAX_SINGLE_LINE_LENGTH = 200;

const KIND_BY_FORMAT = {
  email: "email",
  uri: "url",
  date: "date",
  time: "time",
  "date-time": "moment",
} as const;

export function toJsonSchema(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;

      if (def.type === "date" && def.coerce) Object.assign(jsonSchema, { type: "string", format: "date" });
      if ("format" in def && def.format === "time") jsonSchema.format = "time";
    },
  });
}

/** Converts `fieldSchema`, a subschema of `root`, to a field. `path` names the field in error messages. */
export function toField(
  root: Schema,
  path: string[],
  required = true,
  fieldSchema: Schema | boolean = root,
): Field {
  const schema = normalizeSchema(root, fieldSchema, path);
  const { title, description: help, default: initial } = schema;
  const name = path.at(-1) ?? "";
  const isRequired = (required || isVisibleDefault(initial)) && !schema.nullable;
  const common = { label: title ?? toLabel(name), help, required: isRequired, initial };
  const options = getOptions(schema);

  if (options) return { ...common, kind: "select", options };
  if (schema.type === "boolean") return { ...common, kind: "boolean" };
  if (schema.type === "number" || schema.type === "integer") {
    return { ...common, kind: "number", whole: schema.type === "integer" };
  }

  if (schema.type === "string") {
    const formatKind = Object.entries(KIND_BY_FORMAT).find(([format]) => format === schema.format)?.[1];

    return {
      ...common,
      kind: formatKind ?? ((schema.maxLength ?? 0) > MAX_SINGLE_LINE_LENGTH ? "lines" : "text"),
    };
  }

  if (schema.type === "array" && schema.items && !Array.isArray(schema.items) && !schema.prefixItems) {
    const item = toField(root, [...path, name], true, schema.items);

    return item.kind === "select"
      ? { ...common, kind: "checks", options: item.options }
      : { ...common, kind: "list", item };
  }

  if (schema.type === "object" && schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, propertySchema]): [string, Field] => [
      key,
      toField(root, [...path, key], schema.required?.includes(key) ?? false, propertySchema),
    ]);

    return { ...common, kind: "group", fields };
  }

  return throwUnsupportedField(path);
}

const MAX_DEPTH = 12;

/** Resolves `$ref`, and converts a union with null to `nullable`. */
function normalizeSchema(root: Schema, schema: Schema | boolean, path: string[]): Schema {
  if (typeof schema === "boolean" || path.length > MAX_DEPTH) return throwUnsupportedField(path);

  const { $ref, anyOf, ...rest } = schema;
  if ($ref)
    return normalizeSchema(
      root,
      { ...(root.$defs?.[$ref.replace("#/$defs/", "")] ?? throwUnsupportedField(path)), ...rest },
      path,
    );

  const types = [schema.type ?? []].flat();
  if (types.length === 2 && types.includes("null")) {
    return { ...rest, type: types.find((type) => type !== "null"), nullable: true };
  }

  const [only, second] = anyOf?.filter(({ type }) => type !== "null") ?? [];

  return only && !second ? { ...normalizeSchema(root, only, path), ...rest, nullable: true } : schema;
}

function getOptions(schema: Schema): Option[] | undefined {
  const values = schema.enum ?? schema.anyOf?.map((choice) => choice.const) ?? [schema.const];

  return values.every((value) => typeof value === "string" || typeof value === "number") ? values : undefined;
}

function throwUnsupportedField(path: string[]): never {
  throw new OrielError(
    "invalid",
    `A form cannot show ${path.join(".")}. Use text, numbers, booleans, enums, z.iso.date(), lists and objects.`,
  );
}

/** `schema` without its `required` keywords, for the `values` argument, in which the model prefills some fields. */
export function toPartialSchema(schema: Schema): Schema {
  const json = JSON.stringify(schema, (key, value: unknown) =>
    key === "$schema" || (key === "required" && Array.isArray(value)) ? undefined : value,
  );

  // A schema's JSON parses to a schema.
  return JSON.parse(json.replaceAll('"#/$defs/', '"#/properties/values/$defs/')) as Schema;
}
