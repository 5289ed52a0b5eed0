import assert from "node:assert";
import { Agent, request, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";

export type ProtocolEra = "modern" | "legacy";

export interface Params {
  name?: string;
  uri?: string;
  arguments?: object;
}

const VERSIONS = { modern: "2026-07-28", legacy: "2025-11-25" };
const CLIENT_INFO = { name: "bench", version: "1" };
const HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };

const agent = new Agent({ keepAlive: true });

// Every ID has the same number of digits, so that equal responses have equal lengths.
let nextId = 1e9;

/** Posts one request and returns the unparsed response body, which keeps the client's CPU use low. */
export async function postRequest(
  url: string,
  era: ProtocolEra,
  method: string,
  params: Params,
  capabilities: object = {},
  sessionId?: string,
): Promise<Buffer> {
  const id = nextId++;
  if (era === "legacy")
    return buffer(await sendMessage(url, createLegacyHeaders(sessionId), { id, method, params }));

  const name = params.name ?? params.uri;
  const headers = {
    "mcp-protocol-version": VERSIONS.modern,
    "mcp-method": method,
    ...(name && { "mcp-name": name }),
  };
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": VERSIONS.modern,
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
  };

  return buffer(await sendMessage(url, headers, { id, method, params: { ...params, _meta } }));
}

/** Calls a tool, and resolves to its structured result. */
export async function callTool<Result>(
  url: string,
  era: ProtocolEra,
  name: string,
  args: object,
): Promise<Result> {
  const responseBody = await postRequest(url, era, "tools/call", { name, arguments: args });

  // The benchmark does not import the apps' types, so each caller declares the fields that it checks.
  const { result } = parseMessage(responseBody) as { result?: { structuredContent?: Result } };

  return result?.structuredContent ?? assert.fail(responseBody.toString());
}

/** Performs the 2025-11-25 handshake, and returns the session ID if the server assigns one. */
export async function initialize(url: string): Promise<string | undefined> {
  const params = { protocolVersion: VERSIONS.legacy, capabilities: {}, clientInfo: CLIENT_INFO };
  const response = await sendMessage(url, {}, { id: nextId++, method: "initialize", params });
  const sessionId = response.headers["mcp-session-id"]?.toString();

  await buffer(response);
  await buffer(
    await sendMessage(url, createLegacyHeaders(sessionId), { method: "notifications/initialized" }),
  );

  return sessionId;
}

/** Parses the JSON-RPC message in `responseBody`, which is plain JSON or a single server-sent event. */
export function parseMessage(responseBody: Buffer): unknown {
  const body = responseBody.toString();

  return JSON.parse(/^data: ([^\n]+)/m.exec(body)?.[1] ?? body);
}

function createLegacyHeaders(sessionId: string | undefined): OutgoingHttpHeaders {
  return { "mcp-protocol-version": VERSIONS.legacy, ...(sessionId && { "mcp-session-id": sessionId }) };
}

function sendMessage(url: string, headers: OutgoingHttpHeaders, message: object): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers: { ...HEADERS, ...headers } }, resolve)
      .on("error", reject)
      .end(JSON.stringify({ jsonrpc: "2.0", ...message }));
  });
}
