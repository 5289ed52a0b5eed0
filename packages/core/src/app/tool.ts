import type { Icon, InputRequiredResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Gated } from "./gated-action.ts";
import type { Site } from "../store/passkeys.ts";
import type { ResultMeta } from "../lib/wire.ts";
import type { AppOptions } from "./app-options.ts";
import type { Context } from "./context.ts";
import type { Media } from "./media.ts";
import type { InputSchema } from "./parse-input.ts";
import type { HtmlView } from "./view-options.ts";

type NoInput = z.ZodObject<Record<never, never>>;

/** The app that a tool of a combined app came from. */
export interface MountedApp {
  app: AppOptions;
  /** The tools that have another name in the combined app, by their original name. */
  renamed: Record<string, string>;
}

/** The options that `tool`, `appTool` and `gatedTool` share. */
export interface ToolOptions {
  /** Defaults to the tool's name with spaces, as in "Get weather". */
  title?: string;
  description?: string;
  /** For hosts that show one beside the tool. */
  icons?: Icon[];
  /** Changes nothing, so it is safe to run again. */
  readOnly?: boolean;
  /** May delete or overwrite. Defaults to true unless `readOnly`, as in the protocol. */
  destructive?: boolean;
  idempotent?: boolean;
  /** Accesses systems outside this machine. */
  openWorld?: boolean;
  /** The OAuth scope that a caller needs. Defaults to `APP:read`, `APP:write` or, through the gate, `APP:confirm`. */
  scope?: string;
  /** Enables uploads from views, like the app option of the same name. */
  uploads?: { maxBytes: number };
  /**
   * Lists the files under `dataDir` that the store references, for all users. `backup` fails if one is missing, or
   * if one named `*.sqlite` or `*.db` is not an intact SQLite database.
   */
  storedFiles?: (store: Pick<Context, "db" | "dataDir">) => string[] | Promise<string[]>;
}

/** One `tools/call` request, as a tool's `handle` receives it. */
export interface ToolCall {
  context: Context;
  /** The client's capabilities: MCP Apps (`views`) and form elicitation (`prompts`). */
  client: { views: boolean; prompts: boolean };
  /** The request state and input responses, when the client retries a call that returned `input_required`. */
  retry: { state?: string; responses?: Record<string, unknown> };
  tool: string;
  /** The raw arguments, before parsing. */
  arguments: Record<string, unknown>;
  site: Site;
  /** Called when the tool's `run` has returned, so that a later error can say that its writes happened. */
  onRun?: () => void;
}

export interface ToolReply {
  data: object;
  text: string;
  /** Lazy, because `oriel_recall` does not send media. */
  media?: () => Media[] | Promise<Media[]>;
  meta?: ResultMeta;
  /** The ID of the record that this reply's view shows. */
  record?: string;
}

/** The result of `tool`, `appTool`, `gatedTool` or `askTool`. `Input`, `Output` and `Kind` type the view's calls. */
export interface Tool<
  Input = unknown,
  Output = unknown,
  Kind = "both" | "model" | "app" | "gated",
> extends ToolOptions {
  kind: Kind;
  input: InputSchema;
  output?: z.ZodType;
  view?: string | HtmlView;
  examples?: unknown[];
  mountedApp?: MountedApp;
  gated?: Gated;
  handle: (input: Record<string, unknown>, call: ToolCall) => Promise<ToolReply | InputRequiredResult>;
  "~types"?: { input: Input; output: Output };
}

interface AppToolSpec<Input extends InputSchema, Returned> extends ToolOptions {
  input?: Input;
  run: (input: z.output<Input>, context: Context) => Returned | Promise<Returned>;
}

interface ToolSpec<Input extends InputSchema, Returned, Result, ModelOnly> extends AppToolSpec<
  Input,
  Returned
