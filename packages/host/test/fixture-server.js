// An MCP Apps server that uses only the official SDK. It takes the flags that `startServer` passes.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import { RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/server";
import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const { values: flags } = parseArgs({
  options: {
    port: { type: "string" },
    "allow-origin": { type: "string" },
    stdio: { type: "boolean" },
    extra: { type: "string" },
  },
});

const readModule = (specifier) => readFileSync(new URL(import.meta.resolve(specifier)), "utf8");
const sdk = readModule("@modelcontextprotocol/ext-apps/app-with-deps");
const appName = /([\w$]+) as App[,}]/.exec(sdk)[1];
const script = `${sdk}\n{ const App = ${appName};\n${readModule("./fixture-view.js")} }`;

function createPage(firstScript = "") {
  return `<!doctype html><html lang="en"><head><title>Fixture</title>
    <script>globalThis.__zod_globalConfig = { jitless: true }; ${firstScript}</script></head>
    <body style="font-family: sans-serif"><p>Waiting</p><script type="module">${script}</script></body></html>`;
}

const createResult = (text, rest) => ({ content: [{ type: "text", text }], ...rest });
let origin;

function getViews() {
  return {
    plain: { html: createPage(), ui: { availableDisplayModes: ["inline", "fullscreen"] } },
    eager: { html: createPage(`try { eval("1") } catch {} fetch("${origin}/ping").catch(() => {});`) },
    online: {
      html: createPage(),
      ui: { csp: { connectDomains: [origin] }, permissions: { clipboardWrite: {} } },
    },
    malformed: {
      html: createPage(),
      ui: { csp: { connectDomains: ["*", `${origin}; script-src 'unsafe-eval'`] } },
    },
  };
}

function createMcpServer() {
  const server = new McpServer({ name: "fixture", title: "Fixture app", version: "1.0.0" });
  const addTool = (name, ui, config, handler) =>
    server.registerTool(
      name,
      { inputSchema: z.object({}), ...config, _meta: { ui, ...config._meta } },
      handler,
    );
  const plain = { resourceUri: "ui://fixture/plain" };

  addTool(
    "greet",
    plain,
    {
      title: "Greet someone",
      description: "Show a greeting.",
      inputSchema: z.object({ name: z.string() }),
      _meta: { "oriel/examples": [{ name: "Ada" }, { name: "Grace" }] },
    },
    ({ name }) => createResult(`Hello, ${name}`, { structuredContent: { name }, _meta: { stamp: 1 } }),
  );

  for (const [name, { html, ui }] of Object.entries(getViews())) {
    const uri = `ui://fixture/${name}`;
    const content = { uri, mimeType: RESOURCE_MIME_TYPE, text: html, _meta: { ui } };

    server.registerResource(name, uri, { mimeType: RESOURCE_MIME_TYPE }, () => ({ contents: [content] }));
    if (name !== "plain") addTool(name, { resourceUri: uri }, {}, () => createResult(name));
  }

  const order = z.object({
    item: z.string().min(2).describe("What to order."),
    count: z.int().min(1).max(9),
    gift: z.boolean().optional(),
    size: z.enum(["small", "large"]).optional(),
    notes: z.array(z.string()).optional(),
    address: z.object({ city: z.string() }).optional(),
  });
  addTool("order", {}, { inputSchema: order }, (input) =>
    createResult("Ordered", { structuredContent: input }),
  );

  addTool("wait", plain, {}, async (_input, { mcpReq }) => {
    const params = { progressToken: mcpReq._meta.progressToken, progress: 1, total: 4, message: "Counting" };
    await mcpReq.notify({ method: "notifications/progress", params });

    await new Promise((resolve) => mcpReq.signal.addEventListener("abort", resolve));
    console.error("wait was cancelled");
    return createResult("Cancelled");
  });

  const requestedSchema = {
    type: "object",
    properties: {
      seats: { type: "integer", title: "Seats", minimum: 1, default: 2 },
      deck: {
        type: "string",
        title: "Deck",
        oneOf: [
          { const: "u", title: "Upper" },
          { const: "l", title: "Lower" },
        ],
      },
      meals: { type: "array", title: "Meals", items: { type: "string", enum: ["lunch", "tea", "dinner"] } },
    },
    required: ["seats", "deck"],
  };
  addTool("book", {}, {}, (_input, { mcpReq }) => {
    const elicitResult = mcpReq.inputResponses?.trip;
    if (elicitResult)
      return createResult(`${JSON.stringify(elicitResult)} See ${origin ?? "http://localhost"}/ping.`);

    return inputRequired({
      inputRequests: { trip: inputRequired.elicit({ message: "Which seats?", requestedSchema }) },
    });
  });

  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
  addTool("draw", {}, {}, () => ({
    content: [{ type: "image", mimeType: "image/svg+xml", data: btoa(svg) }],
  }));

  addTool("model_only", { visibility: ["model"] }, {}, () => createResult("For the model"));
  addTool(
    "app_only",
    { visibility: ["app"] },
    { inputSchema: z.object({ ticket: z.string().optional() }) },
    () => createResult("For the view", { _meta: { "oriel/ticket": "secret-ticket" } }),
  );

  if (flags.extra) addTool(flags.extra, {}, {}, () => createResult("Extra"));
  return server;
}

function serveHttp() {
  const handler = createMcpHandler(createMcpServer);

  const http = createServer(async (request, response) => {
    for (const kind of ["allow-origin", "allow-headers", "allow-methods", "expose-headers"]) {
      response.setHeader(`access-control-${kind}`, "*");
    }
    if (request.method === "OPTIONS" || request.url === "/ping") return response.end("pong");

    const controller = new AbortController();
    response.on("close", () => controller.abort());

    const { method, headers } = request;
    const body = method === "POST" ? request : undefined;
    const init = { method, headers, body, duplex: "half", signal: controller.signal };
    const mcpResponse = await handler.fetch(new Request(origin + request.url, init));

    response.writeHead(mcpResponse.status, Object.fromEntries(mcpResponse.headers));
    await pipeline(mcpResponse.body ?? Readable.from([]), response).catch(() => {});
  });

  http.listen(Number(flags.port), "127.0.0.1", () => {
    origin = `http://127.0.0.1:${http.address().port}`;
    console.log(`Listening on ${origin}/mcp`);
  });
}

if (flags.stdio) serveStdio(createMcpServer);
else serveHttp();
