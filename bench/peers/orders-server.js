// Shared by the peers' servers. They are JavaScript because their packages are outside the workspace.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describeOrders, findOrders, ORDER_KINDS, createOrderSchemas } from "../twelve/src/orders.ts";

export const view = { uri: "ui://twelve/orders.html", mimeType: "text/html;profile=mcp-app" };

// Schemas and HTML are created once, not per request, which is the fastest use of either framework.
const text = readFileSync(process.argv[2], "utf8");

export const tools = ORDER_KINDS.map((kind, index) => {
  const { input, output } = createOrderSchemas();

  return {
    name: `find_${kind}`,
    description: `Find ${kind} orders.`,
    inputSchema: input,
    outputSchema: output,
    annotations: { readOnlyHint: true },
    _meta: index === 0 ? { ui: { resourceUri: view.uri } } : undefined,
  };
});

export function handleToolCall(query) {
  const found = findOrders(query);

  return { content: [{ type: "text", text: describeOrders(found) }], structuredContent: found };
}

export function readView() {
  return { contents: [{ ...view, text }] };
}

export function serveOnLoopback(handler) {
  const server = createServer({ keepAliveTimeout: 600_000 }, handler).listen(0, "127.0.0.1", () =>
    process.send({ url: `http://127.0.0.1:${server.address().port}/mcp` }),
  );

  process.on("disconnect", () => process.exit());
}
