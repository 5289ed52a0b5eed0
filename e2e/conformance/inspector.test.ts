import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { APPS, ERAS, startApp } from "./apps.ts";
import { FLOWS } from "./flows.ts";
import { startConformanceTool } from "./conformance-tool.ts";

/** Inspector warns about schemas that allow any value. These are intended: a cell or GeoJSON member may be any JSON. */
const UNTYPED_SCHEMAS = {
  invoices: [],
  table: ["show_table inputSchema.properties.rows.anyOf[1].items.items"],
  map: [
    "show_map inputSchema.properties.rows.anyOf[1].items.items",
    "show_map inputSchema.properties.geojson.anyOf[1].items",
    "add_layer inputSchema.properties.rows.anyOf[1].items.items",
    "add_layer inputSchema.properties.geojson.anyOf[1].items",
  ],
};

describe.each(APPS)("%s", (app) => {
  let server;

  beforeAll(async () => void (server = await startApp(app)));
  afterAll(() => server.stop());

  describe.each(Object.keys(ERAS))("%s", (era) => {
    async function listTools(...flags: string[]) {
      const args = ["--cli", server.url, "--protocol-era", era, "--advertise-apps", "--method", "tools/list"];
      const { code, stdout, stderr } = await startConformanceTool("inspector", [
        ...args,
        ...flags,
      ]).waitForExit();
      expect(code, stderr).toBe(0);

      return stdout;
    }

    test("every tool's schemas are portable", async () => {
      const { result, schemaFindings = [] } = JSON.parse(await listTools("--strict", "--format", "json"));
      const found = schemaFindings.flatMap(({ toolName, findings }) =>
        findings.map(({ rule, schema, path }) => `${rule}: ${toolName} ${schema}.${path}`),
      );

      expect(result.tools.map(({ name }) => name)).toContain(FLOWS[app].tool);
      expect(found).toEqual(UNTYPED_SCHEMAS[app].map((schemaPath) => `untyped-schema: ${schemaPath}`));
    });

    test("every view is readable, and declares no network access", async () => {
      const lines = (await listTools("--app-info")).trim().split("\n");
      const views = lines.map((line) => JSON.parse(line)).filter(({ hasApp }) => hasApp);

      expect(views.map(({ toolName }) => toolName)).toContain(FLOWS[app].tool);

      for (const view of views) {
        expect(view).toMatchObject({
          resourceMimeType: "text/html;profile=mcp-app",
          csp: { connectDomains: [], resourceDomains: [] },
        });
      }
    });
  });
});
