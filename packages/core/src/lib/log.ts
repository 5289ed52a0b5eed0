import { getSystemErrorCode } from "./errors.ts";

export interface LogSettings {
  /** Whether to log each call, in addition to errors. */
  logsCalls: boolean;
  /** An error message may quote a user's data. */
  logsErrorMessages: boolean;
  /** Whether to print errors as Node does, for development, instead of as JSON lines. */
  isPlainText: boolean;
}

type Fields = Record<string, string | number | undefined>;

let settings: LogSettings = { logsCalls: false, logsErrorMessages: true, isPlainText: true };

export function configureLog(newSettings: LogSettings): void {
  settings = newSettings;
}

export function logEvent(event: string, fields?: Fields): void {
  if (settings.logsCalls) writeLogLine("info", event, fields);
}

/**
 * Logs `error` on stderr under the name `event`. `fields` must hold no secret and no user data.
 *
 * @example logFault("import_failed", error, { datasetId });
 */
export function logFault(event: string, error: unknown, fields?: Fields): void {
  if (settings.isPlainText) console.error(event, fields ?? "", error);
  else writeLogLine("error", event, { ...fields, error: serializeError(error) });
}

function serializeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: settings.logsErrorMessages ? String(error) : undefined };

  const { name, message, stack = "" } = error;
  const frames = stack.includes(message) ? stack.replace(message, "").match(/(?<=^\s+at ).+/gm) : undefined;

  return {
    name,
    code: getSystemErrorCode(error),
    message: settings.logsErrorMessages ? message : undefined,
    stack: frames,
  };
}

function writeLogLine(level: "info" | "error", event: string, fields?: object): void {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
}
