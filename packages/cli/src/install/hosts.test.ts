import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { HOSTS } from "./hosts.ts";

test.each([
  ["claude-desktop", "darwin", {}, "/h/Library/Application Support/Claude/claude_desktop_config.json"],
  ["claude-desktop", "win32", { APPDATA: "/roam" }, "/roam/Claude/claude_desktop_config.json"],
  ["claude-code", "linux", { CLAUDE_CONFIG_DIR: "/c" }, "/c/.claude.json"],
  ["vscode", "darwin", {}, "/h/Library/Application Support/Code/User/mcp.json"],
  ["vscode", "linux", { XDG_CONFIG_HOME: "/x" }, "/x/Code/User/mcp.json"],
  ["cursor", "win32", {}, "/h/.cursor/mcp.json"],
  ["gemini-cli", "linux", { GEMINI_CLI_HOME: "/g" }, "/g/.gemini/settings.json"],
  ["goose", "darwin", {}, "/h/.config/goose/config.yaml"],
  ["goose", "win32", { APPDATA: "/roam" }, "/roam/Block/goose/config/config.yaml"],
  ["goose", "linux", { GOOSE_PATH_ROOT: "/g" }, "/g/config/config.yaml"],
])("%s on %s with %j keeps its settings in %s", (host, platform, env, file) => {
  expect(HOSTS[host].getUserFile({ home: "/h", platform, env })).toBe(path.normalize(file));
});

test("the MSIX package of Claude on Windows has its own settings directory", () => {
  const home = mkdtempSync(path.join(tmpdir(), "oriel-"));
  onTestFinished(() => rmSync(home, { recursive: true }));

  const directory = path.join(home, "AppData/Local/Packages/Claude_abc123/LocalCache/Roaming/Claude");
  mkdirSync(directory, { recursive: true });

  expect(path.dirname(HOSTS["claude-desktop"].getUserFile({ home, platform: "win32", env: {} }))).toBe(
    directory,
  );
});
