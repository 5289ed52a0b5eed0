import type { CallToolResult, Client, Tool } from "@modelcontextprotocol/client";
import type { ToolCall } from "../browser/events.ts";
import { getErrorMessage, getContentText } from "../protocol/text.ts";
import { getExamples } from "../protocol/examples.ts";
import { createFault, type Finding, quoteText, createWarning } from "./findings.ts";

/** In characters. About 25,000 tokens, the lowest size at which hosts are reported to truncate a result. */
const MAX_RESULT_LENGTH = 100_000;

export interface CallPermissions {
  /** Calls to make, whether or not their tools may write. They replace those tools' examples. */
  calls?: ToolCall[];
  /** Whether to run the examples of tools that may write. */
  examples?: boolean;
  /** Tools that views may call although they may write. */
  allow?: string[];
}

export interface PlannedCall extends ToolCall {
  /** Whether the check chose empty arguments itself, because the tool requires none and has no examples. */
  isGuessed?: boolean;
}

/** Whether `tool` lacks `readOnlyHint: true`. By the protocol's default, such a tool may write. */
export function mayWrite(tool: Tool | undefined): boolean {
  return tool?.annotations?.readOnlyHint !== true;
}

/** Returns the calls of `tool` that `permissions` allow, or the reason why there are none. */
export function planCalls(tool: Tool, permissions: CallPermissions): PlannedCall[] | string {
  const { name } = tool;
  const requestedCalls = permissions.calls?.filter((call) => call.name === name) ?? [];
  const examples = getExamples(tool).map((args) => ({ name, arguments: args }));
  const needsArguments = Boolean(tool.inputSchema.required?.length);
  const callFlags = `--call ${name}${needsArguments ? " --args JSON" : ""}`;

  if (requestedCalls.length > 0) return requestedCalls;
  if (examples.length > 0 && (permissions.examples || !mayWrite(tool))) return examples;
  if (mayWrite(tool))
    return `it may write. To call it, add ${examples.length > 0 ? "--examples or " : ""}${callFlags}`;

  return needsArguments
    ? `it needs arguments, and has no examples. To call it, add ${callFlags}`
    : [{ name, arguments: {}, isGuessed: true }];
}

/** Makes a call once and checks the result that a model would get. `result` is absent if the call failed. */
export async function checkCall(
  client: Client,
  { isGuessed, ...call }: PlannedCall,
): Promise<{ result?: CallToolResult; findings: Finding[] }> {
  try {
    const result = await client.callTool(call);
    if (result.isError) throw new Error(getContentText(result.content));

    return { result, findings: [...checkText(result), ...checkSize(result)] };
  } catch (error) {
    const finding = (isGuessed ? createWarning : createFault)(
      "call-failed",
      `The call with ${JSON.stringify(call.arguments).slice(0, 200)} failed: ${quoteText(getErrorMessage(error))}`,
      `Fix the tool or its example, or pass valid arguments with --call ${call.name} --args JSON.`,
    );

    return { findings: [finding] };
  }
}

function checkText({ content }: CallToolResult): Finding[] {
  if (content.some((block) => block.type === "text" && block.text.trim())) return [];

  return [
    createFault(
      "missing-text",
      "The result has no text, so a host without views shows nothing, and the model may learn nothing.",
      'Add { type: "text", text } to "content", with text that is sufficient without the view.',
    ),
  ];
}

function checkSize({ content, structuredContent }: CallToolResult): Finding[] {
  const size = getContentText(content).length + (JSON.stringify(structuredContent)?.length ?? 0);
  if (size <= MAX_RESULT_LENGTH) return [];

  return [
    createFault(
      "oversized-result",
      `The result has ${size.toLocaleString("en")} characters. Some hosts truncate a result at ${MAX_RESULT_LENGTH.toLocaleString("en")}.`,
      'Return a summary and an id, and let the view fetch pages through a tool with visibility ["app"].',
    ),
  ];
}
