import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { OrielError } from "../lib/errors.ts";
import type { Flag } from "./flags.ts";

/** A command that runs instead of the server. */
export interface Subcommand {
  name: "enrol" | "list" | "enable" | "revoke" | "backup" | "restore";
  /** Its ID or directory. Empty for a subcommand that takes none. */
  operand: string;
}

export interface CommandLine {
  /** The flags that were given, by name. Their values are not validated yet. */
  values: Record<string, unknown>;
  subcommand?: Subcommand;
}

const HELP_FOOTER = `
Each option is also an ORIEL_* variable: --allow-origin is ORIEL_ALLOW_ORIGIN.
Commands run in place of serving. Give them the same --data and --public-url as the server.`;

/** Parses `args` for the options in `flags` and a subcommand. Throws an `OrielError` for a usage error. */
export function parseCommandLine(args: string[], flags: Record<string, Flag>): CommandLine {
  let subcommand: Subcommand | undefined;
  const program = createProgram(flags, (selected) => (subcommand = selected));

  try {
    program.parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;

    // `backup --help` is a request for help, not a missing operand.
    if (!program.getOptionValue("help"))
      throw new OrielError("invalid", `${error.message}\n\n${formatHelp(flags)}`);
  }

  const entries = program.options
    .map((option): [string, unknown] => [option.name(), program.getOptionValue(option.attributeName())])
    .filter(([, value]) => value !== undefined);

  return { values: Object.fromEntries(entries), subcommand };
}

/** Returns the help text for the options in `flags` and the subcommands. */
export function formatHelp(flags: Record<string, Flag>): string {
  return createProgram(flags, () => {}).helpInformation() + HELP_FOOTER;
}

function createProgram(flags: Record<string, Flag>, onSubcommand: (subcommand: Subcommand) => void): Command {
  // The caller prints errors and help, because stdout is reserved.
  const program = new Command("main.js")
    .exitOverride()
    .configureOutput({ writeErr() {} })
    .helpOption(false)
    .configureHelp({
      visibleCommands: ({ commands }) =>
        commands.flatMap((child) => (child.commands.length > 0 ? child.commands : child)),
      subcommandTerm: (command) =>
        [command.parent?.parent && command.parent.name(), command.name(), command.usage()]
          .filter(Boolean)
          .join(" "),
    });

  for (const [name, flag] of Object.entries(flags)) program.addOption(createOption(name, flag));

  function addSubcommand(
    parent: Command,
    name: Subcommand["name"],
    operandSyntax: string,
    help: string,
  ): Command {
    const command = parent.command(`${name} ${operandSyntax}`.trim()).description(help);

    return command.action(() => onSubcommand({ name, operand: command.args[0] ?? "" }));
  }

  const passkey = program.command("passkey");

  addSubcommand(passkey, "enrol", "", "print a one-time link at which --user adds a passkey").alias("enroll");
  addSubcommand(passkey, "list", "", "list everyone's passkeys");
  addSubcommand(passkey, "enable", "<ID>", "accept a passkey that a restore disabled");
  addSubcommand(passkey, "revoke", "<ID>", "remove a passkey");
  addSubcommand(program, "backup", "<DIR>", "copy the app's state into a new directory, while it runs");
  addSubcommand(program, "restore", "<DIR>", "fill an empty data directory from a backup");

  // Both are valid without an operand as far as commander knows, so an unknown subcommand reaches these actions.
  passkey.allowExcessArguments().action(() => rejectCommand(program));
  program.allowExcessArguments().action(() => void (program.args.length > 0 && rejectCommand(program)));

  return program;
}

function rejectCommand(program: Command): never {
  program.error(`error: unknown command '${program.args.join(" ")}'`);
}

function createOption(name: string, { value, help, separator }: Flag): Option {
  const option = new Option(`${name === "help" ? "-h, " : ""}--${name}${value ? ` <${value}>` : ""}`, help);

  // An app's own `--no-cache` is a flag of that name, not the negation of `--cache`.
  option.negate = false;
  if (!value) return option;

  return option.argParser((text, previous: string | string[] = []) => {
    // Commander would take `--data --stdio` as the directory "--stdio".
    if (text.startsWith("--")) throw new InvalidArgumentError("Expected a value, not a flag.");

    return separator ? [previous, text].flat() : text;
  });
}
