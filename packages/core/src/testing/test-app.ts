import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { EXTENSION_ID, RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/server";
import { getViewNames, type App } from "../app/app.ts";
import { createServerFactory } from "../mcp/mcp-server.ts";
import { startRuntime, type Build } from "../runtime/runtime.ts";
import { readSettings } from "../cli/settings.ts";
import { createCallers, type TestCalls, type TestTexts } from "./calls.ts";

export { ToolError, type TestProposal } from "./calls.ts";

/** The options of `testApp`. */
export interface TestAppOptions {
  /** The app's directory, with its `drizzle/` and `data/`. Defaults to `apps/NAME` if it exists, else the current one. */
  folder?: string;
  /** The acting user. Defaults to "tester". */
  user?: string;
  /** Directories whose files the tools may read. */
  dirs?: string[];
  /** A data directory to share or reopen, which `close` does not delete. Defaults to a temporary one. */
  data?: string;
  /** More command-line flags, such as the app's own. */
  args?: string[];
  /** Whether the person accepts the `message` of an `askTool`. Without it, the client does not support elicitation. */
  confirm?: (message: string) => boolean;
}

/** The result of `testApp`. */
export interface TestApp<A extends App> {
  /** Each tool as a function, giving its structured result, or a proposal if it is gated. */
  call: TestCalls<A>;
  /** The model's tools as functions that give the text of the result. */
  text: TestTexts<A>;
  /** The official client, for the rest of the protocol. */
  client: Client;
  /** The data directory, to pass to another `testApp`. */
  data: string;
  close: () => Promise<void>;
}

/**
 * Serves `app` in the test's process, without a build, and connects the official client to it. `options` sets the
 * user, directories and flags.
 *
 * @example
 * const app = await testApp(definition);
 * const { tempC } = await app.call.get_weather({ city: "Madrid" });
 */
export async function testApp<A extends App>(app: A, options: TestAppOptions = {}): Promise<TestApp<A>> {
  const tempDirectory = await mkdtemp(path.join(tmpdir(), "oriel-test-"));
  const { user = "tester", dirs = [], data = path.join(tempDirectory, "state"), args = [] } = options;

  const cleanupSteps: (() => unknown)[] = [() => rm(tempDirectory, { recursive: true, force: true })];
  async function close(): Promise<void> {
    for (const step of cleanupSteps.splice(0).reverse()) await step();
  }

  try {
    const flags = [`--data=${data}`, `--user=${user}`, ...dirs.map((dir) => `--dir=${dir}`), ...args];
    const build = await createTestBuild(app, options.folder ?? getDefaultDirectory(app), tempDirectory);

    // An empty environment, so that the developer's `ORIEL_*` variables do not affect the test.
    const settings = readSettings(flags, {}, app.flags);
    const runtime = startRuntime(app, build, settings, () => Promise.resolve("http://localhost"));
    cleanupSteps.push(() => runtime.close());

    const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
    await createServerFactory(app, build, runtime)().connect(serverTransport);

    const client = createClient(options);
    await client.connect(clientTransport);
    cleanupSteps.push(() => client.close());

    return { ...createCallers(app, client), client, data, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function getDefaultDirectory({ name }: App): string {
  return existsSync(path.join("apps", name)) ? path.join("apps", name) : ".";
}

/** Imitates the output of `oriel build`, with empty views. Workers cannot run from source, so they are the last build's. */
async function createTestBuild(app: App, sourceDirectory: string, tempDirectory: string): Promise<Build> {
  const appDir = path.join(tempDirectory, "app");
  await mkdir(path.join(appDir, "views"), { recursive: true });

  for (const view of getViewNames(Object.values(app.tools))) {
    await writeFile(path.join(appDir, "views", `${view}.html`), "<!doctype html><head></head>");
  }

  for (const linkTarget of ["drizzle", "data", "samples", "dist/workers"].map((name) =>
    path.resolve(sourceDirectory, name),
  )) {
    if (existsSync(linkTarget))
      await symlink(linkTarget, path.join(appDir, path.basename(linkTarget)), "junction");
  }

  const coreDirectory = path.dirname(createRequire(import.meta.url).resolve("@oriel/core/package.json"));

  return { appDir, coreMigrations: path.join(coreDirectory, "drizzle"), version: "0.0.0" };
}

function createClient({ confirm }: TestAppOptions): Client {
  const extensions = { [EXTENSION_ID]: { mimeTypes: [RESOURCE_MIME_TYPE] } };
  const client = new Client(
    { name: "oriel-test", version: "0.0.0" },
    { capabilities: { extensions, ...(confirm && { elicitation: { form: {} } }) } },
  );

  if (confirm) {
    client.setRequestHandler("elicitation/create", ({ params }) =>
      confirm(params.message) ? { action: "accept", content: { confirm: true } } : { action: "decline" },
    );
  }

  return client;
}
