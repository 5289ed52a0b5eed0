import {
  Client,
  type ElicitRequestParams,
  type ElicitResult,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/app-bridge";

export const HOST_INFO = { name: "oriel-host", version: "0.1.0" };

export const UI_EXTENSION = "io.modelcontextprotocol/ui";

/** Replaces the SDK's default of one minute, so that a long call runs until it is canceled. */
export const CALL_TIMEOUT_MS = 60 * 60 * 1000;

/** Responds to an elicitation request. `signal` aborts when the server cancels the request. */
export type ElicitationHandler = (
  message: string,
  params: ElicitRequestParams,
  signal: AbortSignal,
) => ElicitResult | Promise<ElicitResult>;

export interface ClientOptions {
  /** Requires MCP 2026-07-28 (`modern`) or 2025-11-25 (`legacy`). Defaults to the newest that the server supports. */
  era?: "modern" | "legacy";
  /** Whether to declare the MCP Apps extension. True by default. */
  ui?: boolean;
  /** An access token, for a server with sign-in. */
  token?: string;
  /** Handles elicitation requests. Without it, the client does not declare the capability. */
  prompts?: ElicitationHandler;
}

export function createHttpTransport(url: string, token?: string): StreamableHTTPClientTransport {
  const authProvider = token ? { token: () => Promise.resolve(token) } : undefined;

  return new StreamableHTTPClientTransport(new URL(url), { authProvider });
}

export function createClient({ era, ui = true, prompts }: ClientOptions = {}): Client {
  const extensions = { [UI_EXTENSION]: { mimeTypes: [RESOURCE_MIME_TYPE] } };

  const client = new Client(HOST_INFO, {
    capabilities: { ...(ui && { extensions }), ...(prompts && { elicitation: { form: {} } }) },
    versionNegotiation: { mode: era === "modern" ? { pin: "2026-07-28" } : (era ?? "auto") },
  });

  if (prompts)
    client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) =>
      prompts(params.message, params, mcpReq.signal),
    );

  return client;
}
