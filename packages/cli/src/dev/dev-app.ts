import { existsSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { messageOf } from "@oriel/core";
import type { WorkbenchApp } from "@oriel/host";
import { buildMountedApps } from "../build.ts";
import { describeApp } from "../describe.ts";
import { hasSource, listFileNames } from "../projects.ts";
import { buildServer, COPIED_DIRECTORIES } from "../vite/server.ts";
import { buildView, createViewHtml } from "../vite/views.ts";
import { spawnServer, type ServerProcess } from "./server-process.ts";
import { startViewServer, type ViewServer } from "./view-server.ts";

/** Editors and git write several files at once. */
const RESTART_DEBOUNCE_MS = 50;

interface DevAppOptions {
  dataDirectory: string;
  /** Additional flags for the app's server. */
  args: string[];
  /** Whether to serve at plain `/mcp`. Otherwise the server generates its secret path, and reports it over IPC. */
  allowUnauthenticated: boolean;
  /** Whether to listen on a free port instead of the app's default. */
  useFreePort: boolean;
  /** Whether to serve single-file views, for a host that cannot load modules from this machine. */
  useBuiltViews: boolean;
  onChange: () => void;
}

/**
 * One app under `oriel dev`: its views hot-reload, and its server restarts when its code changes.
 * An app without source code runs from its dist directory.
 */
export class DevApp {
  status: WorkbenchApp;

  readonly #root: string;
  readonly #hasSource: boolean;
  readonly #outDir: string;
  readonly #options: DevAppOptions;
  #viewServer?: ViewServer;
  #server?: ServerProcess;
  #sources = new Set<string>();
  #port?: string;
  #workbenchOrigin?: string;
  #restartTimer?: NodeJS.Timeout;
  #queue = Promise.resolve();
  #isClosed = false;
  #hasBuiltViews = false;

  constructor(root: string, options: DevAppOptions) {
    this.status = { name: path.basename(root), state: "starting" };
    this.#root = root;
    this.#hasSource = hasSource(root);
    this.#outDir = path.join(root, this.#hasSource ? `node_modules/.oriel/${process.pid}` : "dist");
    this.#options = options;
    this.#port = options.useFreePort ? "0" : undefined;
  }

  /** Starts the app for the page at `workbenchOrigin`, which shows its views at `sandboxOrigin`. */
  async open(workbenchOrigin: string, sandboxOrigin: string): Promise<void> {
    this.#workbenchOrigin = workbenchOrigin;

    // A host that was given the secret URL may have any sandbox origin. "null" is the workbench's opaque origin.
    const viewOrigins = this.#options.allowUnauthenticated ? [sandboxOrigin, "null"] : undefined;
    if (this.#hasSource) this.#viewServer = await startViewServer(this.#root, viewOrigins);

    this.#viewServer?.watcher.on("all", (event, file) => {
      if (!this.#needsRestart(event, file)) return;

      clearTimeout(this.#restartTimer);
      this.#restartTimer = setTimeout(() => void this.restart(), RESTART_DEBOUNCE_MS);
    });

    await this.restart();
  }

  restart(): Promise<void> {
    return this.#enqueue(async () => {
      await this.#stopServer();
      if (this.#isClosed || (this.#hasSource && !this.#viewServer)) return;

      try {
        if (this.#viewServer) await this.#build(this.#viewServer);
        this.#startServer();
      } catch (error) {
        this.#fail(`The server could not be built.\n${messageOf(error)}`);
      }
    });
  }

  /** Deletes only this app's demo data, because other tools also use a `.data` directory. */
  async reset(): Promise<void> {
    await this.#enqueue(() => this.#stopServer());

    try {
      const { name } = await describeApp(path.join(this.#outDir, "main.js"));
      const directory = path.join(this.#options.dataDirectory, name);
      const entries = existsSync(directory) ? await readdir(directory) : [];

      // The secret stays, so that a host that was given the app's URL still reaches it.
      for (const entry of entries.filter((entry) => entry !== "secret-path")) {
        await rm(path.join(directory, entry), { recursive: true, force: true });
      }
    } finally {
      await this.restart();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#restartTimer);

    await this.#enqueue(() => this.#stopServer());
    await this.#viewServer?.close();
    if (this.#hasSource) await rm(this.#outDir, { recursive: true, force: true });
  }

  #needsRestart(event: string, file: string): boolean {
    const [directory = "", subdirectory] = path.relative(this.#root, file).split(path.sep);
    const isEntryAddedOrRemoved =
      event !== "change" && (subdirectory === "views" || subdirectory === "workers");

    return (
      this.#sources.has(file) ||
      (directory !== "samples" && COPIED_DIRECTORIES.includes(directory)) ||
      (directory === "src" &&
        (isEntryAddedOrRemoved || this.#hasBuiltViews || this.status.state === "failed"))
    );
  }

  async #build(viewServer: ViewServer): Promise<void> {
    const { useBuiltViews } = this.#options;
    const sources = await buildServer(
      this.#root,
      this.#outDir,
      useBuiltViews ? undefined : viewServer.origin,
    );
    this.#sources = new Set(sources);
    viewServer.watcher.add(sources);

    await buildMountedApps(this.#root, this.#outDir, sources);
    await mkdir(path.join(this.#outDir, "views"));

    // A plain HTML view has no hot reload, so any change under src/ rebuilds it.
    const htmlViews = listFileNames(path.join(this.#root, "src/views"), ".html");
    for (const view of htmlViews) await buildView(this.#root, view, this.#outDir);
    this.#hasBuiltViews = useBuiltViews || htmlViews.length > 0;

    for (const view of listFileNames(path.join(this.#root, "src/views"), ".svelte")) {
      if (useBuiltViews) await buildView(this.#root, view, this.#outDir);
      else
        await writeFile(
          path.join(this.#outDir, "views", `${view}.html`),
          createViewHtml(view, viewServer.url),
        );
    }
  }

  #startServer(): void {
    const mountedAppsDirectory = path.join(this.#outDir, "parts");
    const sampleDirectories = [
      this.#hasSource ? this.#root : this.#outDir,
      ...listFileNames(mountedAppsDirectory).map((name) => path.join(mountedAppsDirectory, name)),
    ]
      .map((directory) => path.join(directory, "samples"))
      .filter((directory) => existsSync(directory));

    const args = [
      ...sampleDirectories.map((directory) => `--dir=${directory}`),
      ...(this.#port ? ["--port", this.#port] : []),
      ...(this.#workbenchOrigin ? [`--allow-origin=${this.#workbenchOrigin}`] : []),
      ...(this.#options.allowUnauthenticated ? ["--allow-unauthenticated"] : []),
      ...this.#options.args,
      // Last, so that no other --data flag can cause samples to be imported into real data.
      `--data=${this.#options.dataDirectory}`,
    ];

    this.#server = spawnServer(path.join(this.#outDir, "main.js"), args, {
      onLine: (line) => this.#print(line),
      onReady: (url) => {
        // Restarts reuse the port, so that the URL stays valid for a host.
        this.#port = new URL(url).port;
        this.#setStatus({ state: "ready", url });
      },
      onCrash: (message, lastLines) => this.#fail(message, lastLines),
    });
  }

  async #stopServer(): Promise<void> {
    this.#setStatus({ state: "starting" });
    await this.#server?.stop();
    this.#server = undefined;
  }

  /** `outputLines` have already been printed, so they go only to the workbench. */
  #fail(message: string, outputLines: string[] = []): void {
    this.#print(this.#hasSource ? `${message}\nIt starts again when you save one of its files.` : message);
    this.#setStatus({ state: "failed", errorMessage: [message, ...outputLines].join("\n") });
  }

  #print(text: string): void {
    console.log(text.replace(/^/gm, `[${this.status.name}] `));
  }

  #setStatus(status: Omit<WorkbenchApp, "name">): void {
    this.status = { name: this.status.name, ...status };
    this.#options.onChange();
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task));
  }
}
