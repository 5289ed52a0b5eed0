import type { CallToolResult, InputRequiredResult } from "@modelcontextprotocol/server";
import type { App } from "../app/app.ts";
import { toMediaContent } from "../app/media.ts";
import { parseInput } from "../app/parse-input.ts";
import type { ToolCall, Tool } from "../app/tool.ts";
import { OrielError, toStorageError } from "../lib/errors.ts";
import { assertResultSize, LIMITS } from "../lib/limits.ts";
import { logFault } from "../lib/log.ts";
import { stampReply } from "./result-recovery.ts";
import type { ResultMeta } from "../lib/wire.ts";
import { admitCall } from "../app/mounted-apps.ts";

/** Runs `tool` on the raw arguments of `call`, and returns the MCP result. It never throws. */
export async function callTool(
  app: App,
  tool: Tool,
  call: ToolCall,
): Promise<CallToolResult | InputRequiredResult> {
  // A write cannot be rolled back here, so any later error must report it, with the IDs that it created.
  let writeNotice = "";
  const onRun = tool.readOnly ? undefined : () => (writeNotice = " The tool did run, so do not repeat it.");
  const isViewOnly = tool.kind === "app" || tool.kind === "gated";

  try {
    const context = await admitCall(app, tool, call.context);
    const input = await parseInput(tool.input, call.arguments, call.tool, isViewOnly ? "user" : "model");
    const reply = await tool.handle(input, { ...call, context, onRun });
    if ("resultType" in reply) return reply;

    if (writeNotice) writeNotice += ` It began: ${reply.text.slice(0, 1000)}`;
    const hint = tool.readOnly ? "Ask for less." : "It was not sent.";

    assertResultSize(
      reply.text.length + JSON.stringify(reply.data).length,
      isViewOnly ? LIMITS.appResult : LIMITS.modelResult,
      hint,
    );
    const media = reply.media ? toMediaContent(await reply.media(), hint) : [];

    const meta: ResultMeta | undefined = tool.view
      ? { "oriel/stamp": stampReply(tool, input, reply, call) }
      : reply.meta;

    return {
      content: [{ type: "text", text: reply.text }, ...media],
      structuredContent: reply.data,
      _meta: meta,
    };
  } catch (error) {
    return toErrorResult(toPublicError(error, call.tool, call.context.signal), writeNotice);
  }
}

/** The MCP result for an error from `toPublicError`. `suffix` is appended to `message` and never truncated. */
export function toErrorResult(
  { code, message }: { code: string; message: string },
  suffix = "",
): CallToolResult {
  const meta: ResultMeta = { "oriel/error": code };

  return {
    isError: true,
    content: [{ type: "text", text: message.slice(0, LIMITS.modelResult - suffix.length) + suffix }],
    _meta: meta,
  };
}

/** The code and message that the caller may see for `error`. An unexpected error is logged and masked. */
export function toPublicError(
  error: unknown,
  tool: string,
  signal?: AbortSignal,
): { code: string; message: string } {
  if (error instanceof OrielError) return error;
  if (signal?.aborted) return { code: "cancelled", message: `${tool} was cancelled.` };

  logFault("failed", error, { tool });

  return (
    toStorageError(error) ?? {
      code: "internal",
      message: `${tool} failed unexpectedly. The server's log has the details.`,
    }
  );
}
