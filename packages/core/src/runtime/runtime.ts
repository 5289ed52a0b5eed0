import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import type { App } from "../app/app.ts";
import type { Context } from "../app/context.ts";
import { OrielError, getSystemErrorCode } from "../lib/errors.ts";
import { startCleanup } from "./cleanup.ts";
import { createFileReader } from "../files/files.ts";
import { logFault } from "../lib/log.ts";
import { once } from "../lib/once.ts";
import type { Site } from "../store/passkeys.ts";
import { createAuditWriter } from "../store/audit.ts";
import type { Db } from "../store/db.ts";
import { lockDataDirectory, type DirectoryLock } from "../store/directory-lock.ts";
import { refillReserve } from "../store/disk-reserve.ts";
import { assertStoreOnDisk } from "../store/identity.ts";
import { createIds } from "../store/ids.ts";
import { listStoreDependentPaths } from "../store/lost-store.ts";
import { openStore } from "../store/open.ts";
import { saveFile } from "../files/saved-files.ts";
import { createTempFileStore } from "../files/temp-file-store.ts";
import { getToolAppDir } from "../app/mounted-apps.ts";
import { isRemote, type Settings } from "./settings.ts";

export const STORE_FILE = "store.sqlite";

/** The locations and version of a built app, which `oriel build` passes to `main`. */
export interface Build {
  /** Holds `views/`, `drizzle/`, `data/` and `workers/`. */
  appDir: string;
  coreMigrations: string;
  version: string;
  /** Where `oriel dev` serves the views' modules from. */
  devOrigin?: string;
}

/** The state of a server process: the store, the allowed directories and the calls in flight. */
export interface Runtime {
  site: Site;
  /** Throws if the store was deleted, moved or replaced after it was opened. */
  db: () => Db;
  dataDir: () => string;
  /**
   * Runs `work` with the context of `call`, whose `user` defaults to `--user`. Rejects, even if `work` succeeded, if the
   * open store is not the one on disk before or after `work`.
   */
  run<Result>(
    call: Pick<Context, "signal" | "progress"> & { user?: string; showsViews?: boolean },
    work: (context: Context) => Promise<Result>,
  ): Promise<Result>;
  /** Resolves when no call is in flight, or after `timeoutMs`. */
  waitUntilIdle(timeoutMs: number): Promise<void>;
  close(): void;
}

type UserServices = Pick<Context, "ids" | "files" | "audit">;

/** The directories of drizzle migrations, by owner: core, the app, and each mounted app that has its own. */
export function getMigrationDirectories(app: App, { appDir, coreMigrations }: Build): Record<string, string> {
  const entries = Object.values(app.tools).map((tool): [string, string] => {
    const directory = getToolAppDir(tool, appDir);

    return [
      directory === appDir ? "app" : `app_${path.basename(directory)}`,
      path.join(directory, "drizzle"),
    ];
  });

  return { core: coreMigrations, app: path.join(appDir, "drizzle"), ...Object.fromEntries(entries) };
}

export function startRuntime(app: App, build: Build, settings: Settings, siteUrl: Site["url"]): Runtime {
  const site: Site = { publicUrl: settings.publicUrl, url: siteUrl };
  const signIn = settings.signIn !== undefined;
  const migrations = getMigrationDirectories(app, build);

  let lock: DirectoryLock | undefined;
  const dataDir = once(() => {
    const directory = path.join(settings.data, app.name);

    // The lock comes first, because `restore` needs `directory` to stay absent or empty.
    createDataDirectory(settings.data);
    lock ??= lockDataDirectory(directory, "shared");

    return createDataDirectory(directory);
  });

  let store: Db | undefined;
  const db = (): Db => (store ??= openStore(path.join(dataDir(), STORE_FILE), migrations));

  // The store is created before the app can write a file whose name resembles an ID. If there is such a file already,
  // it may be from version 0.1.0 of an app that needs no store, so only `db` reports it.
  const getContextDataDir = once(() => {
    if (!store && listStoreDependentPaths(dataDir()).length === 0) db();

    return dataDir();
  });

  function checkStore(): void {
    if (!store?.$client.open) return;

    assertStoreOnDisk(store.$client);
    refillReserve(store.$client);
  }

  // Cached for each user, because they hold prepared statements.
  const servicesByUser = new Map<string, UserServices>();

  function getUserServices(user: string): UserServices {
    const cached = servicesByUser.get(user);
    if (cached) return cached;

    const ids = createIds(db, user, settings.limits.storedBytes);
    const owner = {
      get db() {
        return db();
      },
      get dataDir() {
        return dataDir();
      },
      user,
      ids,
      signIn,
    };

    const files: Context["files"] = {
      ...createFileReader(settings.dirs, createTempFileStore("upl", owner)),
      save: (...file) => saveFile(owner, isRemote(settings) ? site : undefined, ...file),
    };

    const services = { ids, files, audit: createAuditWriter(db, user, "tool") };
    servicesByUser.set(user, services);

    return services;
  }

  // Throws at start-up if a `--dir` is not a directory.
  getUserServices(settings.user);

  // Otherwise the store opens on first use, so an app that never uses it creates no file.
  if (Object.entries(migrations).some(([owner, directory]) => owner !== "core" && existsSync(directory)))
    db();

  const stopCleanup = startCleanup(app, () => {
    if (!existsSync(path.join(settings.data, app.name, STORE_FILE))) return undefined;
    assertStoreOnDisk(db().$client);

    return { db: db(), dataDir: dataDir(), ids: getUserServices(settings.user).ids };
  });

  // On a full disk, start-up runs on the released reserve. Whatever filled the disk would take the rest of it.
  const refillTask = setImmediate(() => {
    try {
      checkStore();
    } catch (error) {
      logFault("reserve_not_refilled", error);
    }
  });

  let inFlightCount = 0;

  return {
    site,
    dataDir,

    db() {
      assertStoreOnDisk(db().$client);
      return db();
    },

    async run({ signal, progress, user: signedInUser, showsViews = false }, work) {
      if (signIn && signedInUser === undefined)
        throw new Error("call.user is required when sign-in is enabled.");

      const user = signedInUser ?? settings.user;
      const { ids, files, audit } = getUserServices(user);
      checkStore();
      inFlightCount++;

      try {
        return await work({
          get db() {
            return db();
          },
          get dataDir() {
            return getContextDataDir();
          },
          appDir: build.appDir,
          flags: settings.flags,
          user,
          signIn,
          showsViews,
          ids,
          files,
          audit,
          signal,
          progress,
        });
      } finally {
        inFlightCount--;
        checkStore();
      }
    },

    async waitUntilIdle(timeoutMs) {
      const deadline = Date.now() + timeoutMs;

      while (inFlightCount > 0 && Date.now() < deadline) await setTimeout(20);
    },

    close() {
      clearImmediate(refillTask);
      stopCleanup();
      store?.$client.close();
      lock?.release();
    },
  };
}

function createDataDirectory(directory: string): string {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    return directory;
  } catch (error) {
    throw new OrielError(
      "unavailable",
      `Cannot create ${directory} (${getSystemErrorCode(error)}). Choose another with --data.`,
    );
  }
}
