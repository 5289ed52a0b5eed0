import type { Tool } from "@modelcontextprotocol/client";
import { isObject, getViewUri } from "./metadata.ts";

export type ToolArguments = Record<string, unknown>;

export function getExamples(tool: Tool): ToolArguments[] {
  const examples = tool._meta?.["oriel/examples"] ?? tool.inputSchema.examples;
  return Array.isArray(examples) ? examples.filter(isObject) : [];
}

/** Returns the first example of a tool with a view, or else an empty call of such a tool that requires no arguments. */
export function findDemoCall(tools: Tool[]): { tool: Tool; args: ToolArguments } | undefined {
  const viewTools = tools.filter(getViewUri);
  const tool =
    viewTools.find((tool) => getExamples(tool).length > 0) ??
    viewTools.find((tool) => !tool.inputSchema.required?.length);

  return tool && { tool, args: getExamples(tool)[0] ?? {} };
}

/** Formats `args` as one short line. */
export function formatArguments(args: ToolArguments): string {
  const pairs = Object.entries(args).map(([name, value]) => `${name}: ${formatValue(value)}`);
  return pairs.join(" · ") || "No arguments";
}

function formatValue(value: unknown): string {
  if (Array.isArray(value) && value.some(isObject))
    return value.length === 1 ? "1 item" : `${value.length} items`;
  if (Array.isArray(value)) return formatValue(value.map(formatValue).join(", "));

  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}
