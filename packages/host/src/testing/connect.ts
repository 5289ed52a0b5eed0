import type { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport, type StdioServerParameters } from "@modelcontextprotocol/client/stdio";
import { type ClientOptions, createClient, createHttpTransport } from "../protocol/client.ts";

/**
 * Connects the official client to `target`: a URL, or a command that serves on stdio. `options` set the protocol
 * version, capabilities and token. The client does not enforce tool visibility. Close it when done.
 *
 * @example
 * const client = await connect(server.url, { era: "legacy", ui: false });
 */
export async function connect(
  target: string | StdioServerParameters,
  options?: ClientOptions,
): Promise<Client> {
  const client = createClient(options);

  await client.connect(
    typeof target === "string"
      ? createHttpTransport(target, options?.token)
      : new StdioClientTransport(target),
  );

  return client;
}
