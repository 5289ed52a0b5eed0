import { MCPServer } from "mcp-use";
import { toNodeHandler } from "mcp-use/node";
import { handleToolCall, readView, serveOnLoopback, tools, view } from "./orders-server.js";

const server = new MCPServer({ name: "twelve", version: "1", logging: { enabled: false }, skills: false });

for (const tool of tools) server.tool(tool, handleToolCall);
server.resource({ name: "orders", ...view }, readView);

serveOnLoopback(toNodeHandler(server));
