import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { findChromium } from "../driver/chromium.ts";

/** Vitest's global setup. Installs Chromium if it is missing, because browser tests are never skipped. */
export default function setup(): void {
  if (findChromium()) return;

  console.warn("No Chromium was found, so one is being installed. Set ORIEL_CHROMIUM to use your own.");

  if (process.getuid?.() === 0 && isDebian()) {
    runCommand("apt-get", ["update"]);
    runCommand("apt-get", ["install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation"]);
  } else {
    const playwrightDirectory = path.dirname(
      createRequire(import.meta.url).resolve("playwright-core/package.json"),
    );
    runCommand(process.execPath, [
      path.join(playwrightDirectory, "cli.js"),
      "install",
      "--no-shell",
      "chromium",
    ]);
  }

  if (!findChromium())
    throw new Error("Chromium could not be installed. Set ORIEL_CHROMIUM to a browser's path.");
}

/** Excludes Ubuntu, whose `chromium` package only installs a snap. */
function isDebian(): boolean {
  return existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}

function runCommand(command: string, args: string[]): void {
  execFileSync(command, args, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
