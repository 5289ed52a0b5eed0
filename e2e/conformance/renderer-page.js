// A minimal host page around AppRenderer. It keeps every default, so it supports no model context or downloads.
import { AppRenderer, UI_EXTENSION_CAPABILITIES } from "@mcp-ui/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

window.show = async ({ serverUrl, sandboxUrl, tool, args }) => {
  const client = new Client(
    { name: "chat", version: "1.0.0" },
    { capabilities: { extensions: UI_EXTENSION_CAPABILITIES } },
  );
  await client.connect(new StreamableHTTPClientTransport(new URL(serverUrl)));

  // The client checks a result against its tool's output schema only once it has listed the tools.
  await client.listTools();

  createRoot(document.querySelector("main")).render(
    createElement(AppRenderer, {
      client,
      sandbox: { url: new URL(sandboxUrl) },
      toolName: tool,
      toolInput: args,
      toolResult: await client.callTool({ name: tool, arguments: args }),
      onError: (error) => reportError(error),
    }),
  );
};
