import type { Tool } from "@modelcontextprotocol/client";
import { fromJSONSchema } from "zod";
import type { ToolArguments } from "../../protocol/examples.ts";
import { isObject } from "../../protocol/metadata.ts";

type Schema = Record<string, unknown>;

export interface Field {
  name: string;
  title?: string;
  kind: "text" | "number" | "choice" | "choices" | "texts" | "numbers" | "json";
  required: boolean;
  description?: string;
  /** The schema's default, formatted for display. */
  defaultLabel?: string;
  /** The options of a "choice" or "choices" field: each value as JSON, with its label. */
  choices: { json: string; label: string }[];
}

/** Input values or error messages, by field name. */
export type FieldTexts = Record<string, string>;

/** The key of errors that belong to no single field. */
export const FORM_ERROR_KEY = "";

export function getFields({ properties = {}, required = [] }: Tool["inputSchema"]): Field[] {
  return Object.entries(properties).map(([name, property]) => {
    const schema = isObject(property) ? property : {};
    const multipleChoices = schema.type === "array" && isObject(schema.items) ? getChoices(schema.items) : [];
    const singleChoices = getChoices(schema);

    return {
      name,
      title: typeof schema.title === "string" ? schema.title : undefined,
      kind:
        singleChoices.length > 0 ? "choice" : multipleChoices.length > 0 ? "choices" : getFieldKind(schema),
      required: required.includes(name),
      description: typeof schema.description === "string" ? schema.description : undefined,
      defaultLabel: schema.default === undefined ? undefined : toLabel(schema.default),
      choices: [...singleChoices, ...multipleChoices],
    };
  });
}

/** Converts `args` to the input text of each of `fields`. */
export function toFormValues(fields: Field[], args: ToolArguments): FieldTexts {
  return Object.fromEntries(fields.map((field) => [field.name, formatFieldValue(field, args[field.name])]));
}

/** Parses `values` and validates them against `schema`. An empty field is omitted from `args`. */
export function parseFormValues(
  schema: Tool["inputSchema"],
  values: FieldTexts,
): { args: ToolArguments; errors: FieldTexts } {
  const args: ToolArguments = {};
  const errors: FieldTexts = {};

  for (const field of getFields(schema)) {
    const text = values[field.name] ?? "";

    try {
      if (text.trim() !== "") args[field.name] = parseFieldValue(field, text);
      else if (field.required) errors[field.name] = "This is required.";
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      errors[field.name] = field.kind === "json" ? `This is not JSON. ${error.message}` : error.message;
    }
  }

  for (const { path, message } of validateArguments(schema, args)) {
    const [name = FORM_ERROR_KEY, ...nestedPath] = path.map(String);
    errors[name] ??= nestedPath.length > 0 ? `At ${nestedPath.join(".")}: ${message}` : message;
  }

  return { args, errors };
}

function validateArguments(schema: Schema, args: ToolArguments): { path: PropertyKey[]; message: string }[] {
  try {
    return fromJSONSchema(schema).safeParse(args).error?.issues ?? [];
  } catch {
    // zod does not support some keywords, such as `if`. The server validates the arguments in any case.
    return [];
  }
}

/** Returns the values that `schema` enumerates, in any of the forms that elicitation allows. */
function getChoices(schema: Schema): Field["choices"] {
  const createChoice = (value: unknown, title?: unknown): Field["choices"][number] => ({
    json: JSON.stringify(value),
    label: toLabel(title ?? value),
  });
  const titles: unknown[] = Array.isArray(schema.enumNames) ? schema.enumNames : [];
  const options = schema.oneOf ?? schema.anyOf;

  if (schema.type === "boolean") return [createChoice(true), createChoice(false)];
  if (Array.isArray(schema.enum))
    return schema.enum.map((value, index) => createChoice(value, titles[index]));
  if (!Array.isArray(options) || !options.every(isObject)) return [];

  return options.every((option) => "const" in option)
    ? options.map((option) => createChoice(option.const, option.title))
    : [];
}

function getFieldKind({ type, items }: Schema): Field["kind"] {
  if (type === "string") return "text";
  if (type === "number" || type === "integer") return "number";

  const itemKind = type === "array" && isObject(items) ? getFieldKind(items) : undefined;
  if (itemKind === "text") return "texts";
  return itemKind === "number" ? "numbers" : "json";
}

function toLabel(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function formatFieldValue({ kind }: Field, value: unknown): string {
  if (value === undefined) return "";
  if (kind === "json") return JSON.stringify(value, null, 2);
  if (kind === "choice") return JSON.stringify(value);
  if (kind === "choices")
    return [value]
      .flat()
      .map((item) => JSON.stringify(item))
      .join("\n");

  return [value].flat().map(toLabel).join("\n");
}

function parseFieldValue({ kind }: Field, text: string): unknown {
  const lines = text.split("\n").filter((line) => line.trim() !== "");

  switch (kind) {
    case "text":
      return text;
    case "texts":
      return lines;
    case "choices":
      return lines.map((line): unknown => JSON.parse(line));
    case "number":
      return parseNumber(text);
    case "numbers":
      return lines.map(parseNumber);
    default:
      return JSON.parse(text);
  }
}

function parseNumber(text: string): number {
  const number = Number(text);
  if (!Number.isFinite(number)) throw new SyntaxError(`“${text.trim()}” is not a number.`);

  return number;
}
