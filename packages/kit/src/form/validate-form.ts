import { OrielError, toStrictSchema } from "@oriel/core";
import * as z from "zod";
import { Arguments } from "../shared/tool-set.ts";

/** `path` is the field's keys and indexes, joined by dots. */
export interface FieldError {
  path: string;
  message: string;
}

/** Few enough to fit in a result. */
const MAX_ERROR_COUNT = 100;

export async function validateForm<Schema extends z.ZodType>(
  schema: Schema,
  values: Arguments,
): Promise<{ values: z.output<Schema> } | { faults: FieldError[] }> {
  const { data, error } = await toStrictSchema(schema).safeParseAsync(fillNulls(values, schema), {
    error: getFriendlyMessage,
  });
  if (!error) return { values: data };

  rejectUnknownKeys(error.issues);

  return {
    faults: error.issues
      .slice(0, MAX_ERROR_COUNT)
      .map(({ path, message }) => ({ path: path.join("."), message })),
  };
}

/** Throws if `values`, which may be incomplete, has a key that `schema` does not declare. */
export async function assertKnownKeys(schema: z.ZodType, values: unknown): Promise<void> {
  const { error } = await toStrictSchema(schema).safeParseAsync(values);

  rejectUnknownKeys(error?.issues ?? []);
}

/** An unknown key has no field at which the view could show it, so it fails the call. */
function rejectUnknownKeys(issues: z.core.$ZodIssue[]): void {
  const paths = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => z.core.toDotPath(["values", ...issue.path, key]))
      : [],
  );
  if (paths.length === 0) return;

  throw new OrielError(
    "invalid",
    `Unknown keys, for which the form has no field: ${paths.slice(0, MAX_ERROR_COUNT).join(", ")}. Nothing was sent.`,
  );
}

/** The view omits an empty field. Where `schema` is nullable but not optional, this replaces it with null. */
function fillNulls(value: unknown, schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodPipe) return fillNulls(value, schema.in);
  if (schema instanceof z.ZodNullable)
    return value === undefined || value === null ? null : fillNulls(value, schema.unwrap());
  if (value === undefined) return undefined;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return fillNulls(value, schema.unwrap());

  // Coercion would turn an emptied field into 0, or into 1970.
  if (value === null && (schema instanceof z.ZodNumber || schema instanceof z.ZodDate)) return NaN;

  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => fillNulls(item, schema.element));

  const values = Arguments.safeParse(value).data;
  if (!(schema instanceof z.ZodObject) || !values) return value;

  const shape: z.ZodRawShape = schema.shape;
  const entries = Object.entries(shape).map(([key, fieldSchema]): [string, unknown] => [
    key,
    fillNulls(values[key], fieldSchema),
  ]);

  return { ...values, ...Object.fromEntries(entries.filter(([, fieldValue]) => fieldValue !== undefined)) };
}

const FORMAT_MESSAGES = new Map([
  ["date", "Enter a date."],
  ["time", "Enter a time."],
  ["datetime", "Enter a date and a time."],
  ["email", "Enter an email address."],
  ["url", "Enter a whole address, such as https://example.com."],
]);

/** Replaces zod's messages, which are written for programmers. A message in the schema takes precedence. */
function getFriendlyMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined || issue.input === null) return "Fill this in.";
  if (issue.code === "invalid_type" && issue.expected === "int") return "Enter a whole number.";
  if (issue.code === "invalid_type" && issue.expected === "number") return "Enter a number.";
  if (issue.code === "invalid_type" && issue.expected === "date") return "Enter a date.";
  if (issue.code === "invalid_value" && issue.values[0] === true) return "Tick this to go on.";
  if (issue.code === "invalid_format") return FORMAT_MESSAGES.get(issue.format);
  if (issue.code !== "too_small" && issue.code !== "too_big") return undefined;

  const unit = new Map([
    ["number", ""],
    ["string", " character"],
    ["array", " item"],
  ]).get(issue.origin);
  if (unit === undefined) return undefined;

  const [bound, inclusiveText, exclusiveText] =
    issue.code === "too_small"
      ? [issue.minimum, "at least", "more than"]
      : [issue.maximum, "at most", "less than"];

  return `Enter ${issue.inclusive === false ? exclusiveText : inclusiveText} ${bound}${unit}${unit && bound !== 1 ? "s" : ""}.`;
}
