import type { Subcommand } from "./command-line.ts";
import type { Invocation } from "./invocation.ts";
import { createBackup, restoreBackup } from "./backup.ts";
import { enablePasskey, enrollPasskey, formatPasskeyList, revokePasskey } from "./passkey.ts";

const HANDLERS: Record<
  Subcommand["name"],
  (invocation: Invocation, operand: string) => string | Promise<string>
> = {
  enrol: enrollPasskey,
  list: formatPasskeyList,
  enable: enablePasskey,
  revoke: revokePasskey,
  backup: createBackup,
  restore: restoreBackup,
};

/** Runs the subcommand `name` with its `operand`. Returns the text to print when it has finished. */
export async function runCommand({ name, operand }: Subcommand, invocation: Invocation): Promise<string> {
  return HANDLERS[name](invocation, operand);
}
