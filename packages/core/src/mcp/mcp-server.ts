import {
  EXTENSION_ID,
  getUiCapability,
  registerAppTool,
  RESOURCE_MIME_TYPE,
} from "@modelcontextprotocol/ext-apps/server";
import {
  CLIENT_CAPABILITIES_META_KEY,
  McpServer,
  type ClientCapabilities,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { createScopeChallenge, getSignedInUser } from "../auth/scopes.ts";
import type { App } from "../app/app.ts";
import type { Context } from "../app/context.ts";
import type { ToolCall, Tool } from "../app/tool.ts";
import { logEvent, logFault } from "../lib/log.ts";
import { once } from "../lib/once.ts";
import { callTool, toPublicError, toErrorResult } from "./call-tool.ts";
import { getAllTools } from "./built-in-tools.ts";
import type { Build, Runtime } from "../runtime/runtime.ts";
import { toListedTool, createToolListing, type ToolListing } from "./tool-listing.ts";
import { loadViews, createViewRegistrar } from "./views.ts";

const PROGRESS_INTERVAL_MS = 100;

/** The fields of a JSON-RPC request that decide how it is served. The SDK validates the complete request. */
export interface Message {
  id?: unknown;
  method?: unknown;
  params?: {
    name?: unknown;
    requestId?: unknown;
    capabilities?: ClientCapabilities;
    _meta?: Record<string, unknown>;
  };
}

/**
 * Creates a server for one connection, or for one `message`, with only the handlers that this message needs.
 * `client` is for legacy HTTP, where the client's capabilities are not in the request.
 */
export type ServerFactory = (request?: { message?: Message; client?: ToolCall["client"] }) => McpServer;

export function declaresViews(capabilities: ClientCapabilities | undefined): boolean {
  const ui = getUiCapability(capabilities);

  return Boolean(ui) && (!Array.isArray(ui?.mimeTypes) || ui.mimeTypes.includes(RESOURCE_MIME_TYPE));
}

export function createServerFactory(
  app: App,
  build: Build,
  runtime: Runtime,
  connectorUrl?: string,
): ServerFactory {
  const views = loadViews(app, build, connectorUrl);
  const registerViews = createViewRegistrar(app, views);
  const info = { name: app.name, title: app.title, icons: app.icons, version: build.version };

  const tools = new Map<string, { tool: Tool; listing: ToolListing }>();
  for (const [name, tool] of Object.entries(getAllTools(app))) {
    const listing = createToolListing(name, tool, views.get(name)?.uri);
    tools.set(name, { tool, listing: { ...listing, scopeChallenge: createScopeChallenge(app, name, tool) } });
  }

  const getListedTools = once(() => [...tools].map(([name, { listing }]) => toListedTool(name, listing)));

  return ({ message, client } = {}) => {
    const method = typeof message?.method === "string" ? message.method : undefined;
    const isNeeded = (methodPrefix: string): boolean =>
      !method || method.startsWith(methodPrefix) || !/^(tools|resources)\//.test(method);

    const server = new McpServer(info, {
      instructions: app.instructions,
      capabilities: {
        extensions: { [EXTENSION_ID]: {} },
        ...(isNeeded("tools/") && { tools: { listChanged: false } }),
        ...(isNeeded("resources/") && { resources: { listChanged: false } }),
      },
    });

    function registerTool(name: string): void {
      const entry = tools.get(name);
      if (!entry) return;

      registerAppTool(server, name, entry.listing, (args, request) => {
        const retry = {
          state: request.mcpReq.requestState<string>(),
          responses: request.mcpReq.inputResponses,
        };
        const call = {
          tool: name,
          arguments: args,
          client: client ?? getClientFeatures(request, server),
          retry,
        };
        const user = getSignedInUser(request.http?.authInfo);

        return runtime
          .run(
            {
              user,
              showsViews: call.client.views,
              signal: request.mcpReq.signal,
              progress: createProgressReporter(request),
            },
            async (context) => {
              const startTime = performance.now();
              const result = await callTool(app, entry.tool, { ...call, site: runtime.site, context });

              const error = result._meta?.["oriel/error"];
              const ms = Math.round(performance.now() - startTime);
              logEvent("call", {
                tool: name,
                user: context.user,
                ms,
                outcome: typeof error === "string" ? error : "ok",
              });

              return result;
            },
          )
          .catch((error: unknown) => {
            logFault("call_rejected", error, { tool: name });

            return toErrorResult(toPublicError(error, name));
          });
      });
    }

    const calledToolName = method === "tools/call" ? message?.params?.name : undefined;
    if (typeof calledToolName === "string") registerTool(calledToolName);
    else if (method === "tools/list")
      server.server.setRequestHandler(method, () => ({ tools: getListedTools() }));
    else if (isNeeded("tools/")) for (const name of tools.keys()) registerTool(name);

    if (isNeeded("resources/")) registerViews(server);

    return server;
  };
}

/** Clients of the 2026 protocol declare their capabilities in each request; earlier ones, in `initialize`. */
function getClientFeatures({ mcpReq }: ServerContext, { server }: McpServer): ToolCall["client"] {
  const envelope: { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } | undefined = mcpReq.envelope;
  const capabilities = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();

  // An elicitation capability that names no mode means forms.
  const modes = capabilities?.elicitation;

  return { views: declaresViews(capabilities), prompts: Boolean(modes && (modes.form ?? !modes.url)) };
}

function createProgressReporter({ mcpReq }: ServerContext): Context["progress"] {
  const progressToken = mcpReq._meta?.progressToken;
  let lastReport = { progress: -Infinity, timestamp: -Infinity };

  return (progress, total, message) => {
    // MCP requires `progress` to increase with each notification.
    if (progressToken === undefined || progress <= lastReport.progress) return;
    if (Date.now() - lastReport.timestamp < PROGRESS_INTERVAL_MS && progress !== total) return;

    lastReport = { progress, timestamp: Date.now() };
    mcpReq
      .notify({ method: "notifications/progress", params: { progressToken, progress, total, message } })
      .catch(() => {
        // The client has disconnected, which the abort signal reports.
      });
  };
}
