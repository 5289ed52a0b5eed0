// Builds what the root package ships. It is plain JavaScript, because Node does not run TypeScript under node_modules.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { npm_config_user_agent: client = "", npm_lifecycle_event: event } = process.env;

// Of a git dependency's scripts, npm runs `prepare` alone. pnpm runs `prepack`, and `prepare` after every install.
if (event === "prepare" && client.startsWith("pnpm/")) process.exit(0);

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// npm exports these settings of the outer install, which must not apply to the nested one.
const OUTER_INSTALL_SETTING = /^npm_config_(global|location|prefix|local_prefix|omit|production|dry_run)$/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OUTER_INSTALL_SETTING.test(name)),
);

for (const command of [
  "install --frozen-lockfile --config.confirmModulesPurge=false",
  'turbo run build "--filter=./apps/*" --output-logs=errors-only',
  "tarballs",
]) {
  // `npm pack` keeps stdout for the name of its tarball.
  execSync(`npx -y ${packageManager} --silent ${command}`, { env, stdio: ["ignore", 2, 2] });
}
