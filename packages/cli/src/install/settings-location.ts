import { homedir } from "node:os";
import { UsageError } from "../usage-error.ts";
import { toAbsolutePath } from "./directories.ts";
import { HOSTS, type Host } from "./hosts.ts";

/** The `--host` value that prints an `mcpServers` object instead of writing a file. */
export const PRINT_ONLY_HOST = "mcp-json";

export interface LocationFlags {
  host?: string;
  scope?: string;
  config?: string;
}

export interface SettingsLocation {
  host: Host;
  file: string;
  /** The host's variable for the workspace directory. Set only for project scope. */
  workspace?: string;
}

/** Resolves `--host`, `--scope` and `--config` to a settings file. */
export function resolveSettingsLocation({
  host: name = "",
  scope: scopeFlag,
  config,
}: LocationFlags): SettingsLocation {
  const host = Object.hasOwn(HOSTS, name) ? HOSTS[name] : undefined;
  if (!host)
    throw new UsageError(
      `--host: expected one of ${Object.keys(HOSTS).join(", ")}, or ${PRINT_ONLY_HOST} to install. Received "${name}".`,
    );

  const scope = scopeFlag ?? (host.workspaceVariable && !config ? "project" : "user");

  if (scope === "user") {
    const getDefaultFile = (): string =>
      host.getUserFile({ home: homedir(), platform: process.platform, env: process.env });

    return { host, file: toAbsolutePath(config ?? getDefaultFile()) };
  }

  if (scope !== "project") throw new UsageError(`--scope: expected user or project, received "${scope}".`);
  if (!host.projectFile) throw new UsageError(`${host.title} has no settings for a project. Omit --scope.`);

  return { host, file: toAbsolutePath(config ?? host.projectFile), workspace: host.workspaceVariable };
}
