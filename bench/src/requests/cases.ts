import assert from "node:assert";
import * as z from "zod";
import { describeOrders, findOrders, ORDER_KINDS } from "../../twelve/src/orders.ts";
import { parseMessage, type ProtocolEra, type Params } from "../raw-client.ts";
import type { Server } from "./servers.ts";

export interface RequestCase {
  label: string;
  method: string;
  getParams: (server: Server) => Params;
  /** Throws unless `responseBody` is the expected response. */
  check: (responseBody: Buffer) => void;
  /** Target ratios of peer CPU to Oriel's: `node` for the faster of skybridge and mcp-use, `fastMcp` for FastMCP. */
  targets: { node?: number; fastMcp?: number };
}

const JsonSchema = z.object({ properties: z.record(z.string(), z.unknown()) });
const ListToolsResult = z.object({
  tools: z.array(
    z.object({ name: z.string(), inputSchema: JsonSchema, outputSchema: JsonSchema.optional() }),
  ),
});
const CallToolResult = z.object({
  content: z.array(z.object({ text: z.string() })),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().default(false),
});
const ReadResourceResult = z.object({ contents: z.tuple([z.object({ text: z.string() })]) });

export function createCallCase(rowCount: number, targets: RequestCase["targets"]): RequestCase {
  const query = { customer: "Example Ltd", limit: rowCount };
  const found = findOrders(query);
  const expected = { content: [{ text: describeOrders(found) }], structuredContent: found, isError: false };

  return {
    label: `tools/call, ${rowCount} rows`,
    method: "tools/call",
    getParams: () => ({ name: "find_sales", arguments: query }),
    check: (responseBody) => assert.deepStrictEqual(parseResult(responseBody, CallToolResult), expected),
    targets,
  };
}

export function createListCase(targets: RequestCase["targets"]): RequestCase {
  return {
    label: "tools/list",
    method: "tools/list",
    getParams: () => ({}),
    check(responseBody) {
      const { tools } = parseResult(responseBody, ListToolsResult);

      for (const kind of ORDER_KINDS) {
        const tool = tools.find(({ name }) => name === `find_${kind}`);
        const fields = Object.keys({ ...tool?.inputSchema.properties, ...tool?.outputSchema?.properties });

        assert.deepStrictEqual(fields, ["customer", "limit", "status", "placed", "tags", "total", "orders"]);
      }
    },
    targets,
  };
}

export function createReadCase(html: string, targets: RequestCase["targets"]): RequestCase {
  return {
    label: "resources/read",
    method: "resources/read",
    getParams: ({ viewUri }) => ({ uri: viewUri }),
    check: (responseBody) =>
      assert(
        parseResult(responseBody, ReadResourceResult).contents[0].text === html,
        "The view differs from ours.",
      ),
    targets,
  };
}

export async function fetchViewHtml({ request, viewUri }: Server): Promise<string> {
  return parseResult(await request("legacy", "resources/read", { uri: viewUri }), ReadResourceResult)
    .contents[0].text;
}

/** A server that skipped argument validation would do less work than the others. */
export async function assertValidates({ name, request }: Server, era: ProtocolEra): Promise<void> {
  const responseBody = await request(era, "tools/call", {
    name: "find_sales",
    arguments: { customer: "", limit: 3 },
  });

  assert(parseResult(responseBody, CallToolResult).isError, `${name} does not check its arguments.`);
}

function parseResult<Result>(responseBody: Buffer, result: z.ZodType<Result>): Result {
  const parsed = z.object({ result }).safeParse(parseMessage(responseBody));
  assert(parsed.success, `Unexpected response: ${responseBody.toString("utf8", 0, 500)}`);

  return parsed.data.result;
}
