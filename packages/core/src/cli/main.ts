import type { Writable } from "node:stream";
import { getViewNames, type App } from "../app/app.ts";
import { OrielError } from "../lib/errors.ts";
import { configureLog, logEvent, logFault } from "../lib/log.ts";
import { getToolAppDir } from "../app/mounted-apps.ts";
import { reserveStdout } from "../stdio/reserve-stdout.ts";
import type { Build } from "../runtime/runtime.ts";
import { registerShutdownHandlers } from "../runtime/service.ts";
import { formatUsage, readSettings, type CliSettings } from "./settings.ts";
import { isRemote, type Settings } from "../runtime/settings.ts";
import { serveStdio } from "../stdio/stdio-server.ts";
import { createToolListing } from "../mcp/tool-listing.ts";

/** What `--describe` prints. */
export interface AppDescription {
  name: string;
  views: string[];
}

/**
 * Runs an app's `main.js`, which `oriel build` writes. `loadApp` imports `src/app.ts`, and `build` locates the built
 * files. The import waits until stdout is reserved, because a module may print as it loads.
 *
 * @example await main(() => import("./app.ts"), build);
 */
export async function main(loadApp: () => Promise<{ default?: App }>, build: Build): Promise<void> {
  try {
    const stdout = reserveStdout();

    // Files that this process and its children create are accessible to their owner only.
    process.umask(0o077);

    const app = (await loadApp()).default;
    if (!app?.tools) throw new OrielError("invalid", "src/app.ts needs `export default defineApp({ … })`.");

    const settings = readSettings(process.argv.slice(2), process.env, app.flags);
    setUpLogging(build, settings);

    if (settings.mode === "stdio")
      registerShutdownHandlers(serveStdio(app, build, settings, stdout), settings);
    else if (settings.mode === "http") await startHttpServer(app, build, settings, stdout);
    else stdout.write(`${await runNonServerMode(app, build, settings, stdout)}\n`, () => process.exit(0));
  } catch (error) {
    console.error(error instanceof OrielError ? error.message : error);
    process.exit(1);
  }
}

function setUpLogging(build: Build, settings: Settings): void {
  const [remote, { verbose }] = [isRemote(settings), settings];
  configureLog({
    logsCalls: remote || verbose,
    logsErrorMessages: !remote || verbose,
    isPlainText: build.devOrigin !== undefined,
  });

  // A closed pipe or a full disk on stderr must not stop the server.
  process.stderr.on("error", () => {});

  // A promise that an app's handler started and did not await must not end every other user's calls.
  process.on("unhandledRejection", (error) => logFault("unhandled_rejection", error));

  process.on("uncaughtException", (error) => {
    logFault("crashed", error);
    process.exit(1);
  });
}

async function runNonServerMode(
  app: App,
  build: Build,
  settings: CliSettings,
  stdout: Writable,
): Promise<string> {
  const { mode, subcommand } = settings;

  if (mode === "describe") return JSON.stringify(describeApp(app, build));
  if (mode === "help" || !subcommand) return `${app.title ?? app.name}\n\n${formatUsage(app.flags)}`;

  const { runCommand } = await import("./commands.ts");

  return runCommand(subcommand, { app, build, settings, print: (line) => void stdout.write(`${line}\n`) });
}

function describeApp(app: App, { appDir }: Build): AppDescription {
  // A schema that JSON cannot express throws here, which fails the build instead of the first start.
  for (const [name, tool] of Object.entries(app.tools)) createToolListing(name, tool);

  const ownTools = Object.values(app.tools).filter((tool) => getToolAppDir(tool, appDir) === appDir);

  return { name: app.name, views: getViewNames(ownTools) };
}

async function startHttpServer(app: App, build: Build, settings: Settings, stdout: Writable): Promise<void> {
  // Imported lazily, to keep start-up on stdio fast.
  const { serveHttp } = await import("../http/http-server.ts");
  const service = await serveHttp(app, build, settings);
  const { url, connectorUrl } = service;

  registerShutdownHandlers(service, settings);
  logEvent("started", { app: app.name, version: build.version, address: settings.listen });

  // The URL may be a secret, so it goes to stdout and not to the log on stderr. stdout may be closed.
  const notice = settings.signIn || settings.allowUnauthenticated ? "" : ", to be kept like a password";
  const lines = [`${app.title ?? app.name} is at ${url}`];

  if (connectorUrl) lines.push(`Its connector URL${notice}: ${connectorUrl}`);
  else if (notice) lines.push(`That URL is a secret${notice}.`);

  stdout.on("error", () => {});
  stdout.write(`${lines.join("\n")}\n`);

  process.send?.({ url });
}
