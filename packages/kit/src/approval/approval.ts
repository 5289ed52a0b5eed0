import { types } from "node:util";
import {
  appTool,
  askTool,
  gatedTool,
  OrielError,
  requireSync,
  tool,
  type Context,
  type GateContext,
  type InputSchema,
  type Summary,
  type Tool,
} from "@oriel/core";
import * as z from "zod";
import html from "#views/Approval";
import {
  AnswerId,
  formatAnswer,
  answerTools,
  createQuestion,
  runAnswerAction,
  getPendingArguments,
  loadQuestion,
  recordAnswer,
  type Answer,
} from "../shared/answers.ts";
import { formatArguments } from "./format-arguments.ts";
import {
  AnyArguments,
  withInputSchema,
  getInputSchema,
  toLabel,
  nameTools,
  type NamedTools,
  type CommonSpec,
  type NoInput,
} from "../shared/tool-set.ts";

interface ApprovalSpec<Input extends InputSchema> extends CommonSpec<Input> {
  /** The labels of the buttons, which no argument can change. */
  confirm?: string;
  decline?: string;
  danger?: boolean;
  /** What the person reads. Without `facts` or `items`, it lists every argument. Throw to reject the request. */
  summary?: (
    input: z.output<Input>,
    context: GateContext,
  ) => Partial<Pick<Summary, "title" | "facts" | "items">>;
  passkey?: (input: z.output<Input>, context: GateContext) => boolean;
  /** Runs at most once, after the person has confirmed. The model can read what it returns. */
  run: (input: z.output<Input>, context: Context) => unknown;
}

export interface ApprovalData extends Answer {
  title?: string;
  decline?: string;
}

export type ApprovalTools<Input = unknown> = {
  show: Tool<Input, ApprovalData, "model">;
  confirm: Tool<{ id: string }, Answer, "gated">;
  decline: Tool<{ id: string }, Answer, "app">;
};

/**
 * Defines the tool `name`, whose `spec.run` starts only after a person has confirmed its arguments: in a view, through
 * elicitation or with a passkey. Returns it with the tools that its view needs, to spread into `tools`.
 *
 * @example tools: { ...approval("deploy", { description: "Deploy a site.", input: Site, run: deploy }) }
 */
export function approval<Name extends string, Input extends InputSchema = NoInput>(
  name: Name,
  spec: ApprovalSpec<Input>,
): NamedTools<Name, ApprovalTools<z.input<Input>>> & typeof answerTools {
  const { description, title = `${toLabel(name)}?`, examples, passkey } = spec;
  const input = getInputSchema(spec);

  for (const option of ["summary", "passkey"] as const) {
    if (types.isAsyncFunction(spec[option]))
      throw new TypeError(`The ${option} of ${name} must not be async: it runs inside a transaction.`);
  }

  if ("confirmationId" in input.shape) {
    throw new OrielError(
      "invalid",
      `The approval ${name} uses the argument "confirmationId" itself. Rename yours.`,
    );
  }

  function createSummary(args: z.output<Input>, context: GateContext): Summary {
    const { confirm = "Approve", danger } = spec;
    const custom = requireSync(spec.summary?.(args, context), `The summary of ${name}`) ?? {};

    // A summary that sets only `title` must not hide the arguments.
    const facts = custom.facts ?? (custom.items ? undefined : formatArguments(args));

    return { title: custom.title ?? title, facts, items: custom.items, confirm, danger };
  }

  const approve = (id: string, context: GateContext): Answer =>
    recordAnswer(context, name, id, { state: "running", by: "person" });
  const loadInput = (id: string, context: GateContext): z.output<Input> =>
    input.parse(getPendingArguments(context, name, id));

  const confirm = gatedTool({
    input: AnswerId,
    summary: ({ id }, context) => createSummary(loadInput(id, context), context),
    passkey: passkey && (({ id }, context) => passkey(loadInput(id, context), context)),
    commit: ({ id }, context) => approve(id, context),
    after: ({ id }, context) => runAction(id, context),
  });

  /** The gate reports this function's result or error, on the passkey page too. */
  async function runAction(id: string, context: Context): Promise<unknown> {
    const {
      state,
      result,
      problem = "",
    } = await runAnswerAction(context, id, () =>
      spec.run(input.parse(loadQuestion(context, id).arguments), context),
    );
    if (state === "failed") throw new OrielError("unavailable", problem);

    return result;
  }

  const viewTool = withInputSchema(
    input,
    tool({
      description: `${description} It runs only once the person has approved.`,
      input: AnyArguments,
      view: { html },
      modelOnly: true,
      examples,

      run(rawArguments, context): ApprovalData {
        const args = Object.fromEntries(
          Object.entries(rawArguments).filter(([key]) => key !== "confirmationId"),
        );

        // Computed now, so that an error from `summary` reaches the model, which can correct the arguments.
        const { title } = createSummary(input.parse(args), context);

        return { ...createQuestion(context, name, args), title: title.slice(0, 500), decline: spec.decline };
      },

      record: ({ id }) => id,
      text: ({ id }) =>
        `Nothing has run yet. The person sees the request. Once they have answered, read ${id} with get_answer.`,
    }),
  );

  // Without a view, nothing is stored until the person has confirmed, because the client retries the call.
  const directGate = gatedTool({
    input: AnyArguments,
    summary: (args, context) => createSummary(input.parse(args), context),
    passkey: passkey && ((args, context) => passkey(input.parse(args), context)),
    commit: (args, context) => approve(createQuestion(context, name, args).id, context),
    after: ({ id }, context) => runAction(id, context),
  });
  const promptTool = askTool(directGate, { description, text: formatAnswer });

  const show: typeof viewTool = {
    ...viewTool,
    gated: promptTool.gated,
    input: input.safeExtend({ confirmationId: promptTool.input.shape.confirmationId ?? z.never() }),

    async handle(parsed, call) {
      if (call.client.views && !parsed.confirmationId) return viewTool.handle(parsed, call);

      const reply = await promptTool.handle(call.arguments, call);
      const id = "data" in reply ? ConfirmedResult.safeParse(reply.data).data?.outcome.id : undefined;
      if (id === undefined) return reply;

      const { answer } = loadQuestion(call.context, id);
      return { data: answer, text: formatAnswer(answer) };
    },
  };

  const decline = appTool({
    input: AnswerId,
    run: ({ id }, context) => recordAnswer(context, name, id, { state: "declined", by: "app" }),
  });

  return { ...nameTools(name, { show, confirm, decline }), ...answerTools };
}

const ConfirmedResult = z.object({ outcome: AnswerId });
