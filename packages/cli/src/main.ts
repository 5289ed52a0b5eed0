import { createProgram } from "./program.ts";
import { UsageError } from "./usage-error.ts";

/** The commands that pass the arguments after `--` on, to an app or as a server's command line. */
const PASS_THROUGH_COMMANDS = ["dev", "check", "install"];

const args = process.argv.length > 2 ? process.argv.slice(2) : ["--help"];

// Commander would merge those arguments with the command's own operands.
const separatorIndex = PASS_THROUGH_COMMANDS.includes(args[0] ?? "") ? args.indexOf("--") : -1;
const passThroughArgs = separatorIndex === -1 ? [] : args.splice(separatorIndex).slice(1);

createProgram(passThroughArgs)
  .parseAsync(args, { from: "user" })
  .catch((error: unknown) => {
    console.error(error instanceof UsageError ? error.message : error);
    process.exit(1);
  });
