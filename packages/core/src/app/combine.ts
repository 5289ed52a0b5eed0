import { OrielError } from "../lib/errors.ts";
import { defineApp, type App } from "./app.ts";
import type { MountedApp, Tool } from "./tool.ts";

/**
 * Combines `apps` into one app with one store. The other `options` are those of `defineApp`. A tool name that two
 * apps use gets its app's name as a prefix.
 *
 * @example export default combineApps({ name: "office", apps: [invoices, table] });
 */
export function combineApps({
  apps,
  ...options
}: Pick<App, "name" | "title" | "icons" | "instructions" | "port" | "admit"> & { apps: App[] }): App {
  const duplicateAppNames = findDuplicates(apps.map(({ name }) => name));
  if (duplicateAppNames.size > 0) {
    throw new OrielError(
      "invalid",
      `Two apps are called "${[...duplicateAppNames].join()}". Rename one, or list it once.`,
    );
  }

  if (apps.some((app) => Object.values(app.tools).some((tool) => tool.mountedApp))) {
    throw new OrielError("invalid", "A combined app cannot be combined again. List its apps here instead.");
  }

  const sharedToolNames = findDuplicates(apps.flatMap((app) => Object.keys(app.tools)));

  const mountedApps = apps.map((app): MountedApp & { app: App } => {
    const conflictingNames = Object.keys(app.tools).filter((name) => sharedToolNames.has(name));

    return {
      app,
      renamed: Object.fromEntries(conflictingNames.map((name) => [name, `${app.name}_${name}`])),
    };
  });

  const tools = mountedApps.flatMap((mountedApp) =>
    Object.entries(mountedApp.app.tools).map(([name, tool]): [string, Tool] => [
      mountedApp.renamed[name] ?? name,
      { ...tool, mountedApp },
    ]),
  );

  const [duplicateToolName] = findDuplicates(tools.map(([name]) => name));
  if (duplicateToolName)
    throw new OrielError("invalid", `Two tools would be called ${duplicateToolName}. Rename one.`);

  return defineApp({
    instructions: mountedApps.flatMap(formatInstructions).join("\n\n"),
    flags: Object.fromEntries(apps.flatMap((app) => Object.entries(app.flags ?? {}))),
    tools: Object.fromEntries(tools),
    ...options,
  });
}

/** An app's descriptions still use its original tool names, so the instructions list the `renamed` ones. */
function formatInstructions({ app, renamed }: MountedApp & { app: App }): string[] {
  const toolNames = Object.entries(renamed)
    .filter(([name]) => app.tools[name]?.kind === "both" || app.tools[name]?.kind === "model")
    .map(([name, newName]) => `Its ${name} is called ${newName} here.`);
  const text = [app.instructions, ...toolNames].filter(Boolean).join(" ");

  return text ? [`${app.title ?? app.name}: ${text}`] : [];
}

function findDuplicates(toolNames: string[]): Set<string> {
  return new Set(toolNames.filter((name, index) => toolNames.indexOf(name) !== index));
}
