import { parseTarget } from "../target.ts";
import { openWorkbench } from "./workbench.ts";

/** `oriel dev --connect`: opens the workbench on the MCP server at `urls` or `flags.command`. */
export async function runConnect(
  urls: string[],
  flags: { port?: string; token?: string; command: string[] },
): Promise<void> {
  const target = parseTarget("oriel dev --connect", urls, flags.command, flags.token);

  await openWorkbench(flags.port, { apps: [], servers: [target] });
}
