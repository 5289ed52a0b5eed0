import { startWorkbench, type Workbench, type WorkbenchOptions } from "@oriel/host";
import { UsageError } from "../usage-error.ts";

const DEFAULT_PORT = 3000;

/** Starts the workbench and prints its URL. A termination signal closes it and calls `onStop`. */
export async function openWorkbench(
  portFlag: string | undefined,
  options: Omit<WorkbenchOptions, "port">,
  onStop?: () => Promise<unknown>,
): Promise<Workbench> {
  const port = Number(portFlag ?? DEFAULT_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new UsageError(`--port: expected a number from 0 to 65535, received "${portFlag}".`);

  const workbench = await startWorkbench({ port, ...options }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;

    throw new UsageError(
      `Port ${port} is in use, perhaps by another workbench. Stop that program, or add --port ${port + 100}.`,
    );
  });

  let closing: Promise<unknown> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      closing ??= Promise.allSettled([workbench.close(), onStop?.()]).then(() => process.exit(0));
    });
  }

  console.log(`\nThe workbench is at ${workbench.url} (Ctrl-C stops it)\n`);
  return workbench;
}
