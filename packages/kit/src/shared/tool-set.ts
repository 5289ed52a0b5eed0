import type { InputSchema, Tool } from "@oriel/core";
import * as z from "zod";

export type NoInput = z.ZodObject<Record<never, never>>;

export type NamedTools<Name extends string, Tools> = {
  [Role in keyof Tools & string as Role extends "show" ? Name : `${Name}_${Role}`]: Tools[Role];
};

/** Renames `tools`, which are keyed by role: `show` becomes `name`, and each other role `name_role`. */
export function nameTools<Name extends string, Tools extends Record<string, Tool>>(
  name: Name,
  tools: Tools,
): NamedTools<Name, Tools> {
  const entries = Object.entries(tools).map(([role, tool]) => [
    role === "show" ? name : `${name}_${role}`,
    tool,
  ]);

  // The keys follow the same rule as those of `NamedTools`.
  return Object.fromEntries(entries) as NamedTools<Name, Tools>;
}

/** Converts an identifier to a label: `deploy_site` becomes "Deploy site". */
export function toLabel(name: string): string {
  const label = name.replace(/[_-]+|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();

  return label.charAt(0).toUpperCase() + label.slice(1);
}

export function getInputSchema<Input extends InputSchema>({ input }: { input?: Input }): Input {
  // Without `input`, the type parameter has its default, `NoInput`.
  return input ?? (z.object({}) as unknown as Input);
}

/** Raw arguments. These are stored and sent to the view, because a schema's output may not be serializable. */
export const Arguments = z.record(z.string(), z.unknown());
export type Arguments = z.infer<typeof Arguments>;

/** Returns `tool` with `input` as its listed and validated schema. It still runs on the raw arguments. */
export function withInputSchema<Input extends InputSchema, Output, Kind extends Tool["kind"]>(
  input: Input,
  tool: Tool<unknown, Output, Kind>,
): Tool<z.input<Input>, Output, Kind> {
  return { ...tool, "~types": undefined, input, handle: (_, call) => tool.handle(call.arguments, call) };
}

/** The input schema of a tool that is passed to `withInputSchema`. */
export const AnyArguments = z.looseObject({});

export interface CommonSpec<Input extends InputSchema> {
  description: string;
  /** The heading of the view. Defaults to the tool's name as a label. */
  title?: string;
  input?: Input;
  examples?: NoInfer<z.input<Input>>[];
}
