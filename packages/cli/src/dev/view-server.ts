import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer as createHttpServer, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import path from "node:path";
import {
  createServer,
  mergeConfig,
  normalizePath,
  type InlineConfig,
  type Plugin,
  type ViteDevServer,
} from "vite";
import { APP_FILE, listFileNames } from "../projects.ts";
import { VIEW_ENTRY_PATTERN, createViewConfig } from "../vite/views.ts";

export interface ViewServer {
  origin: string;
  /** The base URL of the modules, with no trailing slash. */
  url: string;
  watcher: ViteDevServer["watcher"];
  close: () => Promise<void>;
}

/** In strict mode Vite serves only modules that an already served module imports. This allows the views' entry modules. */
const allowEntriesPlugin: Plugin = {
  name: "oriel:allow-entries",
  resolveId: {
    order: "pre",
    filter: { id: VIEW_ENTRY_PATTERN },
    handler(id) {
      if (this.environment.mode === "dev") this.environment.addSafeModule(id);
    },
  },
};

/** Vite's route that opens any file in the author's editor. */
const EDITOR_ROUTE = /__open-in-editor/i;

/**
 * Serves the views of the app in `root` as modules with hot reload, at a random path that appears only in the views' HTML.
 * Only files that the views import are served. If `allowedOrigins` is set, other origins are rejected.
 */
export async function startViewServer(root: string, allowedOrigins?: string[]): Promise<ViewServer> {
  const httpServer = createHttpServer();
  await once(httpServer.listen(0, "127.0.0.1"), "listening");

  // A TCP server's address is never a string.
  const { port } = httpServer.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const secretPath = `/${randomUUID()}`;

  const hasViews = listFileNames(path.join(root, "src/views"), ".svelte").length > 0;
  const runtimeEntries = hasViews
    ? [createRequire(path.join(root, APP_FILE)).resolve("@oriel/view/start")]
    : [];

  const devConfig: InlineConfig = {
    appType: "custom",
    base: `${secretPath}/`,
    clearScreen: false,
    plugins: [allowEntriesPlugin],
    // Otherwise the project's index.html counts as an entry.
    input: [],
    // Vite reloads the page when it discovers a dependency late, so all entries are scanned at startup.
    optimizeDeps: { entries: ["src/views/**/*.svelte", ...runtimeEntries.map(normalizePath)] },
    server: {
      origin,
      middlewareMode: true,
      cors: true,
      ws: { server: httpServer, clientPort: port },
      forwardConsole: false,
      fs: {
        strict: "extended",
        allow: [],
        // This list replaces Vite's defaults, so it repeats them.
        deny: [
          ".env",
          ".env.*",
          "*.{crt,pem,key,p12,pfx,cer,der}",
          ".npmrc",
          ".yarnrc.yml",
          "**/.git/**",
          "**/.data/**",
        ],
      },
      watch: { ignored: ["**/.data/**"] },
    },
  };

  const vite = await createServer(mergeConfig(createViewConfig(root), devConfig));

  // Vite's own response to any other path would reveal `secretPath`.
  httpServer.on("request", (request, response) => {
    const { url = "", headers } = request;
    const isAllowedOrigin =
      headers.origin === undefined || (allowedOrigins?.includes(headers.origin) ?? true);

    function sendNotFound(): void {
      response.statusCode = 404;
      response.end();
    }

    if (!isAllowedOrigin || !url.startsWith(`${secretPath}/`) || EDITOR_ROUTE.test(url))
      return sendNotFound();

    maskForbidden(response);
    vite.middlewares(request, response, sendNotFound);
  });

  return {
    origin,
    url: origin + secretPath,
    watcher: vite.watcher,
    async close() {
      await vite.close();
      httpServer.close();
      httpServer.closeAllConnections();
    },
  };
}

/** Turns Vite's 403 into an empty 404. Vite sends 403 only for a file that exists, which would let a caller probe for files. */
function maskForbidden(response: ServerResponse): void {
  const write = response.write.bind(response);

  response.write = (...args: unknown[]): boolean => {
    // The arguments are passed on unchanged, whichever overload they match.
    if (response.statusCode !== 403) return write(...(args as Parameters<typeof write>));

    response.statusCode = 404;
    return true;
  };
}
