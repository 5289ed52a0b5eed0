import * as z from "zod";
import { OrielError } from "../lib/errors.ts";
import { assertSync } from "../store/db.ts";
import type { AppOptions } from "./app-options.ts";
import { formatIssues } from "./parse-input.ts";
import { toStrictSchema } from "./strict-schema.ts";
import type { Tool } from "./tool.ts";
import { ViewOptions } from "./view-options.ts";

/** Each schema here parses one value, so compiling a parser, as zod does by default, would only slow start-up. */
const JITLESS = { jitless: true };

/** The result of `defineApp` or `combineApps`: the app's options and its `tools`, by name. */
export interface App<Tools extends Record<string, Tool> = Record<string, Tool>> extends AppOptions {
  tools: Tools;
}

/**
 * Validates `app` and returns it, for the default export of `src/app.ts`. Throws an `OrielError` that lists every
 * invalid name, schema, view option and example.
 *
 * @example export default defineApp({ name: "weather", tools: { get_weather } });
 */
export function defineApp<Tools extends Record<string, Tool>>(app: App<Tools>): App<Tools> {
  assertSync(app.deleteExpired, "deleteExpired");

  const errors = [
    ...getAppErrors(app),
    ...Object.entries(app.tools).flatMap(([name, tool]) => [...getToolErrors(name, tool)]),
  ];

  if (errors.length > 0) throw new OrielError("invalid", errors.join("\n"));

  return app;
}

/** The distinct names of the view files that `tools` use. Inline HTML views have none. */
export function getViewNames(tools: Tool[]): string[] {
  return [...new Set(tools.flatMap(({ view }) => (typeof view === "string" ? view : [])))];
}

function* getAppErrors(app: App): Generator<string> {
  if (!/^[a-z][a-z\d-]{0,63}$/.test(app.name)) {
    yield `The app name "${app.name}" is not allowed. Use lower-case letters, digits and hyphens, as in "my-app".`;
  }

  for (const [view, options] of Object.entries(app.views ?? {})) {
    if (!getViewNames(Object.values(app.tools)).includes(view)) {
      yield `No tool shows the view "${view}". Add view: "${view}" to a tool, or remove views.${view}.`;
    }

    yield* getViewErrors(`views.${view}`, ViewOptions, options);
  }
}

function getViewErrors(optionPath: string, schema: z.ZodType, options: unknown): string[] {
  const issues = schema.safeParse(options, JITLESS).error?.issues ?? [];

  return issues.map((issue) => `${[optionPath, ...issue.path].join(".")}: ${issue.message}`);
}

function* getToolErrors(name: string, tool: Tool): Generator<string> {
  // The protocol also allows dots and 128 characters, but the model APIs behind hosts do not.
  if (!/^[a-z][\w-]{0,63}$/i.test(name)) {
    yield `The tool name "${name}" is not allowed. Use up to 64 letters, digits, _ and -, as in "get_weather".`;
  }

  if (name.startsWith("oriel_")) {
    yield `The tool name "${name}" is reserved. Choose one that does not start with "oriel_".`;
  }

  if (typeof tool.handle !== "function") {
    yield `tools.${name} is not a tool. Wrap it in tool(), appTool() or gatedTool().`;
    return;
  }

  if (!(tool.input instanceof z.ZodObject)) {
    yield `The input of ${name} is not an object schema. Wrap its fields in z.object({ … }).`;
    return;
  }

  if (tool.scope !== undefined && !/^[!#-[\]-~]+$/.test(tool.scope)) {
    yield `The scope "${tool.scope}" of ${name} is not allowed. Use ASCII with no spaces or quotes, as in "notes:admin".`;
  }

  if (typeof tool.view === "object") {
    yield* getViewErrors(`tools.${name}.view`, ViewOptions.extend({ html: z.string() }), tool.view);
  } else if (tool.view !== undefined && !/^[a-z][\w-]*$/i.test(tool.view)) {
    yield `The view "${tool.view.slice(0, 40)}" of ${name} is not a name. For src/views/Weather.svelte, write view: "Weather"; for a page, view: { html }.`;
  }

  for (const example of tool.examples ?? []) {
    const issues = getExampleIssues(tool, example);
    if (issues) yield `An example of ${name} does not fit its input. Correct it:\n${formatIssues(issues)}`;
  }
}

/** `defineApp` is synchronous, so an example that reaches an async refinement is validated only when it is called. */
function getExampleIssues({ input }: Tool, example: unknown): z.core.$ZodIssue[] | undefined {
  try {
    return toStrictSchema(input).safeParse(example, JITLESS).error?.issues;
  } catch (error) {
    if (error instanceof z.core.$ZodAsyncError) return undefined;
    throw error;
  }
}
