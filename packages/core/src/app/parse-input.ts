import * as z from "zod";
import { OrielError } from "../lib/errors.ts";
import { assertNestingDepth } from "../lib/limits.ts";
import { toStrictSchema } from "./strict-schema.ts";
import { findUnknownKeyIssues } from "./unknown-keys.ts";

/** The type of a tool's `input`: a zod object schema. */
export type InputSchema = z.ZodObject<z.ZodRawShape, z.core.$ZodObjectConfig>;

const MAX_ISSUE_COUNT = 10;

/**
 * Parses `args` with `schema`, as the arguments of the tool `toolName`. Throws an `OrielError` that names each
 * invalid value and unknown key by its path. Pass "user" as `audience` if a view or page shows the message.
 *
 * @example const { city } = await parseInput(Query, args, "get_weather");
 */
export async function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  args: unknown,
  toolName: string,
  audience: "model" | "user" = "model",
): Promise<z.output<Schema>> {
  assertNestingDepth(args, 0);

  // Unlike `parseAsync`, this uses the compiled synchronous parser unless the schema has an async step.
  const result = await toStrictSchema(schema)["~standard"].validate(args);
  if (!result.issues) return result.value;

  // The Standard Schema issues of a zod schema are zod's own.
  const details = formatIssues(result.issues as z.core.$ZodIssue[]);

  const summary =
    audience === "user"
      ? "Some values are not valid, so nothing was changed."
      : `The arguments of ${toolName} are not valid. Correct them and call again.`;

  throw new OrielError("invalid", `${summary}\n${details}`);
}

/** Unknown keys are listed in preference to other issues, which a misspelled key often causes. */
export function formatIssues(issues: z.core.$ZodIssue[]): string {
  const otherIssues = issues.filter(
    (issue) => issue.code === "invalid_union" || findUnknownKeyIssues([issue]).length === 0,
  );

  return z.prettifyError({
    issues: [...findUnknownKeyIssues(issues), ...otherIssues].slice(0, MAX_ISSUE_COUNT),
  });
}
