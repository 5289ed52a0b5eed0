import * as z from "zod";
import { findUnknownKeyIssues } from "./unknown-keys.ts";

type Schema = z.core.$ZodType;

/** Each schema is converted once, which also preserves the cycles of a recursive schema. */
const strictSchemas = new WeakMap<Schema, Schema>();

/** What a `.catch()` yields in place of its fallback when the cause is an unknown key. */
class UncaughtIssues {
  readonly issues: z.core.$ZodIssue[];

  constructor(issues: z.core.$ZodIssue[]) {
    this.issues = issues;
  }
}

/**
 * Returns a copy of `schema` in which every `z.object` rejects unknown keys, at any depth. An object that declares
 * a catchall, as `z.looseObject` does, keeps it.
 *
 * @example toStrictSchema(z.object({ tags: z.array(z.object({ name: z.string() })) }))
 */
export function toStrictSchema<Type extends Schema>(schema: Type): Type {
  let strict = strictSchemas.get(schema);

  if (!strict) {
    const changes = getStrictChanges(schema);
    strict = changes ? cloneSchema(schema, changes) : schema;
    strictSchemas.set(schema, strict).set(strict, strict);
  }

  // A clone has the class and the inferred types of its source.
  return strict as Type;
}

/** The fields of the definition of `schema` that differ in its strict copy, if any do. */
function getStrictChanges(schema: Schema): object | undefined {
  const { def } = getInternals(schema);

  switch (def.type) {
    case "object":
      return {
        shape: mapShape(def.shape, toStrictSchema),
        catchall: def.catchall ? toStrictSchema(def.catchall) : z.never(),
      };
    case "array":
      return convertChild("element", def.element);
    case "record":
      return convertChild("valueType", def.valueType);
    case "tuple":
      return { items: def.items.map(toStrictSchema), rest: def.rest && toStrictSchema(def.rest) };
    case "union":
      return { options: def.options.map(toStrictSchema) };
    case "intersection":
      return {
        left: toStrictSchema(shareNestedKeys(def.left, def.right)),
        right: toStrictSchema(shareNestedKeys(def.right, def.left)),
      };
    case "pipe":
      // After a stage that has checked the keys, the value is the author's and no longer the caller's.
      return declaresKeys(def.in) ? convertChild("in", def.in) : convertChild("out", def.out);
    case "lazy":
      // zod memoizes the getter in `_cachedInner`.
      return { getter: () => toStrictSchema(def.getter()), _cachedInner: undefined };
    case "catch":
      return getCatchChanges(def);
    default:
      return "innerType" in def ? convertChild("innerType", def.innerType) : undefined;
  }
}

function getInternals(schema: Schema): z.core.$ZodTypes["_zod"] {
  // Every schema is one of zod's own types, which `def.type` discriminates.
  return (schema as z.core.$ZodTypes)._zod;
}

function convertChild(field: string, child: Schema): object | undefined {
  const strict = toStrictSchema(child);

  return strict === child ? undefined : { [field]: strict };
}

/** `mergeDefs` keeps getters, such as that of a default which is a function. */
function cloneSchema(schema: Schema, changes: object, { keepId = true } = {}): Schema {
  // zod types the merged definition as `any`.
  const definition = z.core.util.mergeDefs(schema._zod.def, changes) as z.core.$ZodTypeDef;
  const clone = z.core.clone(schema, definition);
  const { id, ...metadata } = z.globalRegistry.get(schema) ?? {};
  z.globalRegistry.add(clone, keepId && id ? { id, ...metadata } : metadata);

  return clone;
}

/** Maps each field when it is first read, because a recursive object refers to itself through its shape. */
function mapShape(shape: z.ZodRawShape, map: (field: Schema, key: string) => Schema): z.ZodRawShape {
  const descriptors = Object.entries(shape).map(([key, field]): [string, PropertyDescriptor] => [
    key,
    { enumerable: true, get: () => map(field, key) },
  ]);

  return Object.defineProperties({}, Object.fromEntries(descriptors));
}

/** Whether `schema`, as the first stage of a pipe, states which keys the input may have. */
function declaresKeys(schema: Schema): boolean {
  const { def } = getInternals(schema);

  if (def.type === "pipe") return declaresKeys(def.in) || declaresKeys(def.out);
  if (def.type === "array") return declaresKeys(def.element);
  if (def.type === "record") return declaresKeys(def.valueType);
  if (def.type === "union") return def.options.some(declaresKeys);
  if ("innerType" in def) return declaresKeys(def.innerType);

  return ["object", "tuple", "intersection", "lazy"].includes(def.type);
}

/** A fallback must not replace a value because of an unknown key, so those issues are raised again by a check. */
function getCatchChanges(def: z.core.$ZodCatchDef): object | undefined {
  const changes = convertChild("innerType", def.innerType);
  if (!changes) return undefined;

  const raiseIssues = z.check(({ value, issues }) => {
    if (!(value instanceof UncaughtIssues)) return;

    for (const issue of value.issues) issues.push({ ...issue, input: undefined });
  });

  return {
    ...changes,
    checks: [raiseIssues, ...(def.checks ?? [])],

    // The JSON Schema converter calls this without a context.
    catchValue(context: z.core.$ZodCatchCtx): unknown {
      const issues = findUnknownKeyIssues((context as z.core.$ZodCatchCtx | undefined)?.error.issues ?? []);

      return issues.length > 0 ? new UncaughtIssues(issues) : def.catchValue(context);
    },
  };
}

/** zod pools the keys of an intersection's operands at the top level only. This pools those of their common fields. */
function shareNestedKeys(operand: Schema, other: Schema): Schema {
  const { def } = getInternals(operand);
  const { def: otherDef } = getInternals(other);

  if (otherDef.type === "intersection")
    return shareNestedKeys(shareNestedKeys(operand, otherDef.left), otherDef.right);
  if (def.type === "intersection") {
    return cloneSchema(
      operand,
      { left: shareNestedKeys(def.left, other), right: shareNestedKeys(def.right, other) },
      { keepId: false },
    );
  }

  if (def.type !== "object" || otherDef.type !== "object") return operand;
  if (!Object.keys(def.shape).some((key) => Object.hasOwn(otherDef.shape, key))) return operand;

  const shape = mapShape(def.shape, (field, key) => {
    const otherField = Object.hasOwn(otherDef.shape, key) ? otherDef.shape[key] : undefined;

    return otherField ? intersectObjects(field, otherField) : field;
  });

  return cloneSchema(operand, { shape }, { keepId: false });
}

/** Returns `field` with the object inside its wrappers and arrays intersected with the matching one of `other`. */
function intersectObjects(field: Schema, other: Schema): Schema {
  const { def } = getInternals(field);
  const { def: otherDef } = getInternals(other);

  if (field === other) return field;
  if ("innerType" in otherDef) return intersectObjects(field, otherDef.innerType);
  if ("innerType" in def)
    return cloneSchema(field, { innerType: intersectObjects(def.innerType, other) }, { keepId: false });
  if (def.type === "array" && otherDef.type === "array")
    return cloneSchema(
      field,
      { element: intersectObjects(def.element, otherDef.element) },
      { keepId: false },
    );

  return def.type === "object" && otherDef.type === "object" ? z.intersection(field, other) : field;
}
