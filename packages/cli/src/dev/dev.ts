import path from "node:path";
import type { Workbench } from "@oriel/host";
import { findApps, listBundledApps } from "../projects.ts";
import { UsageError } from "../usage-error.ts";
import { DevApp } from "./dev-app.ts";
import { openWorkbench } from "./workbench.ts";

/** Separate from real data, because the demo imports samples and the workbench can delete it. */
const DEMO_DATA_DIRECTORY = ".data";

/** For data imported from `--dir`, which a later run without a secret must not serve. No app name has a dot. */
const PRIVATE_DEMO_DATA_DIRECTORY = ".data/.private";

export interface DevFlags {
  dir?: string[];
  user?: string;
  port?: string;
  publicUrl?: string;
}

/** Runs the apps in `names` in the workbench. `appArgs` are passed to each app's server. */
export async function runDev(names: string[], flags: DevFlags, appArgs: string[]): Promise<void> {
  const { publicUrl } = flags;
  const roots = findApps(names, listBundledApps());
  if (publicUrl && roots.length > 1) {
    throw new UsageError(
      "--public-url serves only one app. Name it, as in: oriel dev invoices --public-url URL",
    );
  }

  const readsUserFiles = Boolean(
    flags.dir ?? (process.env.ORIEL_DIR || appArgs.some((arg) => /^--dir(=|$)/.test(arg))),
  );

  // An app's own flags may name files or hold keys.
  const allowUnauthenticated = !readsUserFiles && !publicUrl && appArgs.length === 0;

  const apps: DevApp[] = roots.map(
    (root) =>
      new DevApp(root, {
        dataDirectory: path.resolve(readsUserFiles ? PRIVATE_DEMO_DATA_DIRECTORY : DEMO_DATA_DIRECTORY),
        args: [
          ...(flags.dir ?? []).map((directory) => `--dir=${directory}`),
          ...(flags.user ? [`--user=${flags.user}`] : []),
          ...(publicUrl ? [`--public-url=${publicUrl}`, "--verbose"] : []),
          ...appArgs,
        ],
        allowUnauthenticated,
        useFreePort: flags.port !== undefined,
        useBuiltViews: Boolean(publicUrl),
        onChange: () => workbench.update(apps.map((app) => app.status)),
      }),
  );

  async function onReset(): Promise<void> {
    await Promise.all(apps.map((app) => app.reset()));
  }

  const workbench: Workbench = await openWorkbench(
    flags.port,
    { apps: apps.map((app) => app.status), allowUnauthenticated, onReset },
    () => Promise.allSettled(apps.map((app) => app.close())),
  );

  await Promise.all(apps.map((app, index) => app.open(workbench.origin, workbench.getSandboxOrigin(index))));
}
