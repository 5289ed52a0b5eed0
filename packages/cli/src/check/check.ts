import { checkServer } from "@oriel/host/check";
import { parseTarget } from "../target.ts";
import { UsageError } from "../usage-error.ts";
import { stripControlCharacters, formatReport } from "./report.ts";

/** A `--call`, and the `--args` that follows it. */
export interface CallFlag {
  name: string;
  json?: string;
}

export interface CheckFlags {
  examples?: boolean;
  allow?: string[];
  token?: string;
  strict?: boolean;
  json?: boolean;
  calls: CallFlag[];
  command: string[];
}

export async function runCheck(urls: string[], flags: CheckFlags): Promise<void> {
  const target = parseTarget("oriel check", urls, flags.command, flags.token);

  const sections = await checkServer(target, {
    calls: flags.calls.map(({ name, json = "{}" }) => ({ name, arguments: parseCallArguments(json) })),
    examples: flags.examples,
    allow: flags.allow,
    onProgress: (tool) => console.error(stripControlCharacters(`Checking ${tool}…`)),
  });
  console.log(flags.json ? JSON.stringify(sections, null, 2) : formatReport(sections));

  const findings = sections.flatMap((section) => section.findings);
  if (findings.some(({ severity }) => flags.strict || severity === "fault")) process.exitCode = 1;
}

function parseCallArguments(json: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(json);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  } catch {
    // Invalid JSON gets the same error as a value that is not an object.
  }

  throw new UsageError(`--args takes a JSON object, such as '{"city": "Oslo"}'. Received: ${json}`);
}
