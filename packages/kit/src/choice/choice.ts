import { appTool, OrielError, quoted, tool, type Context, type Tool } from "@oriel/core";
import * as z from "zod";
import html from "#views/Choice";
import {
  AnswerId,
  formatAnswer,
  answerTools,
  createQuestion,
  runAnswerAction,
  getPendingArguments,
  recordAnswer,
  type Answer,
} from "../shared/answers.ts";
import { nameTools, type NamedTools } from "../shared/tool-set.ts";
import { removeInvisibleCharacters } from "@oriel/core/text";

const MAX_OPTION_COUNT = 30;

const Options = z
  .array(z.string().overwrite(removeInvisibleCharacters).trim().min(1).max(150))
  .min(2)
  .max(MAX_OPTION_COUNT)
  .refine((options) => new Set(options).size === options.length, "Each option must differ from the others");

const Question = z.object({
  question: z.string().min(1).max(500),
  options: Options,
  multiple: z.boolean().default(false).describe("Whether several may be chosen"),
});

type Question = z.infer<typeof Question>;

const Chosen = z
  .array(z.string())
  .optional()
  .describe("Only where no view can be shown: what the person chose in the chat");

interface ChoiceSpec<Option extends string> {
  description?: string;
  /** Whichever of `question`, `options` and `multiple` is omitted becomes an argument for the model. */
  question?: string;
  options?: readonly Option[];
  multiple?: boolean;
  run?: (chosen: Option[], context: Context) => unknown;
}

type ChoiceData = Answer & Question & { next?: string };

export type ChoiceTools = {
  show: Tool<Partial<Question> & { chosen?: string[] }, ChoiceData, "model">;
  submit: Tool<{ id: string; chosen: string[] }, Answer, "app">;
};

/**
 * Defines the tool `name`, which asks the person to pick one or several `options`, and passes them to `run`. Returns it
 * with the tools that its view needs, to spread into `tools`.
 *
 * @example tools: { ...choice("choose") }
 */
export function choice<Name extends string, Option extends string = string>(
  name: Name,
  { description = "Ask the person to choose among options.", run, ...presets }: ChoiceSpec<Option> = {},
): NamedTools<Name, ChoiceTools> & typeof answerTools {
  const fixedFields = Object.fromEntries(Object.entries(presets).filter(([, value]) => value !== undefined));
  const modelFields = Object.entries(Question.shape).filter(([key]) => !(key in fixedFields));

  const error = Question.partial().safeParse(fixedFields).error;
  if (error) throw new OrielError("invalid", `The choice ${name} is not valid.\n${z.prettifyError(error)}`);

  function acceptChoice(
    context: Context,
    id: string,
    validOptions: string[],
    by: Answer["by"],
  ): Promise<Answer> {
    const { multiple } = Question.parse(getPendingArguments(context, name, id));
    recordAnswer(context, name, id, {
      state: "running",
      by,
      value: multiple ? validOptions : validOptions[0],
    });

    // If the author fixed `options`, `validOptions` is a subset of them. Otherwise `Option` is `string`.
    return runAnswerAction(context, id, () => run?.(validOptions as Option[], context));
  }

  const show = tool({
    description,
    input: z.object({ ...Object.fromEntries(modelFields), chosen: Chosen }),
    view: { html },
    modelOnly: true,
    destructive: run !== undefined,

    async run({ chosen, ...input }, context): Promise<ChoiceData> {
      const question = Question.parse({ ...input, ...fixedFields });
      const validOptions =
        !context.showsViews && chosen?.length ? validateChoice(question, chosen) : undefined;
      const answer = createQuestion(context, name, question);
      if (validOptions)
        return {
          ...(await acceptChoice(context, answer.id, validOptions, "model")),
          ...question,
          options: [],
        };

      const next = context.showsViews
        ? `They see these in a view. Once they have chosen, read ${answer.id} with get_answer.`
        : "This host shows no view. Ask them in the chat, then repeat this call with their answer as `chosen`.";

      return { ...answer, ...question, next };
    },

    record: ({ id }) => id,
    text: (data) => (data.state === "waiting" ? formatQuestion(data) : formatAnswer(data)),
  });

  const submit = appTool({
    input: AnswerId.extend({ chosen: z.array(z.string()) }),
    run: ({ id, chosen }, context) =>
      acceptChoice(
        context,
        id,
        validateChoice(Question.parse(getPendingArguments(context, name, id)), chosen),
        "app",
      ),
  });

  return { ...nameTools(name, { show, submit }), ...answerTools };
}

/** Returns `chosen` in the order of `options`. Throws for an unknown option or a wrong count. */
function validateChoice({ options, multiple }: Question, chosen: string[]): string[] {
  const validOptions = options.filter((option) => chosen.includes(option));
  if (
    validOptions.length === chosen.length &&
    (multiple ? validOptions.length > 0 : validOptions.length === 1)
  )
    return validOptions;

  throw new OrielError("invalid", `Choose ${multiple ? "one or more" : "one"} of the options.`);
}

function formatQuestion({ question, options, multiple, next }: ChoiceData): string {
  return [
    `The person is to choose ${multiple ? "one or more" : "one"}: ${quoted(question, 500)}`,
    ...options.map((option, index) => `${index + 1}. ${quoted(option)}`),
    next,
  ].join("\n");
}
