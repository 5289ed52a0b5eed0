import "./jitless.ts";
import type { CallToolRequestParams, CallToolResult, RequestOptions } from "@modelcontextprotocol/client";
import { CallToolResultSchema } from "@modelcontextprotocol/core";
import {
  App,
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
} from "@modelcontextprotocol/ext-apps";
import type { ViewConfig } from "@oriel/core";

// The only file that imports the official SDK. The rest of the runtime uses these exports.

export type { McpUiHostContext as HostContext } from "@modelcontextprotocol/ext-apps";
export type { CallToolResult as ToolResult } from "@modelcontextprotocol/client";
export type Bridge = App;

export function createBridge({ app, displayModes }: ViewConfig): Bridge {
  // Hosts that do not read the modes from the resource expect them here.
  const capabilities = { availableDisplayModes: displayModes };

  return new App({ name: app, version: "1" }, capabilities, { autoResize: false, webMcpBridge: false });
}

/** Like `bridge.callServerTool`, but passes the result schema. Without it, the SDK builds the schemas of all messages to find it. */
export function sendToolRequest(
  bridge: Bridge,
  params: CallToolRequestParams,
  options: RequestOptions,
): Promise<CallToolResult> {
  return bridge.request({ method: "tools/call", params }, CallToolResultSchema, {
    resetTimeoutOnProgress: true,
    ...options,
  });
}

export { applyDocumentTheme, applyHostFonts, applyHostStyleVariables };
