import * as z from "zod";
import type { App } from "../app/app.ts";
import { parseInput } from "../app/parse-input.ts";
import { APP_TOOL_TEXT, type ToolCall, type ToolReply, type Tool } from "../app/tool.ts";
import { hashJson, sha256 } from "../lib/hash.ts";
import { OrielError } from "../lib/errors.ts";
import { logFault } from "../lib/log.ts";
import { admitCall } from "../app/mounted-apps.ts";
import { createRandomId } from "../store/ids.ts";
import type { RecallResponse, RecallRequest, ResultStamp } from "../lib/wire.ts";
import { findCachedResult, cacheResult, RESULT_TTL_DAYS } from "../store/result-cache.ts";

const RecallInput = z.object({
  tool: z.string(),
  resultId: z.string().optional(),
  arguments: z.record(z.string(), z.unknown()).optional(),
  text: z.string().optional(),
  within: z.number().optional(),
}) satisfies z.ZodType<RecallRequest>;

/** Whether a lost result of `tool` is recovered by running it again. Otherwise the result is cached. */
export function isRerun(tool: Tool): boolean {
  return tool.readOnly === true && tool.kind !== "model";
}

/** Returns the stamp of a `reply` that has a view, and caches the reply unless `tool` can be rerun. */
export function stampReply(tool: Tool, input: object, reply: ToolReply, call: ToolCall): ResultStamp {
  const argumentsHash = hashJson(input);
  const recordHash = reply.record === undefined ? undefined : sha256(reply.record);
  const stamp = { record: recordHash ?? `${call.tool} ${argumentsHash}`, at: Date.now() };
  if (isRerun(tool)) return stamp;

  // Two writes with the same arguments may create two records, so the arguments do not identify the record.
  const resultId = createRandomId("res");
  const cachedStamp = { ...stamp, record: recordHash ?? resultId, resultId };

  try {
    cacheResult(
      call.context,
      { tool: call.tool, argumentsHash, text: reply.text },
      { data: reply.data, stamp: cachedStamp },
    );
    return cachedStamp;
  } catch (error) {
    // The tool's write has happened, so the call must still succeed.
    logFault("result_not_kept", error, { tool: call.tool });
    return stamp;
  }
}

/** The app tool through which a view recovers a result that its host dropped. It never repeats a write. */
export function createRecallTool(app: App): Tool {
  return {
    kind: "app",
    title: "Recall a result",
    description: "Gives a view the result that it was opened for, if the host did not pass it on.",
    readOnly: true,
    input: RecallInput,
    async handle(request, call) {
      return { data: await recallResult(app, RecallInput.parse(request), call), text: APP_TOOL_TEXT };
    },
  };
}

async function recallResult(app: App, request: RecallRequest, call: ToolCall): Promise<RecallResponse> {
  const tool = app.tools[request.tool];
  const context = tool ? await admitCall(app, tool, call.context) : call.context;
  const input =
    tool?.view &&
    request.arguments &&
    (await parseInput(tool.input, request.arguments, request.tool).catch((error: unknown) => {
      // A cached result can still be found by its id or text. A tool that is run again needs valid arguments.
      if (isRerun(tool)) throw error;
    }));

  if (tool && input && isRerun(tool)) {
    const rerunCall = { ...call, context, tool: request.tool, arguments: request.arguments ?? {} };
    const reply = await tool.handle(input, rerunCall);

    if (!("resultType" in reply))
      return { data: reply.data, stamp: stampReply(tool, input, reply, rerunCall) };
  }

  const cached = findCachedResult(call.context, {
    ...request,
    argumentsHash: input ? hashJson(input) : undefined,
  });
  if (cached) return cached;

  throw new OrielError(
    "not_found",
    `The server has no result for this view: the call has not finished, or is over ${RESULT_TTL_DAYS} days old. ` +
      "Ask the assistant to show it again.",
  );
}
