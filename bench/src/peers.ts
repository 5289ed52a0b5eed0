import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./measure.ts";

const PEERS_DIRECTORY = path.join(ROOT, "bench/.peers");

/** The version of each npm package that is compared with, and the peer dependencies that it needs. */
const NPM_PEERS = {
  "@modelcontextprotocol/server-basic-svelte": { version: "2.0.3", peerDependencies: [] },
  "@modelcontextprotocol/server-map": { version: "2.0.3", peerDependencies: [] },
  // FastMCP's renderer.
  "@prefecthq/prefab-ui": { version: "0.20.2", peerDependencies: [] },
  // The release that server-map downloads.
  cesium: { version: "1.123.0", peerDependencies: [] },
  "mcp-use": { version: "2.5.2", peerDependencies: ["zod@4.6.7"] },
  skybridge: { version: "2.0.0", peerDependencies: ["zod@4.6.7"] },
};

/** The conda-forge packages of each environment. */
const CONDA_ENVIRONMENTS = {
  tables: ["datasette", "sqlite-utils", "sqlite"],
  fastmcp: ["fastmcp=3.1.0", "uvloop", "httptools"],
};

const PROGRAMS = {
  datasette: "tables",
  "sqlite-utils": "tables",
  sqlite3: "tables",
  python: "fastmcp",
} as const;

/** Environment variables for every peer. They disable telemetry and update checks, which are on by default. */
export const PEER_ENV = {
  ...process.env,
  NODE_ENV: "production",
  DO_NOT_TRACK: "1",
  SKYBRIDGE_TELEMETRY_DISABLED: "1",
  MCP_USE_ANONYMIZED_TELEMETRY: "false",
  FASTMCP_CHECK_FOR_UPDATES: "off",
  FASTMCP_LOG_LEVEL: "CRITICAL",
};

/** Returns the directory of the npm package `name`. The first call installs it under its own prefix. */
export function getPeerPackage(name: keyof typeof NPM_PEERS): string {
  const { version, peerDependencies } = NPM_PEERS[name];
  const directory = path.join(PEERS_DIRECTORY, path.basename(name));
  const flags = ["--prefix", directory, "--ignore-scripts", "--legacy-peer-deps", "--loglevel=error"];

  installOnce(directory, [`${name}@${version}`, ...peerDependencies], "npm", ["install", ...flags]);

  return path.join(directory, "node_modules", name);
}

/** Returns the path of the conda-forge program `name`. The first call installs it with micromamba. */
export function getPeerProgram(name: keyof typeof PROGRAMS): string {
  const directory = path.join(PEERS_DIRECTORY, PROGRAMS[name]);
  const flags = ["--yes", "--quiet", "--prefix", directory, "--override-channels", "-c", "conda-forge"];

  installOnce(directory, CONDA_ENVIRONMENTS[PROGRAMS[name]], "micromamba", ["create", ...flags]);

  return path.join(directory, "bin", name);
}

/** The marker file is written last, so an interrupted install, or one of other versions, is repeated. */
function installOnce(directory: string, packages: string[], installer: string, flags: string[]): void {
  const markerFile = `${directory}.txt`;
  const specification = packages.join(" ");
  if (existsSync(markerFile) && readFileSync(markerFile, "utf8") === specification) return;

  console.error(`Installing ${specification}`);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(PEERS_DIRECTORY, { recursive: true });

  try {
    execFileSync(installer, [...flags, ...packages], { stdio: ["ignore", "ignore", "inherit"] });
  } catch (cause) {
    throw new Error(`${specification} could not be installed. Is ${installer} on the PATH?`, { cause });
  }

  writeFileSync(markerFile, specification);
}
