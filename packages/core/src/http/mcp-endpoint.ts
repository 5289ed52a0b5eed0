import type { IncomingMessage, ServerResponse } from "node:http";
import { toNodeHandler, toWebRequest } from "@modelcontextprotocol/node";
import { createMcpHandler, isLegacyRequest, PARSE_ERROR } from "@modelcontextprotocol/server";
import { createRateLimiter } from "../auth/rate-limit.ts";
import { getSignedInUser } from "../auth/scopes.ts";
import type { SignIn } from "../auth/sign-in.ts";
import { LIMITS } from "../lib/limits.ts";
import { logFault } from "../lib/log.ts";
import { sendRpcError } from "./guards.ts";
import { createLegacyHandler, type AuthenticatedRequest } from "./legacy-http.ts";
import type { Message, ServerFactory } from "../mcp/mcp-server.ts";
import type { Settings } from "../runtime/settings.ts";

export interface Endpoint {
  handle: (request: IncomingMessage, response: ServerResponse) => void;
  close: () => Promise<void>;
}

/** Stateless Streamable HTTP for both protocol eras. The body is read and parsed once, here. */
export function createMcpEndpoint(
  createServer: ServerFactory,
  signIn: SignIn | undefined,
  { requestsPerMinute }: Settings["limits"],
): Endpoint {
  const getRetryDelay = requestsPerMinute ? createRateLimiter(requestsPerMinute) : undefined;
  const messages = new WeakMap<Request, Message>();
  const handleLegacy = createLegacyHandler(createServer);
  const modernHandler = createMcpHandler(
    ({ requestInfo }) => createServer({ message: requestInfo && messages.get(requestInfo) }),
    {
      legacy: "reject",
    },
  );

  const handleModern = toNodeHandler(
    {
      fetch(request, options) {
        // `parsedBody` is the message that `handleRequest` passes below.
        messages.set(request, options?.parsedBody as Message);

        return modernHandler.fetch(request, options);
      },
    },
    { onerror: (error) => logFault("request_failed", error) },
  );

  async function handleRequest(request: AuthenticatedRequest, response: ServerResponse): Promise<void> {
    const authResult = signIn && (await signIn.authenticate(request.headers.authorization));

    if (authResult && !("token" in authResult)) {
      const body = await authResult.text();
      return void response.writeHead(authResult.status, Object.fromEntries(authResult.headers)).end(body);
    }

    request.auth = authResult;

    if (request.method !== "POST") {
      response.setHeader("allow", "POST");
      return sendRpcError(response, 405, "This is an MCP endpoint. Give its URL to an MCP client.");
    }

    const body = await readBody(request);
    if (!body)
      return sendRpcError(
        response,
        413,
        `The request is over the limit of ${LIMITS.requestBody / 2 ** 20} MiB.`,
      );

    const message = parseMessage(body);
    if (!message) return sendRpcError(response, 400, "The request is not a JSON-RPC message.", PARSE_ERROR);

    const retrySeconds = getRetryDelay?.(
      getSignedInUser(request.auth) ?? "",
      Array.isArray(message) ? message.length : 1,
    );
    if (retrySeconds) {
      response.setHeader("retry-after", retrySeconds);
      return sendRpcError(
        response,
        429,
        `You are past the limit of ${requestsPerMinute} requests a minute. Wait ${retrySeconds} seconds.`,
      );
    }

    const isLegacy = await isLegacyRequest(await toWebRequest(request, message), message);

    await (isLegacy ? handleLegacy : handleModern)(request, response, message);
  }

  return {
    close: modernHandler.close,

    handle(request, response) {
      handleRequest(request, response).catch((error: unknown) => {
        // A client that disconnects while it sends the body is not a server error.
        if (!request.errored) logFault("request_failed", error);

        response.destroy();
      });
    },
  };
}

/** Resolves to undefined as soon as the body is known to exceed `LIMITS.requestBody`. */
function readBody(incoming: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    if (Number(incoming.headers["content-length"]) > LIMITS.requestBody) return resolve(undefined);

    const chunks: Buffer[] = [];
    let size = 0;

    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > LIMITS.requestBody) resolve(undefined);
      else chunks.push(chunk);
    });
    incoming.on("end", () => resolve(Buffer.concat(chunks)));
    incoming.on("error", reject);
  });
}

function parseMessage(body: Buffer): Message | undefined {
  try {
    const value: unknown = JSON.parse(body.toString());

    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}
