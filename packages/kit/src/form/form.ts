import {
  appTool,
  OrielError,
  tool,
  toStrictSchema,
  type Context,
  type InputSchema,
  type Tool,
} from "@oriel/core";
import * as z from "zod";
import html from "#views/Form";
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
import { assertKnownKeys, validateForm, type FieldError } from "./validate-form.ts";
import { toField, toJsonSchema, toPartialSchema, type Field } from "./fields.ts";
import { Arguments, toLabel, nameTools, type NamedTools } from "../shared/tool-set.ts";

interface FormSpec<Schema extends InputSchema> {
  description: string;
  title?: string;
  schema: Schema;
  /** The label of the button. */
  submit?: string;
  /** Runs once, with values that passed the schema. The model can read what it returns. */
  run?: (values: z.output<Schema>, context: Context) => unknown;
}

export type FormTools = {
  show: Tool<{ values?: Arguments; submit?: boolean }, Answer & { title?: string }, "model">;
  open: Tool<{ id: string }, { title: string; submit: string; field: Field; values: Arguments }, "app">;
  submit: Tool<{ id: string; values: Arguments }, { answer?: Answer; faults?: FieldError[] }, "app">;
};

/**
 * Defines the tool `name`, which shows a form for `schema`, prefilled by the model, and passes the validated values to
 * `run`. Returns it with the tools that its view needs, to spread into `tools`.
 *
 * @example tools: { ...form("book_trip", { description: "Book a trip.", schema: Trip, run: book }) }
 */
export function form<Name extends string, Schema extends InputSchema>(
  name: Name,
  { description, title = toLabel(name), schema, submit: label = "Submit", run }: FormSpec<Schema>,
): NamedTools<Name, FormTools> & typeof answerTools {
  const jsonSchema = toJsonSchema(toStrictSchema(schema));
  const field = toField(jsonSchema, [name]);

  function acceptValues(
    context: Context,
    id: string,
    values: z.output<Schema>,
    by: Answer["by"],
  ): Promise<Answer> {
    recordAnswer(context, name, id, { state: "running", by, value: values });

    return runAnswerAction(context, id, () => run?.(values, context));
  }

  const viewTool = tool({
    description: `${description} It shows the person a form.`,
    input: z.object({
      values: Arguments.meta({
        ...toPartialSchema(jsonSchema),
        description: "What you already know",
      }).optional(),
      submit: z.boolean().optional().describe("Only where no form can be shown: send `values` as the answer"),
    }),
    view: { html, displayModes: ["inline", "fullscreen"] },
    modelOnly: true,

    async run({ values = {}, submit }, context): Promise<Answer & { title?: string }> {
      if (!submit || context.showsViews) return { ...createQuestion(context, name, values), title };

      const result = await validateForm(schema, values);
      if ("values" in result)
        return acceptValues(context, createQuestion(context, name, values).id, result.values, "model");

      const errorLines = result.faults.map(({ path, message }) => `${path}: ${message}`);
      throw new OrielError(
        "invalid",
        `Nothing was sent. Ask the person about these:\n${errorLines.join("\n")}`,
      );
    },

    record: ({ id }) => id,
    text: (answer) =>
      answer.state === "waiting"
        ? `The person sees the form. Once they have sent it, read ${answer.id} with get_answer.`
        : formatAnswer(answer),
  });

  const show: typeof viewTool = {
    ...viewTool,

    async handle(input, call) {
      // A submission is validated in full by `validateForm`.
      if (input.values && (call.client.views || !input.submit)) await assertKnownKeys(schema, input.values);
      if (call.client.views || input.submit) return viewTool.handle(input, call);

      const fields = field.kind === "group" ? field.fields : [];
      const fieldNames = fields.map(([key, { required, initial }]) =>
        required && initial === undefined ? key : `${key} (optional)`,
      );
      const text =
        `This host cannot show a form. Ask the person for: ${fieldNames.join(", ")}. ` +
        `Then call ${call.tool} again with their values and submit: true.`;

      return { data: { state: "waiting", next: text }, text };
    },
  };

  const open = appTool({
    input: AnswerId,
    readOnly: true,

    // `field` is computed for each call, because a default may be a function, such as today's date.
    run: ({ id }, context) => ({
      title,
      submit: label,
      field: toField(toJsonSchema(schema), [name]),
      values: getPendingArguments(context, name, id),
    }),
  });

  const submit = appTool({
    input: AnswerId.extend({ values: Arguments }),

    async run({ id, values }, context): Promise<{ answer?: Answer; faults?: FieldError[] }> {
      const result = await validateForm(schema, values);

      return "values" in result ? { answer: await acceptValues(context, id, result.values, "app") } : result;
    },
  });

  return { ...nameTools(name, { show, open, submit }), ...answerTools };
}
