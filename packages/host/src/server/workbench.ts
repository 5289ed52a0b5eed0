import type { ServerResponse } from "node:http";
import { basename } from "node:path";
import type { RouteHandler } from "./loopback.ts";
import { Relay } from "./relay.ts";
import { startHostServer, type HostServer } from "./host-server.ts";
import { formatTarget, type Target } from "./target.ts";
import { Upstream } from "./upstream.ts";

/** The status of an app, as the workbench shows it. */
export interface WorkbenchApp {
  name: string;
  state: "starting" | "ready" | "failed";
  /** The app's MCP endpoint, which must allow the workbench's origin. */
  url?: string;
  /** The URL or command to display when `url` is a relay's. */
  address?: string;
  /** Why the app failed. It is shown to the user. */
  errorMessage?: string;
}

/** The options of `startWorkbench`. */
export interface WorkbenchOptions {
  /** The page's port, or 0 for a free one. */
  port: number;
  apps: WorkbenchApp[];
  /** Servers that the page reaches through a relay, and that need no CORS. */
  servers?: Target[];
  /** Serves the page at `/`, without a secret path. Every local program can then read the URLs in `apps`. */
  allowUnauthenticated?: boolean;
  /** Deletes the demo data. The message of a rejection is shown on the page. */
  onReset?: () => Promise<void>;
}

/** The event that the page receives when it opens and after each update. */
export interface WorkbenchStatus {
  apps: { app: WorkbenchApp; sandboxOrigin: string }[];
  canReset: boolean;
}

/** A running workbench server. */
export interface Workbench extends HostServer {
  /** Sends open pages the new status of `apps`, which must be the same apps. Pages reconnect to each that is ready again. */
  update(apps: WorkbenchApp[]): void;
}

/**
 * Serves the workbench for `apps` and `servers` on loopback, at a secret path unless `allowUnauthenticated` is set.
 * Rejects with Node's `EADDRINUSE` error if `port` is in use.
 *
 * @example
 * const workbench = await startWorkbench({ port: 3000, apps: [{ name: "map", state: "starting" }], onReset });
 * workbench.update([{ name: "map", state: "ready", url: server.url }]);
 */
export async function startWorkbench({
  port,
  apps,
  servers = [],
  allowUnauthenticated,
  onReset,
}: WorkbenchOptions): Promise<Workbench> {
  const eventStreams = new Set<ServerResponse>();
  const relays = servers.map((target, index) => ({
    name: "url" in target ? new URL(target.url).host : basename(target.command),
    address: formatTarget(target),
    path: `/relay/${index}`,
    upstream: new Upstream(target, (text) => process.stderr.write(text)),
  }));

  const routes: Record<string, RouteHandler> = {
    "GET /apps": (_url, _request, response) => {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(formatStatusEvent());
      response.on("close", () => eventStreams.delete(response));
      eventStreams.add(response);
    },
  };

  for (const { path, upstream } of relays) Object.assign(routes, new Relay(upstream).createRoutes(path));

  if (onReset) {
    routes["POST /reset"] = async (_url, _request, response) => {
      await onReset();
      response.writeHead(204).end();
    };
  }

  const hostServer = await startHostServer("workbench.html", port, routes, {
    sandboxCount: apps.length + servers.length,
    allowUnauthenticated,
  });

  function formatStatusEvent(): string {
    const relayedApps = relays.map(({ name, address, path }): WorkbenchApp => ({
      name,
      address,
      state: "ready",
      url: hostServer.url + path,
    }));
    const status: WorkbenchStatus = {
      apps: [...apps, ...relayedApps].map((app, index) => ({
        app,
        sandboxOrigin: hostServer.getSandboxOrigin(index),
      })),
      canReset: onReset !== undefined,
    };

    return `retry: 1000\ndata: ${JSON.stringify(status)}\n\n`;
  }

  return {
    ...hostServer,
    update(updatedApps) {
      apps = updatedApps;
      for (const stream of eventStreams) stream.write(formatStatusEvent());
    },
    async close() {
      await Promise.all([hostServer.close(), ...relays.map(({ upstream }) => upstream.close())]);
    },
  };
}
