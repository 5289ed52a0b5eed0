import type { Client } from "@modelcontextprotocol/client";
import type { App } from "../app/app.ts";
import type { Tool } from "../app/tool.ts";
import type { EffectReport, GateReply, ResultMeta, Summary } from "../lib/wire.ts";

type Input = Record<string, unknown>;
type ToolTypes<T extends Tool> = NonNullable<T["~types"]>;

type Caller<T extends Tool, Result> =
  Record<never, never> extends ToolTypes<T>["input"]
    ? (input?: ToolTypes<T>["input"]) => Promise<Result>
    : (input: ToolTypes<T>["input"]) => Promise<Result>;

/** A gated action that awaits confirmation. Nothing changes until `commit`, which simulates the person's click. */
export interface TestProposal<Outcome> {
  summary: Summary;
  commit: () => Promise<{ outcome: Outcome } & EffectReport>;
}

type CallResult<T extends Tool> = T["kind"] extends "gated"
  ? TestProposal<ToolTypes<T>["output"]>
  : ToolTypes<T>["output"];

export type TestCalls<A extends App, Tools extends Record<string, Tool> = A["tools"]> = {
  [Name in keyof Tools]: Caller<Tools[Name], CallResult<Tools[Name]>>;
};

export type TestTexts<A extends App, Tools extends Record<string, Tool> = A["tools"]> = {
  [Name in keyof Tools as Tools[Name]["kind"] extends "app" | "gated" ? never : Name]: Caller<
    Tools[Name],
    string
  >;
};

/** The rejection of a test call whose result has `isError`. `message` is the text of that result. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  /** The code of the `OrielError`, or "internal" for any other. */
  readonly code: string | undefined;

  constructor(message: string, code: string | undefined) {
    super(message);
    this.code = code;
  }
}

export function createCallers<A extends App>(
  app: A,
  client: Client,
): { call: TestCalls<A>; text: TestTexts<A> } {
  async function callTool(
    name: string,
    input: Input,
  ): Promise<{ data: unknown; text: string; meta: ResultMeta }> {
    const result = await client.callTool({ name, arguments: cloneThroughJson(input) });
    const text = result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
    // Only this package writes the `oriel/` keys of `_meta`.
    const meta = (result._meta ?? {}) as ResultMeta;

    if (result.isError) throw new ToolError(text, meta["oriel/error"]);

    return { data: cloneThroughJson(result.structuredContent), text, meta };
  }

  async function requestProposal(name: string, input: Input): Promise<TestProposal<unknown>> {
    const { data, meta } = await callTool(name, input);
    const argumentsWithTicket = { ...input, ticket: meta["oriel/ticket"] };

    // A gated tool returns the state "confirm" without a ticket, and "done" with one.
    return {
      summary: (data as GateReply<unknown> & { state: "confirm" }).summary,
      async commit() {
        const { outcome, effect, effectResult, effectError } = (await callTool(name, argumentsWithTicket))
          .data as GateReply<unknown> & {
          state: "done";
        };

        return { outcome, effect, effectResult, effectError };
      },
    };
  }

  function mapTools(handleCall: (name: string, input: Input) => Promise<unknown>): object {
    return Object.fromEntries(
      Object.keys(app.tools).map((name) => [name, (input = {}) => handleCall(name, input)]),
    );
  }

  // The casts hold because each function calls the tool of the same name.
  return {
    call: mapTools(async (name, input) =>
      app.tools[name]?.kind === "gated" ? requestProposal(name, input) : (await callTool(name, input)).data,
    ) as TestCalls<A>,
    text: mapTools(async (name, input) => (await callTool(name, input)).text) as TestTexts<A>,
  };
}

/** The in-memory transport would pass a `Date` or a `Map` through, which no real transport does. */
function cloneThroughJson<Value>(value: Value): Value {
  // The type holds except for values that JSON cannot represent.
  return JSON.parse(JSON.stringify(value)) as Value;
}
