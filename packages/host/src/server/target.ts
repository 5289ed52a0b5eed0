import type { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { getErrorMessage } from "../protocol/text.ts";
import { type ClientOptions, createClient, createHttpTransport } from "../protocol/client.ts";

const MAX_STDERR_LENGTH = 2000;

/** An MCP server: the `url` of a Streamable HTTP endpoint with its bearer `token`, or a `command` that serves on stdio. */
export type Target = { url: string; token?: string } | { command: string; args: string[] };

export function formatTarget(target: Target): string {
  return "url" in target ? target.url : [target.command, ...target.args].join(" ");
}

/** Connects to `target`. A command inherits this process's environment, and a rejection includes the end of its stderr. */
export async function connectToTarget(
  target: Target,
  { onStderr, ...options }: ClientOptions & { onStderr?: (text: string) => void } = {},
): Promise<Client> {
  const client = createClient(options);
  let stderrTail = "";

  const transport =
    "url" in target
      ? createHttpTransport(target.url, target.token)
      : // The values of `process.env` are strings, whatever its type says.
        new StdioClientTransport({ ...target, env: process.env as Record<string, string>, stderr: "pipe" });

  if (transport instanceof StdioClientTransport) {
    transport.stderr?.on("data", (chunk: Buffer) => {
      stderrTail = (stderrTail + chunk.toString()).slice(-MAX_STDERR_LENGTH);
      onStderr?.(chunk.toString());
    });
  }

  try {
    await client.connect(transport);
    return client;
  } catch (cause) {
    await transport.close();
    throw new Error([formatErrorChain(cause), stderrTail.trim()].filter(Boolean).join("\n"), { cause });
  }
}

/** `fetch` reports the actual failure, such as a refused connection, in a chain of `cause` errors. */
function formatErrorChain(error: unknown): string {
  const cause = error instanceof Error && error.cause ? formatErrorChain(error.cause) : "";
  const message = getErrorMessage(error);

  return message.includes(cause) ? message : `${message} (${cause})`;
}
