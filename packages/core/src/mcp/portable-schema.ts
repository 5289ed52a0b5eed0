import { isDeepStrictEqual } from "node:util";
import * as z from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

/** Converts `schema` to an equivalent JSON Schema, in the forms that most hosts and model providers support. */
export function toPortableSchema(schema: z.ZodType, io: "input" | "output"): Schema {
  const json = z.toJSONSchema(schema, { io });
  rewriteKeywords(json, json);

  return json;
}

function rewriteKeywords(schema: Schema | boolean | undefined, root: Schema): void {
  if (typeof schema !== "object") return;

  // zod closes a tuple with `items: false`, but some clients require an object there.
  if (schema.items === false) schema.items = { not: {} };

  // A client that allows one `type` per schema, such as Gemini's function declarations, may reject the tool.
  if (Array.isArray(schema.type) && !schema.anyOf) {
    schema.anyOf = schema.type.map((type) => ({ type }));
    delete schema.type;
  }

  // Closed members of an `allOf` would reject each other's keys, which the parser pools.
  const openMembers = schema.allOf?.map((member) => toOpenSchema(member, root));
  if (!isDeepStrictEqual(openMembers, schema.allOf)) {
    schema.allOf = openMembers;
    schema.unevaluatedProperties = false;
  }

  const { additionalProperties } = schema;
  if (typeof additionalProperties === "object" && Object.keys(additionalProperties).length === 0)
    schema.additionalProperties = true;

  const { properties, patternProperties, $defs, items, prefixItems, anyOf, oneOf, allOf } = schema;

  for (const schemasByName of [properties, patternProperties, $defs])
    if (schemasByName) Object.values(schemasByName).forEach((child) => rewriteKeywords(child, root));
  for (const subschemas of [additionalProperties, items, prefixItems, anyOf, oneOf, allOf])
    if (subschemas) [subschemas].flat().forEach((child) => rewriteKeywords(child, root));
}

/** Returns `member` without the keywords that close its top level. A `$ref` gets an open copy of its target. */
function toOpenSchema(member: Schema, root: Schema): Schema {
  const { $defs, $schema, unevaluatedProperties, ...open } = member;
  if (open.additionalProperties === false) delete open.additionalProperties;

  for (const keyword of ["allOf", "anyOf", "oneOf"] as const)
    if (open[keyword]) open[keyword] = open[keyword].map((child) => toOpenSchema(child, root));

  const name = open.$ref?.replace("#/$defs/", "");
  const target = name === "#" ? root : name && root.$defs?.[name];
  if (typeof target !== "object") return open;

  const openName = `${name === "#" ? "root" : name}__open`;
  (root.$defs ??= {})[openName] ??= toOpenSchema(target, root);

  return { ...open, $ref: `#/$defs/${openName}` };
}
