import { Skybridge } from "skybridge/server";
import { handleToolCall, readView, serveOnLoopback, tools, view } from "./orders-server.js";

const app = new Skybridge({
  name: "twelve",
  version: "1",
  handler(server) {
    for (const tool of tools) server.registerTool(tool, handleToolCall);
    server.registerResource("orders", view.uri, { mimeType: view.mimeType }, readView);

    return server;
  },
});

// With VERCEL set, `run` returns the Express app instead of listening on every interface.
process.env.VERCEL = "1";
serveOnLoopback(await app.run());
