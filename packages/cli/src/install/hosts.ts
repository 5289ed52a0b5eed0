import { existsSync } from "node:fs";
import path from "node:path";
import { listFileNames } from "../projects.ts";

interface SystemInfo {
  home: string;
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
}

/** The command with which a host starts an app. */
export interface LaunchCommand {
  command: string;
  args: string[];
}

export interface Host {
  title: string;
  getUserFile: (system: SystemInfo) => string;
  /** The settings file relative to a project directory, for hosts that have one. */
  projectFile?: string;
  /** An editor's variable for the workspace directory. Such hosts default to project scope. */
  workspaceVariable?: string;
  /** The top-level key that contains the servers. */
  serversKey: string;
  createEntry: (launch: LaunchCommand, name: string) => Record<string, unknown>;
  /** Matches text that the host would expand as a variable in a command or argument. */
  variablePattern?: RegExp;
  nextStep: string;
}

const createStdioEntry = (launch: LaunchCommand): Record<string, unknown> => ({ type: "stdio", ...launch });

export const HOSTS: Record<string, Host> = {
  "claude-desktop": {
    title: "Claude Desktop",
    getUserFile: (system) =>
      path.join(
        findMsixConfigDirectory(system) ?? getConfigDirectory(system),
        "Claude/claude_desktop_config.json",
      ),
    serversKey: "mcpServers",
    createEntry: (launch) => ({ ...launch }),
    nextStep: "Quit Claude Desktop and open it again.",
  },
  "claude-code": {
    title: "Claude Code",
    getUserFile: ({ env, home }) => path.join(env.CLAUDE_CONFIG_DIR || home, ".claude.json"),
    projectFile: ".mcp.json",
    serversKey: "mcpServers",
    createEntry: createStdioEntry,
    variablePattern: /\$\{.*\}/,
    nextStep: "Start Claude Code again, and see /mcp.",
  },
  vscode: {
    title: "VS Code",
    getUserFile: (system) => path.join(getConfigDirectory(system), "Code/User/mcp.json"),
    projectFile: ".vscode/mcp.json",
    workspaceVariable: "${workspaceFolder}",
    serversKey: "servers",
    createEntry: createStdioEntry,
    variablePattern: /\$\{.*\}/,
    nextStep: 'In VS Code, run "MCP: List Servers".',
  },
  cursor: {
    title: "Cursor",
    getUserFile: ({ home }) => path.join(home, ".cursor/mcp.json"),
    projectFile: ".cursor/mcp.json",
    workspaceVariable: "${workspaceFolder}",
    serversKey: "mcpServers",
    createEntry: createStdioEntry,
    variablePattern: /\$\{.*\}/,
    nextStep: "Restart Cursor.",
  },
  "gemini-cli": {
    title: "Gemini CLI",
    getUserFile: ({ env, home }) => path.join(env.GEMINI_CLI_HOME || home, ".gemini/settings.json"),
    projectFile: ".gemini/settings.json",
    serversKey: "mcpServers",
    createEntry: (launch) => ({ ...launch }),
    variablePattern: /\$(\w+|\{.*\})/,
    nextStep: "Start Gemini CLI again, and see /mcp.",
  },
  goose: {
    title: "Goose",
    getUserFile: (system) => path.join(getGooseDirectory(system), "config.yaml"),
    serversKey: "extensions",
    createEntry: ({ command, args }, name) => ({
      name,
      enabled: true,
      type: "stdio",
      cmd: command,
      args,
      timeout: 300,
    }),
    nextStep: "Start a new Goose session.",
  },
};

/** Returns the platform's directory for application settings. */
function getConfigDirectory({ home, platform, env }: SystemInfo): string {
  if (platform === "darwin") return path.join(home, "Library/Application Support");
  if (platform === "win32") return env.APPDATA || path.join(home, "AppData/Roaming");

  return env.XDG_CONFIG_HOME || path.join(home, ".config");
}

/** Windows gives the MSIX package of Claude a private copy of that directory, which takes precedence. */
function findMsixConfigDirectory({ home, platform, env }: SystemInfo): string | undefined {
  if (platform !== "win32") return undefined;

  const packages = path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "Packages");

  return listFileNames(packages)
    .filter((name) => name.startsWith("Claude_"))
    .map((name) => path.join(packages, name, "LocalCache/Roaming"))
    .find((directory) => existsSync(path.join(directory, "Claude")));
}

function getGooseDirectory(system: SystemInfo): string {
  if (system.env.GOOSE_PATH_ROOT) return path.join(system.env.GOOSE_PATH_ROOT, "config");
  if (system.platform === "win32") return path.join(getConfigDirectory(system), "Block/goose/config");

  // Goose follows Linux's convention on macOS too.
  return path.join(getConfigDirectory({ ...system, platform: "linux" }), "goose");
}
