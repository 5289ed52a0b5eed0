import {
  type CallToolRequestParams,
  type Client,
  type JSONRPCRequest,
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceRequestParams,
  type RequestOptions,
} from "@modelcontextprotocol/client";
import { HOST_INFO } from "../protocol/client.ts";

/** Used between page and relay, whatever the server's version, because it allows elicitation on a call's response stream. */
const PAGE_PROTOCOL_VERSION = "2025-11-25";

type Forwarder = (
  client: Client,
  params: JSONRPCRequest["params"],
  options: RequestOptions,
) => Promise<object>;

/** The only methods that are relayed. The server validates `params`, so they are cast and passed on. */
const FORWARDERS: Record<string, Forwarder> = {
  initialize: (client) => {
    const { tools, resources } = client.getServerCapabilities() ?? {};

    return Promise.resolve({
      protocolVersion: PAGE_PROTOCOL_VERSION,
      capabilities: { tools: tools && {}, resources: resources && {} },
      serverInfo: client.getServerVersion() ?? { name: "server", version: HOST_INFO.version },
    });
  },
  "tools/list": (client, _params, options) => client.listTools(undefined, options),
  "tools/call": (client, params, options) => client.callTool(params as CallToolRequestParams, options),
  "resources/list": (client, _params, options) => client.listResources(undefined, options),
  "resources/read": (client, params, options) =>
    client.readResource(params as ReadResourceRequestParams, options),
};

export function getForwarder(method: string): Forwarder {
  const forward = Object.hasOwn(FORWARDERS, method) && FORWARDERS[method];
  if (!forward) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, `${method} is not relayed.`);

  return forward;
}
