import path from "node:path";
import * as z from "zod";
import type { App } from "../app/app.ts";
import type { Context } from "../app/context.ts";
import { OrielError } from "../lib/errors.ts";
import { expandHome } from "../lib/expand-home.ts";
import { LIMITS } from "../lib/limits.ts";
import type { Settings } from "../runtime/settings.ts";
import { formatHelp, parseCommandLine, type Subcommand } from "./command-line.ts";
import { NonEmptyString, FLAGS, BooleanFlag, type Flag } from "./flags.ts";

export interface CliSettings extends Settings {
  subcommand?: Subcommand;
}

type AppFlags = NonNullable<App["flags"]>;
type FlagValues = { [Name in keyof typeof FLAGS]: z.output<(typeof FLAGS)[Name]["schema"]> };

export function formatUsage(appFlags: AppFlags = {}): string {
  return formatHelp({ ...FLAGS, ...appFlags });
}

/** Parses the built-in flags and `appFlags`. A value in `args` takes precedence over one in `env`. */
export function readSettings(args: string[], env: NodeJS.ProcessEnv, appFlags: AppFlags = {}): CliSettings {
  const reservedName = Object.keys(appFlags).find((name) => name in FLAGS);
  if (reservedName)
    throw new OrielError("invalid", `Every app has the flag --${reservedName}. Give yours another name.`);

  const { values, subcommand } = parseCommandLine(args, { ...FLAGS, ...appFlags });
  const rawValues = { ...readEnvironment(env, appFlags), ...values };

  // Each value has passed the schema that `FlagValues` is derived from.
  const flags = parseFlags(FLAGS, rawValues, ({ schema }): z.ZodType => schema) as FlagValues;
  const appFlagValues = parseFlags(appFlags, rawValues, ({ value }): z.ZodType<Context["flags"][string]> =>
    (value
      ? NonEmptyString.transform(expandHome)
      : BooleanFlag.transform((isEnabled) => isEnabled || undefined)
    ).optional(),
  );

  const modeFlags = { ...flags, command: subcommand };
  const mode = (["help", "describe", "command", "stdio"] as const).find((name) => modeFlags[name]) ?? "http";
  if (mode === "http" || mode === "stdio") validateServerFlags(flags);

  const { issuer, audience, "user-claim": userClaim = "sub", "storage-limit": megabytes } = flags;

  return {
    mode,
    subcommand,
    port: flags.port,
    listen: flags.listen,
    data: path.resolve(expandHome(flags.data)),
    dirs: flags.dir,
    user: flags.user,
    allowedOrigins: flags["allow-origin"],
    allowUnauthenticated: flags["allow-unauthenticated"],
    publicUrl: mode === "stdio" ? undefined : flags["public-url"],
    signIn: issuer ? { issuer, audience, userClaim } : undefined,
    limits: {
      requestsPerMinute: flags["rate-limit"] ?? (issuer ? LIMITS.userRequests : undefined),
      storedBytes: megabytes ? megabytes * 1e6 : issuer ? LIMITS.userStorage : undefined,
    },
    verbose: flags.verbose,
    flags: appFlagValues,
  };
}

function validateServerFlags(flags: FlagValues): void {
  function throwUsageError(message: string): never {
    throw new OrielError("invalid", message);
  }

  if (flags.stdio && flags.issuer)
    throwUsageError("Nobody can sign in over stdio. Leave out --stdio or --issuer.");

  if (!flags.issuer && (flags.audience ?? flags["user-claim"])) {
    throwUsageError(
      "--audience and --user-claim are for sign-in, which is off. Turn it on with --issuer URL.",
    );
  }

  if (flags.stdio) return;

  const isLoopback = /^(127\..*|::1)$/.test(flags.listen);
  const remoteFlag = (["issuer", "public-url"] as const).find((name) => flags[name]);

  if (flags["allow-unauthenticated"] && (remoteFlag || !isLoopback)) {
    const name = remoteFlag ?? "listen";
    throwUsageError(
      `--allow-unauthenticated is for loopback only, and cannot be used with --${name} ${flags[name]}.`,
    );
  }

  if (!isLoopback && !remoteFlag) {
    throwUsageError(
      `--listen ${flags.listen} opens the server to the network. Add --issuer URL to require sign-in, ` +
        "or --public-url URL to serve one person at a secret path.",
    );
  }
}

function readEnvironment(env: NodeJS.ProcessEnv, appFlags: AppFlags): object {
  const entries = Object.entries<Flag>({ ...FLAGS, ...appFlags }).map(([name, { separator }]) => {
    const text = env[`ORIEL_${name.toUpperCase().replaceAll("-", "_")}`] || undefined;

    return [name, separator ? text?.split(separator).filter(Boolean) : text] as const;
  });

  return Object.fromEntries(entries);
}

function parseFlags<Spec, Value>(
  flags: Record<string, Spec>,
  rawValues: object,
  getSchema: (flag: Spec) => z.ZodType<Value>,
): Record<string, Value> {
  const shape = Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, getSchema(flag)]));
  const { data, error } = z.object(shape).safeParse(rawValues);
  if (!error) return data;

  const messages = error.issues.map((issue) => `--${String(issue.path[0])}: ${issue.message}.`);
  throw new OrielError("invalid", [...new Set(messages)].join("\n"));
}
