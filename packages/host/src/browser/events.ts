/** An action of a view that its Content Security Policy blocked. */
export interface CspViolation {
  directive: string;
  /** The blocked URL, or a keyword such as `eval`. */
  blocked: string;
}

/** The parameters of a `tools/call` request. */
export interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

/** A log notification from a view. */
export interface LogEntry {
  level: string;
  data: unknown;
}

/** A file that a view passed to `downloadFile`. `blob` is base64. */
export type Download = { name: string; mimeType: string } & ({ text: string } | { blob: string });

/** A JSON-RPC message with its sender and recipient. */
export interface RpcEntry {
  from: "host" | "view" | "server";
  to: "host" | "view" | "server";
  /** The JSON-RPC message, with tickets redacted. */
  message: Record<string, unknown>;
}

/** The payload of each event that the host emits to the embedding page. */
export interface HostEvents {
  rpc: RpcEntry;
  toolCall: ToolCall;
  message: string;
  modelContext: string;
  log: LogEntry;
  link: string;
  download: Download;
  violation: CspViolation;
  /** An uncaught error in a view, or an invalid entry in its CSP. */
  error: string;
}

export type Listeners = { [Kind in keyof HostEvents]: (event: HostEvents[Kind]) => void };
