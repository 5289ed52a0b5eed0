import {
  type CallToolResult,
  type Client,
  ProtocolError,
  ProtocolErrorCode,
  type RequestOptions,
  type Tool,
} from "@modelcontextprotocol/client";
import {
  type McpUiResourceMeta,
  type McpUiToolVisibility,
  RESOURCE_MIME_TYPE,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import {
  CALL_TIMEOUT_MS,
  type ClientOptions,
  createClient,
  createHttpTransport,
} from "../protocol/client.ts";
import { isVisibleTo } from "../protocol/metadata.ts";
import type { Listeners, ToolCall } from "./events.ts";
import { redactTickets } from "./redact.ts";

export interface ViewResource {
  html: string;
  meta: McpUiResourceMeta;
}

/** The host's connection to one MCP server. Every tool call goes through it, so that it can enforce visibility. */
export class Connection {
  readonly client: Client;
  readonly #tools: Tool[];

  private constructor(client: Client, tools: Tool[]) {
    this.client = client;
    this.#tools = tools;
  }

  static async open(url: string, onRpc: Listeners["rpc"], options: ClientOptions): Promise<Connection> {
    const transport = createHttpTransport(url, options.token);
    const send = transport.send.bind(transport);

    transport.onmessage = (message) => onRpc({ from: "server", to: "host", message: redactTickets(message) });
    transport.send = (message, sendOptions) => {
      onRpc({ from: "host", to: "server", message: redactTickets(message) });
      return send(message, sendOptions);
    };

    const client = createClient(options);
    await client.connect(transport);

    return new Connection(client, (await client.listTools()).tools);
  }

  listTools(caller: McpUiToolVisibility): Tool[] {
    return this.#tools.filter((tool) => isVisibleTo(caller, tool));
  }

  /** Returns tool `name`. Throws if it does not exist or is not visible to `caller`. */
  getTool(caller: McpUiToolVisibility, name: string): Tool {
    const tool = this.listTools(caller).find((tool) => tool.name === name);
    if (tool) return tool;

    const callerLabel = caller === "app" ? "a view" : "the model";
    const exists = this.#tools.some((tool) => tool.name === name);
    const reason = exists ? `${name} is not visible to ${callerLabel}.` : `Tool "${name}" not found.`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, reason);
  }

  async call(caller: McpUiToolVisibility, call: ToolCall, options: RequestOptions): Promise<CallToolResult> {
    this.getTool(caller, call.name);

    return this.client.callTool(call, { timeout: CALL_TIMEOUT_MS, ...options });
  }

  async readView(uri: string): Promise<ViewResource> {
    const { contents } = await this.client.readResource({ uri });

    const content = contents.find((content) => content.mimeType === RESOURCE_MIME_TYPE);
    if (!content) throw new Error(`${uri} has no content of type ${RESOURCE_MIME_TYPE}.`);

    const html =
      "text" in content ? content.text : new TextDecoder().decode(Uint8Array.fromBase64(content.blob));
    const meta = content._meta?.ui ?? (await this.#getListedMeta(uri));

    return { html, meta: meta ?? {} };
  }

  async #getListedMeta(uri: string): Promise<unknown> {
    const { resources } = await this.client.listResources();
    return resources.find((resource) => resource.uri === uri)?._meta?.ui;
  }
}
