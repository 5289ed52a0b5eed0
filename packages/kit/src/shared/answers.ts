import { logFault, OrielError, tool, transaction, type Context, type GateContext } from "@oriel/core";
import * as z from "zod";
import { toJson } from "./json.ts";
import type { Arguments } from "./tool-set.ts";

const ID_PREFIX = "ask";

/** Characters of JSON in an answer and its result together. The model gets them twice, as text and as structure. */
const MAX_ANSWER_LENGTH = 9000;

export interface Answer {
  id: string;
  /** The name of the tool that created the question. */
  tool: string;
  /** The state stays `running` if the server stopped while the author's `run` was in progress. */
  state: "waiting" | "declined" | "running" | "done" | "failed";
  /**
   * "person" only for an approval that passed the gate. "model" for the model's own tool. "app" for an ungated app
   * tool, whose caller is the view or, in a host that exposes app tools, the model.
   */
  by?: "person" | "model" | "app";
  value?: unknown;
  /** What the author's `run` returned. */
  result?: unknown;
  /** The error message, if `run` threw. */
  problem?: string;
}

interface Question {
  answer: Answer;
  arguments: Arguments;
}

type Store = Pick<GateContext, "db" | "ids">;

export const AnswerId = z.object({ id: z.string() });

/** Stores a question of the tool `toolName` with its `args`, and returns its answer in the state `waiting`. */
export function createQuestion({ db, ids }: Store, toolName: string, args: Arguments): Answer {
  return transaction(db, () => {
    const answer: Answer = { id: ids.issue(ID_PREFIX), tool: toolName, state: "waiting" };
    ids.save(answer.id, { answer, arguments: args } satisfies Question);

    return answer;
  });
}

export function loadQuestion({ ids }: Store, id: string): Question {
  const question = ids.load<Question>(ID_PREFIX, id);
  const { by, state, value } = question.answer;

  // Earlier versions stored "person" for choices, forms and declines too, none of which passes the gate.
  const isUnverified = by === "person" && (state === "declined" || value !== undefined);

  return isUnverified ? { ...question, answer: { ...question.answer, by: "app" } } : question;
}

/** The arguments of question `id`. Throws unless the tool `toolName` created it and it is still unanswered. */
export function getPendingArguments(store: Store, toolName: string, id: string): Arguments {
  const question = loadQuestion(store, id);

  if (question.answer.tool !== toolName) throw new OrielError("not_found", `${toolName} did not ask ${id}.`);
  if (question.answer.state !== "waiting") throw new OrielError("conflict", "This was already answered.");

  return question.arguments;
}

function updateAnswer(store: Store, id: string, changes: Partial<Answer>): Answer {
  return transaction(store.db, () => {
    const question = loadQuestion(store, id);
    const answer = { ...question.answer, ...changes };
    store.ids.save(id, { ...question, answer });

    return answer;
  });
}

/** Applies `changes` to the answer of question `id`. Throws if the question is already answered. */
export function recordAnswer(store: Store, toolName: string, id: string, changes: Partial<Answer>): Answer {
  const size = JSON.stringify(changes.value ?? null).length;
  if (size > MAX_ANSWER_LENGTH) {
    const [sizeText, limitText] = [size, MAX_ANSWER_LENGTH].map((count) => count.toLocaleString("en"));
    throw new OrielError(
      "too_large",
      `This answer has ${sizeText} characters, and the limit is ${limitText}. Shorten it.`,
    );
  }

  return transaction(store.db, () => {
    getPendingArguments(store, toolName, id);

    return updateAnswer(store, id, changes);
  });
}

/** Runs `action` for the answered question `id`, and stores its result or error. */
export async function runAnswerAction(context: Context, id: string, action: () => unknown): Promise<Answer> {
  const { tool, value } = loadQuestion(context, id).answer;
  let returned: unknown;

  try {
    returned = await action();
  } catch (error) {
    if (!(error instanceof OrielError)) logFault("failed", error, { tool });

    const problem =
      error instanceof OrielError ? error.message.slice(0, 500) : "The server's log has the details.";
    return updateAnswer(context, id, { state: "failed", problem });
  }

  try {
    const maxLength = MAX_ANSWER_LENGTH - JSON.stringify(value ?? null).length;

    return updateAnswer(context, id, { state: "done", result: toStoredResult(returned, maxLength) });
  } catch (error) {
    // `action` succeeded. Reporting a failure would prompt the model to request it again.
    logFault("result_not_kept", error, { tool });
    return updateAnswer(context, id, { state: "done" });
  }
}

function toStoredResult(returned: unknown, maxLength: number): unknown {
  const json = toJson(returned) ?? "null";

  // Truncated JSON is stored as a string, and escaping can double its length.
  return json.length <= maxLength
    ? (JSON.parse(json) ?? undefined)
    : `${json.slice(0, maxLength / 2)}… (cut)`;
}

const SENDERS = {
  person: "The person",
  model: "The model",
  app: "A request via the app (sender not verified)",
};

export function formatAnswer({ id, state, by = "app", value, result, problem }: Answer): string {
  if (state === "waiting") return `The person has not answered ${id} yet.`;

  const sender = SENDERS[by];
  if (state === "declined") return `${sender} declined ${id}. Nothing was run.`;

  const action =
    value === undefined ? `approved ${id}` : `answered ${id} with this data: ${JSON.stringify(value)}`;
  const outcome = {
    running: "Its action was started, and has not reported back.",
    done: result === undefined ? "" : `Its action gave: ${JSON.stringify(result)}`,
    failed: `Its action failed, and is not tried again: ${problem}`,
  }[state];

  return `${sender} ${action}.\n${outcome}`.trim();
}

export const answerTools = {
  get_answer: tool({
    description: "Read the answer to an approval, a choice or a form.",
    input: AnswerId,
    readOnly: true,
    run: ({ id }, context) => loadQuestion(context, id).answer,
    text: formatAnswer,
  }),
};
