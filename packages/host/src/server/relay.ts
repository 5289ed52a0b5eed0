import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import {
  type ElicitResult,
  isSpecType,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type Progress,
  ProtocolError,
  ProtocolErrorCode,
  SdkHttpError,
  specTypeSchemas,
} from "@modelcontextprotocol/client";
import { getErrorMessage } from "../protocol/text.ts";
import { CALL_TIMEOUT_MS, type ElicitationHandler, UI_EXTENSION } from "../protocol/client.ts";
import { sendText } from "./assets.ts";
import { getForwarder } from "./forwarders.ts";
import type { RouteHandler } from "./loopback.ts";
import type { Upstream } from "./upstream.ts";

const TEXT_ONLY_PREFIX = "text.";

interface PendingRequest {
  method: string;
  abortController: AbortController;
  send(message: object): void;
}

/**
 * A Streamable HTTP endpoint through which the host page reaches a server that it cannot call directly: a command,
 * or a URL without CORS. The upstream server is fixed, so no request can select another.
 */
export class Relay {
  readonly #upstream: Upstream;
  readonly #authorizeTool?: (tool: string) => void;
  readonly #pendingRequests = new Map<string, PendingRequest>();
  readonly #elicitationResolvers = new Map<unknown, (result: ElicitResult) => void>();

  /** `authorizeTool` is called with the tool name before each tool call, and throws to reject it. */
  constructor(upstream: Upstream, authorizeTool?: (tool: string) => void) {
    this.#upstream = upstream;
    this.#authorizeTool = authorizeTool;
  }

  /** Whether any request is in flight. */
  get isBusy(): boolean {
    return this.#pendingRequests.size > 0;
  }

  createRoutes(path: string): Record<string, RouteHandler> {
    return {
      [`POST ${path}`]: (_url, request, response) => this.#handlePost(request, response),
      // In the protocol, 405 means that the server has no notification stream.
      [`GET ${path}`]: (_url, _request, response) => sendText(response, 405, "Use POST."),
    };
  }

  async #handlePost(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const message = await json(request).catch(() => undefined);
    if (!isSpecType.JSONRPCMessage(message))
      return sendText(response, 400, "The request body is not a JSON-RPC message.");

    const sessionId = String(request.headers["mcp-session-id"] ?? createSessionId(message));
    if ("method" in message && "id" in message) return this.#handleRequest(message, sessionId, response);

    if (!("method" in message)) {
      const result = specTypeSchemas.ElicitResult["~standard"].validate(
        "result" in message && message.result,
      );
      this.#elicitationResolvers.get(message.id)?.(result.issues ? { action: "cancel" } : result.value);
    } else if (message.method === "notifications/cancelled") {
      this.#pendingRequests
        .get(JSON.stringify([sessionId, message.params?.requestId]))
        ?.abortController.abort();
    }

    response.writeHead(202).end();
  }

  async #handleRequest(request: JSONRPCRequest, sessionId: string, response: ServerResponse): Promise<void> {
    const { id, method } = request;
    const key = JSON.stringify([sessionId, id]);
    const pending: PendingRequest = {
      method,
      abortController: new AbortController(),
      send: (message) => response.write(`data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`),
    };

    response.writeHead(200, {
      "content-type": "text/event-stream",
      ...(method === "initialize" && { "mcp-session-id": sessionId }),
    });
    response.on("close", () => pending.abortController.abort());
    this.#pendingRequests.set(key, pending);

    try {
      pending.send({ id, result: await this.#forward(request, sessionId, pending) });
    } catch (error) {
      const { code = ProtocolErrorCode.InternalError, data } = error instanceof ProtocolError ? error : {};
      if (!pending.abortController.signal.aborted)
        pending.send({ id, error: { code, message: getErrorMessage(error), data } });
    } finally {
      this.#pendingRequests.delete(key);
      response.end();
    }
  }

  async #forward(
    { method, params }: JSONRPCRequest,
    sessionId: string,
    pending: PendingRequest,
  ): Promise<object> {
    const forward = getForwarder(method);
    if (method === "tools/call") this.#authorizeTool?.(String(params?.name));

    const progressToken = params?._meta?.progressToken;
    const onprogress = (progress: Progress): void =>
      pending.send({ method: "notifications/progress", params: { ...progress, progressToken } });

    const client = await this.#upstream.getClient(
      !sessionId.startsWith(TEXT_ONLY_PREFIX),
      this.#relayElicitation,
    );

    try {
      return await forward(client, params, {
        signal: pending.abortController.signal,
        timeout: CALL_TIMEOUT_MS,
        ...(progressToken !== undefined && { onprogress }),
      });
    } catch (error) {
      // A restarted server rejects the old session ID. The next request reconnects.
      if (error instanceof SdkHttpError && [400, 404].includes(error.status)) await client.close();
      throw error;
    }
  }

  /** On stdio an elicitation request does not identify its tool call, so it is sent on the newest call's stream. */
  readonly #relayElicitation: ElicitationHandler = (_message, params, signal) => {
    const pending = [...this.#pendingRequests.values()].findLast(({ method }) => method === "tools/call");
    if (!pending) return { action: "cancel" };

    const id = randomUUID();

    return new Promise<ElicitResult>((resolve) => {
      const cancel = (): void => resolve({ action: "cancel" });

      pending.abortController.signal.addEventListener("abort", cancel);
      signal.addEventListener("abort", cancel);
      this.#elicitationResolvers.set(id, resolve);
      pending.send({ id, method: "elicitation/create", params });
    }).finally(() => this.#elicitationResolvers.delete(id));
  };
}

/** The ID's prefix records whether the page declared MCP Apps support, so the relay stores no session state. */
function createSessionId(message: JSONRPCMessage): string {
  const supportsViews =
    isSpecType.InitializeRequest(message) && message.params.capabilities.extensions?.[UI_EXTENSION];

  return (supportsViews ? "ui." : TEXT_ONLY_PREFIX) + randomUUID();
}
