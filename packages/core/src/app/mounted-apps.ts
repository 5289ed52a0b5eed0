import { existsSync } from "node:fs";
import path from "node:path";
import type { App } from "./app.ts";
import type { Context } from "./context.ts";
import type { Tool } from "./tool.ts";

/** The directory of a tool's views, workers, data and migrations: `appDir`, unless its mounted app has its own. */
export function getToolAppDir({ mountedApp }: Tool, appDir: string): string {
  const mountedDir = mountedApp && path.join(appDir, "parts", mountedApp.app.name);

  return mountedDir && existsSync(mountedDir) ? mountedDir : appDir;
}

/** Runs the `admit` hooks of `app` and of the mounted app of `tool`, which may throw. Returns the tool's context. */
export async function admitCall(app: App, tool: Tool, context: Context): Promise<Context> {
  await app.admit?.(context);
  if (!tool.mountedApp) return context;

  const mountedContext = { ...context, appDir: getToolAppDir(tool, context.appDir) };
  await tool.mountedApp.app.admit?.(mountedContext);

  return mountedContext;
}
