import assert from "node:assert/strict";
import path from "node:path";
import type { Client } from "@modelcontextprotocol/client";
import { connect, startServer } from "@oriel/host/testing";
import { ROOT } from "../measure.ts";
import type { CallTool } from "./case.ts";

export const TRANSPORTS = ["stdio", "HTTP"] as const;

const TIMEOUT_MS = 600_000;

export interface Connection {
  call: CallTool;
  listToolNames(): Promise<string[]>;
  close(): Promise<void>;
}

function createToolCaller(client: Client): CallTool {
  async function send(name: string, args: object): ReturnType<Client["callTool"]> {
    const result = await client.callTool({ name, arguments: { ...args } }, { timeout: TIMEOUT_MS });
    if (result.isError) assert.fail(`${name} failed: ${JSON.stringify(result.content)}`);

    return result;
  }

  // The benchmark does not import the apps' types, so each caller declares the fields that it checks.
  return async <Result>(name: string, args: object = {}) => {
    const first = await send(name, args);
    const ticket = first._meta?.["oriel/ticket"];
    if (!ticket) return first.structuredContent as Result;

    const second = await send(name, { ...args, ticket });
    const { state, outcome } = second.structuredContent as { state: string; outcome: Result };
    assert.equal(state, "done");

    return outcome;
  };
}

/** Starts a built app, and connects the official client to it. */
export async function connectToApp(
  app: string,
  transport: (typeof TRANSPORTS)[number],
  flags: string[],
): Promise<Connection> {
  const main = path.join(ROOT, "apps", app, "dist/main.js");
  const server = transport === "HTTP" ? await startServer(main, flags) : undefined;

  const client = await connect(
    server?.url ?? { command: process.execPath, args: [main, "--stdio", ...flags], stderr: "ignore" },
    { prompts: () => ({ action: "accept", content: { confirm: true } }) },
  );

  return {
    call: createToolCaller(client),
    listToolNames: async () => (await client.listTools()).tools.map(({ name }) => name),

    async close() {
      await client.close();
      await server?.stop();
    },
  };
}
