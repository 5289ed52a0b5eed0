import { existsSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";

const EXECUTABLE_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Chromium reads only the last `--disable-features`, so this list replaces Playwright's. */
const DISABLED_FEATURES = [
  // Each starts a renderer process for every new page, which together doubles the time to open one.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  // These make network requests of their own.
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
  // These change navigation, painting or teardown in ways that Playwright does not expect.
  ...[
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
  ],
  ...["HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "PaintHolding", "ThirdPartyStoragePartitioning"],
  "SuppressFullscreenFromUnfocusedView",
];

const LAUNCH_ARGS = [
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--no-first-run",
];

/** Returns the path in `env.ORIEL_CHROMIUM`, or else of a browser on `env.PATH`, or else of Playwright's own. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const configuredPath = env.ORIEL_CHROMIUM;
  if (configuredPath && !existsSync(configuredPath))
    throw new Error(`ORIEL_CHROMIUM names ${configuredPath}, which does not exist.`);
  if (configuredPath) return configuredPath;

  const directories = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const candidates = EXECUTABLE_NAMES.flatMap((name) =>
    directories.map((directory) => path.join(directory, name)),
  );

  return [...candidates, chromium.executablePath()].find((file) => existsSync(file));
}

/** Launches a headless Chromium with background networking disabled. Throws if none is installed. */
export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium was found. Install one, or set ORIEL_CHROMIUM to its path.");

  return chromium.launch({ executablePath, args: LAUNCH_ARGS });
}
