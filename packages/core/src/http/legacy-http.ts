import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import type { AuthInfo } from "@modelcontextprotocol/server";
import { getSignedInUser } from "../auth/scopes.ts";
import { declaresViews, type Message, type ServerFactory } from "../mcp/mcp-server.ts";

const VIEWS_SESSION_PREFIX = "ui.";

/** The SDK's Node adapters read the signed-in user from `auth`. */
export type AuthenticatedRequest = IncomingMessage & { auth?: AuthInfo };

/**
 * Serves the 2025 protocol versions statelessly. Those clients declare their capabilities only in `initialize`, so the
 * session ID that they send back encodes whether they support views.
 */
export function createLegacyHandler(
  createServer: ServerFactory,
): (request: AuthenticatedRequest, response: ServerResponse, message: Message) => Promise<void> {
  // These clients cancel with a second request, and leave the first one open.
  const cancelCallbacks = new Map<string, () => void>();

  return async (request, response, message) => {
    const sessionId = request.headers["mcp-session-id"]?.toString();
    const getCallKey = (id: unknown): string =>
      JSON.stringify([getSignedInUser(request.auth), sessionId, id]);

    if (sessionId && message.method === "notifications/cancelled")
      cancelCallbacks.get(getCallKey(message.params?.requestId))?.();

    // An elicitation response would arrive in another request, which a stateless server cannot match to this one.
    const client = { views: sessionId?.startsWith(VIEWS_SESSION_PREFIX) ?? false, prompts: false };
    const server = createServer({ message, client });
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: message.method === "initialize" ? () => createSessionId(message) : undefined,
      // A plain JSON reply is cheaper, but cannot carry progress.
      enableJsonResponse: message.params?._meta?.progressToken === undefined,
    });
    const key = getCallKey(message.id);

    if (sessionId && message.method === "tools/call") {
      cancelCallbacks.set(key, () => {
        // A cancelled call gets no JSON-RPC response, which only an empty stream can express.
        if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" }).end();

        void server.close();
      });
    }

    response.once("close", () => {
      cancelCallbacks.delete(key);

      // After a complete response the server holds no resources, and `close` would build an error with a stack trace.
      if (!response.writableFinished) void server.close();
    });

    await server.connect(transport);
    await transport.handleRequest(request, response, message);
  };
}

function createSessionId(initialize: Message): string {
  return (declaresViews(initialize.params?.capabilities) ? VIEWS_SESSION_PREFIX : "text.") + randomUUID();
}
