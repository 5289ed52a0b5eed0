import type { Target } from "@oriel/host";
import { UsageError } from "./usage-error.ts";

/** Parses the server on a command line: one URL, or a command after `--`. `commandPrefix` is shown in the usage error. */
export function parseTarget(
  commandPrefix: string,
  urls: string[],
  [command, ...args]: string[],
  token?: string,
): Target {
  const [url = ""] = urls;

  if (command !== undefined && urls.length === 0) {
    if (token !== undefined) throw new UsageError("--token is for a server at a URL.");
    return { command, args };
  }

  if (command === undefined && urls.length === 1 && /^https?:\/\//i.test(url) && URL.canParse(url)) {
    // The URL and the token may be secrets. Setting the title replaces the arguments that `ps` shows.
    process.title = commandPrefix;

    return { url, token };
  }

  throw new UsageError(
    `Name one server, by its URL or by its command:\n  ${commandPrefix} http://localhost:8000/mcp\n  ${commandPrefix} -- node dist/main.js --stdio`,
  );
}