> {
  description: string;
  /** The name of a `.svelte` or `.html` file in `src/views/`, or inline HTML. */
  view?: string | HtmlView;
  /** Hides the tool from views. */
  modelOnly?: ModelOnly;
  /** Arguments that the workbench offers as one click. */
  examples?: NoInfer<z.input<Input>>[];
  /** The ID of what the view shows: a newer view of it supersedes older ones. A read-only tool's default is its input. */
  record?: (result: Result) => string | null | undefined | Promise<string | null | undefined>;
  /** Formats `result` for the model. The text must be complete: some hosts drop the view and structured content. */
  text: (result: Result) => string | Promise<string>;
  /** Images or audio to send after the text. The view does not receive them. */
  media?: (result: Result, context: Context) => Media[] | Promise<Media[]>;
}

type ModelToolKind<ModelOnly> = ModelOnly extends true ? "model" : "both";

/** Hosts may show any text to the model, so an app tool sends its data as structured content only. */
export const APP_TOOL_TEXT = "Data for the view.";

/**
 * Defines a tool for the model, which views may call too. `spec.run` receives the arguments parsed by `spec.input`,
 * `spec.text` formats its result for the model, and `spec.view` names the view that displays it.
 *
 * @example tool({ description: "Greet.", view: "Hello", run: () => ({ hi: "Hi" }), text: ({ hi }) => hi })
 */
export function tool<
  Output extends z.ZodType<object>,
  Input extends InputSchema = NoInput,
  ModelOnly extends boolean = false,
>(
  spec: { output: Output } & ToolSpec<Input, z.input<Output>, z.output<Output>, ModelOnly>,
): Tool<z.input<Input>, z.output<Output>, ModelToolKind<ModelOnly>>;
export function tool<
  Result extends object,
  Input extends InputSchema = NoInput,
  ModelOnly extends boolean = false,
>(
  spec: { output?: undefined } & ToolSpec<Input, Result, Result, ModelOnly>,
): Tool<z.input<Input>, Result, ModelToolKind<ModelOnly>>;
export function tool(spec: { output?: z.ZodType } & ToolSpec<InputSchema, unknown, object, boolean>): Tool {
  const { run, text, media, record, modelOnly, ...options } = spec;

  return {
    ...options,
    kind: modelOnly ? "model" : "both",
    input: spec.input ?? z.object({}),
    async handle(input, { context, onRun }) {
      const returned = await run(input, context);
      onRun?.();

      const data = await parseResult(returned, spec.output);

      return {
        data,
        text: await text(data),
        media: media && (() => media(data, context)),
        record: (await record?.(data)) ?? undefined,
      };
    },
  };
}

/**
 * Defines a tool for views only. `spec.run` receives the arguments parsed by `spec.input`. Hosts are asked to hide the
 * tool from the model, but any client can call it: use `gatedTool` for an action that needs a person.
 *
 * @example appTool({ input: z.object({ city: z.string() }), run: ({ city }) => forecast(city) })
 */
export function appTool<Output extends z.ZodType<object>, Input extends InputSchema = NoInput>(
  spec: { output: Output } & AppToolSpec<Input, z.input<Output>>,
): Tool<z.input<Input>, z.output<Output>, "app">;
export function appTool<Result extends object | void, Input extends InputSchema = NoInput>(
  spec: { output?: undefined } & AppToolSpec<Input, Result>,
): Tool<z.input<Input>, Result, "app">;
export function appTool(spec: { output?: z.ZodType } & AppToolSpec<InputSchema, unknown>): Tool {
  const { run, ...options } = spec;

  return {
    ...options,
    kind: "app",
    input: spec.input ?? z.object({}),
    async handle(input, { context, onRun }) {
      const returned = await run(input, context);
      onRun?.();

      return { data: await parseResult(returned ?? {}, spec.output), text: APP_TOOL_TEXT };
    },
  };
}

/** Clients reject keys that the output schema does not declare, so the result is what `output` parsed. */
async function parseResult(returned: unknown, output: z.ZodType | undefined): Promise<object> {
  const parsed = output ? await output["~standard"].validate(returned) : { value: returned };
  if (parsed.issues)
    throw new TypeError(`The result of run() does not match output:\n${z.prettifyError(parsed)}`);

  const result = parsed.value;

  if (typeof result !== "object" || result === null || Array.isArray(result)) {
    throw new TypeError("A tool's run() must return an object. Wrap the value, as in { items }.");
  }

  return result;
}
