import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { McpUiResourceMeta } from "@modelcontextprotocol/ext-apps";
import { registerAppResource, RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/server";
import {
  ResourceNotFoundError,
  ResourceTemplate,
  type McpServer,
  type ReadResourceResult,
} from "@modelcontextprotocol/server";
import type { App } from "../app/app.ts";
import { toResourceMeta } from "../app/view-options.ts";
import { sha256 } from "../lib/hash.ts";
import { OrielError } from "../lib/errors.ts";
import { isRerun } from "./result-recovery.ts";
import type { ViewConfig } from "../lib/wire.ts";
import { getToolAppDir } from "../app/mounted-apps.ts";
import type { Build } from "../runtime/runtime.ts";

/** The URI has a content hash, so a cached copy never goes stale. */
const CACHE_HINT = { ttlMs: 365 * 24 * 60 * 60_000, cacheScope: "public" } as const;

export interface ViewResource {
  uri: string;
  html: string;
  ui: McpUiResourceMeta;
}

/** One resource for each tool with a view, by tool name, because a view needs its tool's name to recover a result. */
export function loadViews(app: App, build: Build, connectorUrl?: string): Map<string, ViewResource> {
  const tools = Object.entries(app.tools);
  const gatedToolNames = tools.filter(([, tool]) => tool.kind === "gated").map(([name]) => name);
  const views = new Map<string, ViewResource>();

  // Tools often share one large HTML file.
  const readHtml = memoize((file) => readFileSync(file, "utf8"));
  const hashHtml = memoize(sha256);

  for (const [name, tool] of tools) {
    const { view, mountedApp } = tool;
    if (!view) continue;

    const { html: template, ...options } =
      typeof view === "string"
        ? {
            ...(mountedApp?.app ?? app).views?.[view],
            html: readHtml(findViewFile(getToolAppDir(tool, build.appDir), view, name)),
          }
        : view;

    const ui = toResourceMeta(options, { devOrigin: build.devOrigin, connectorUrl });
    const config: ViewConfig = {
      app: app.name,
      tool: name,
      rerun: isRerun(tool),
      gated: gatedToolNames,
      renamed: mountedApp?.renamed,
      displayModes: ui.availableDisplayModes ?? [],
    };

    // `defineApp` has validated the names, so they contain no quote that could end the attribute.
    const html = template.replace("<head>", `<head><meta name="oriel" content='${JSON.stringify(config)}'>`);
    const hash = sha256(JSON.stringify([hashHtml(template), config, ui])).slice(0, 12);

    views.set(name, { uri: `ui://${app.name}/${name}.${hash}.html`, html, ui });
  }

  return views;
}

function memoize(compute: (key: string) => string): (key: string) => string {
  const cache = new Map<string, string>();

  return (key) => cache.getOrInsertComputed(key, compute);
}

function findViewFile(appDir: string, view: string, tool: string): string {
  const file = path.join(appDir, "views", `${view}.html`);
  if (existsSync(file)) return file;

  throw new OrielError(
    "invalid",
    `The view "${view}" of ${tool} is missing. Create src/views/${view}.svelte, and build again.`,
  );
}

/** Returns a function that registers `views` on a server. */
export function createViewRegistrar(app: App, views: Map<string, ViewResource>): (server: McpServer) => void {
  const anyVersionTemplate = new ResourceTemplate(`ui://${app.name}/{file}`, { list: undefined });

  // Ignores the hash, because hosts request URIs that they cached before an upgrade.
  function readView({ href: uri, pathname }: URL): ReadResourceResult {
    const view = views.get(/^\/([\w-]+)\.[\da-f]+\.html$/.exec(pathname)?.[1] ?? "");
    if (!view) throw new ResourceNotFoundError(uri);

    return { contents: [{ uri, mimeType: RESOURCE_MIME_TYPE, text: view.html, _meta: { ui: view.ui } }] };
  }

  return (server) => {
    for (const [tool, { uri, ui }] of views) {
      // Some hosts read `_meta.ui` from the listing and some from the contents.
      const listing = { description: `The view of ${tool}`, _meta: { ui }, cacheHint: CACHE_HINT };
      registerAppResource(server, tool, uri, listing, readView);
    }

    if (views.size === 0) return;

    const description = "Any earlier address of a view, answered with the current one";
    server.registerResource(
      "views",
      anyVersionTemplate,
      { description, mimeType: RESOURCE_MIME_TYPE },
      readView,
    );
  };
}
