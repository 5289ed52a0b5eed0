import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { createTempDirectory } from "../support/servers.ts";
import { startConformanceTool } from "./conformance-tool.ts";

/** Inspector does not accept port 0. */
async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");

  const { port } = server.address();
  await once(server.close(), "close");

  return port;
}

/** Starts Inspector for one test. Returns a function that calls a tool in its Apps tab and waits for the view. */
export async function startInspector(serverUrl: string, protocolEra: string) {
  // A deep link cannot select the protocol era, but it uses this catalog entry if it exists.
  const mcpServers = { "deep-link": { type: "streamable-http", url: serverUrl, protocolEra } };
  const catalog = path.join(createTempDirectory(), "mcp.json");
  writeFileSync(catalog, JSON.stringify({ mcpServers }));

  const token = randomBytes(32).toString("hex");
  const port = await findFreePort();
  const inspector = startConformanceTool("inspector", ["--web", "--catalog", catalog], {
    HOST: "127.0.0.1",
    CLIENT_PORT: port,
    MCP_SANDBOX_PORT: 0,
    MCP_APP_ORIGIN_PORT: 0,
    MCP_INSPECTOR_API_TOKEN: token,
    MCP_AUTO_OPEN_ENABLED: false,
  });

  onTestFinished(async () => {
    inspector.kill();
    await inspector.waitForExit(["listen", "connect"]);
  });

  await expect.poll(() => inspector.output.stdout + inspector.output.stderr).toContain("up and running");

  return async (page, { tool, args }) => {
    const query = new URLSearchParams({
      MCP_INSPECTOR_API_TOKEN: token,
      serverUrl,
      transport: "http",
      autoConnect: token,
      openApp: tool,
      appArgs: Buffer.from(JSON.stringify(args)).toString("base64url"),
      autoOpen: token,
    });

    await page.goto(`http://127.0.0.1:${port}/?${query}`);
    await page.locator('[data-app-status="ready"]').waitFor();
    await page
      .getByText(new RegExp(`^${protocolEra}$`, "i"))
      .filter({ visible: true })
      .first()
      .waitFor();
  };
}
