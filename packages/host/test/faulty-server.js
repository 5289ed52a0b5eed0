// An MCP Apps server on stdio that uses only the official SDK. Usage: faulty-server.js SCENARIO LOG_FILE
// SCENARIO selects its one defect. Each tool call is appended to LOG_FILE.
import { appendFileSync, readFileSync } from "node:fs";
import { RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/server";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const [scenario, logFile] = process.argv.slice(2);
const URI = "ui://tides/view";

// The sandbox blocks this before any request is made. If it did not, the request would stay on this machine.
const EXTERNAL_ORIGIN = "http://localhost:9";
const csp = { connectDomains: [EXTERNAL_ORIGIN] };

const DEFAULTS = {
  toolMeta: { ui: { resourceUri: URI } },
  readOnly: true,
  mimeType: RESOURCE_MIME_TYPE,
  text: "High water at noon",
  head: "",
  before: "app.ontoolresult = show;",
  connect: "await app.connect();",
  after: "restore();",
};

/** For a defect that is detectable without a result. The check then skips the call and renders the view only once. */
const NOT_CALLED = { readOnly: false };

const REPEAT_CALL_SCRIPT = `app.ontoolresult = async (result) =>
  show(result.structuredContent ? result : await app.callServerTool({ name: "show_tide" }));`;

const SCENARIOS = {
  none: {},
  writes: { readOnly: false, toolMeta: { ...DEFAULTS.toolMeta, "oriel/examples": [{ port: "Leith" }] } },
  "no view": { toolMeta: {} },
  "misnamed view": { toolMeta: { "openai/outputTemplate": URI } },
  "web address": { toolMeta: { ui: { resourceUri: `${EXTERNAL_ORIGIN}/view.html` } } },
  "missing resource": { toolMeta: { ui: { resourceUri: "ui://tides/other" } } },
  "plain MIME type": { mimeType: "text/html" },
  "CSP on the tool": { toolMeta: { ui: { resourceUri: URI, csp } }, ...NOT_CALLED },
  "CSP outside ui": { contentMeta: { csp }, ...NOT_CALLED },
  "CSP in the listing": { listedMeta: { ui: { csp } }, ...NOT_CALLED },
  "CSP with a wildcard": { contentMeta: { ui: { csp: { connectDomains: ["*"] } } }, ...NOT_CALLED },
  "outside script": { head: `<script src="${EXTERNAL_ORIGIN}/chart.js"></script>` },
  "relative style": { head: '<link rel="stylesheet" href="/assets/index.css">' },
  "no connect": { connect: "", after: "" },
  "late handlers": {
    before: "",
    after: `await app.readServerResource({ uri: "${URI}" }); app.ontoolresult = show;`,
  },
  "draws nothing": { before: 'line.textContent = ""; app.ontoolresult = () => {};' },
  "zero height": { head: "<style>body { margin: 0 } p { position: absolute }</style>" },
  "runaway height": { head: "<style>body { min-height: 100vh }</style>" },
  "no text": { text: "", before: REPEAT_CALL_SCRIPT },
  "oversized result": { extra: "wave ".repeat(30_000) },
  "needs storage": { before: 'localStorage.getItem("port"); app.ontoolresult = show;' },
  "needs structure": { before: "app.ontoolresult = (result) => draw(result.structuredContent?.tide ?? '');" },
  "saves no state": { after: "" },
  "repeats its write": {
    readOnly: false,
    before: REPEAT_CALL_SCRIPT,
  },
  "writes on load": {
    ...NOT_CALLED,
    after: 'restore(); app.callServerTool({ name: "log_visit" }).catch(() => {});',
  },
};

const config = { ...DEFAULTS, ...SCENARIOS[scenario] };
const sdk = readFileSync(
  new URL(import.meta.resolve("@modelcontextprotocol/ext-apps/app-with-deps")),
  "utf8",
);

const html = `<!doctype html><html lang="en"><head>${config.head}</head><body><p>Waiting</p>
  <script type="module">${sdk}
  {
    const app = new ${/([\w$]+) as App[,}]/.exec(sdk)[1]}({ name: "tides", version: "1.0.0" });
    const line = document.querySelector("p");
    const draw = (tide) => {
      line.textContent = tide;
      app.setViewState({ tide });
    };
    const show = (result) => draw(result.structuredContent?.tide ?? result.content[0].text);
    const restore = () => app.getHostContext().viewState && draw(app.getHostContext().viewState.tide);
    ${config.before} ${config.connect} ${config.after}
  }</script></body></html>`;

serveStdio(() => {
  const server = new McpServer({ name: "tides", version: "1.0.0" });
  const inputSchema = z.object({ port: z.string().optional() });

  const createHandler = (name) => (input) => {
    appendFileSync(logFile, `${name} ${JSON.stringify(input)}\n`);

    return {
      content: config.text ? [{ type: "text", text: config.text }] : [],
      structuredContent: { tide: DEFAULTS.text, extra: config.extra },
    };
  };

  server.registerTool(
    "show_tide",
    { inputSchema, annotations: { readOnlyHint: config.readOnly }, _meta: config.toolMeta },
    createHandler("show_tide"),
  );
  server.registerTool("log_visit", { inputSchema }, createHandler("log_visit"));
  server.registerResource("view", URI, { mimeType: config.mimeType, _meta: config.listedMeta }, () => ({
    contents: [{ uri: URI, mimeType: config.mimeType, text: html, _meta: config.contentMeta }],
  }));

  return server;
});
