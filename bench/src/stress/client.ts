import { parseMessage, postRequest } from "../raw-client.ts";

/** The gate issues tickets only to a client that declares the MCP Apps extension. */
const UI_CAPABILITIES = {
  extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } },
};

/** An error that the server reported, as opposed to a lost connection. */
export class ServerError extends Error {}

export interface ToolResult<Data> {
  data: Data;
  text: string;
  ticket?: string;
}

export type CallTool = <Data = unknown>(tool: string, args?: object) => Promise<ToolResult<Data>>;

interface ResponseMessage<Data> {
  error?: { message: string };
  result?: {
    isError?: boolean;
    content: { text: string }[];
    structuredContent: Data;
    _meta?: { "oriel/ticket"?: string };
  };
}

export function createToolCaller(url: string): CallTool {
  return async <Data>(name: string, args: object = {}) => {
    const body = await postRequest(url, "modern", "tools/call", { name, arguments: args }, UI_CAPABILITIES);

    // The suites do not import the apps' types, so each caller declares the fields that it checks.
    const { result, error } = parseMessage(body) as ResponseMessage<Data>;
    const text = result?.content[0]?.text ?? error?.message ?? body.toString();
    if (!result || result.isError) throw new ServerError(text);

    return { data: result.structuredContent, text, ticket: result._meta?.["oriel/ticket"] };
  };
}

/** Requests a ticket for the gated `tool` with `args`, and returns a function that commits it. */
export async function proposeAction(
  call: CallTool,
  tool: string,
  args: object,
): Promise<<Outcome>() => Promise<Outcome>> {
  const { ticket } = await call(tool, args);

  return async <Outcome>() => {
    const { data } = await call<{ state: string; outcome: Outcome }>(tool, { ...args, ticket });
    if (data.state !== "done")
      throw new Error(`${tool} has state "${data.state}" after its commit; expected "done".`);

    return data.outcome;
  };
}

/** Returns the message of the `ServerError` that `request` rejects with, or undefined on success. Rethrows other errors. */
export async function getServerError(request: Promise<unknown>): Promise<string | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (error instanceof ServerError) return error.message;
    throw error;
  }
}
