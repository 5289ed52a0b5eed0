import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { CallFlag, CheckFlags } from "./check/check.ts";
import type { DevFlags } from "./dev/dev.ts";
import type { InstallFlags } from "./install/install.ts";
import type { LocationFlags } from "./install/settings-location.ts";
import { UsageError } from "./usage-error.ts";

const APP_HELP = `
APP is a name under apps/ or a directory. Without one: this directory's app, or all under apps/.
Where there is none, dev runs the apps that come with Oriel.`;

/**
 * Defines the `oriel` command. `passThroughArgs` are the arguments after `--`.
 * Each action imports its own code, so that help and usage errors are printed at once.
 */
export function createProgram(passThroughArgs: string[]): Command {
  const program = new Command("oriel")
    .version(manifest.version, "--version")
    .enablePositionalOptions()
    .showHelpAfterError("Add --help for usage.")
    .addHelpText("after", APP_HELP);

  addNewCommand(program);
  addDevCommand(program, passThroughArgs);
  addCheckCommand(program, passThroughArgs);
  addBuildCommands(program);
  addInstallCommands(program, passThroughArgs);

  return program;
}

function addNewCommand(program: Command): void {
  program
    .command("new")
    .description("create an app with a test: under apps/ in a checkout, else as a standalone project")
    .usage("[options] NAME")
    .argument("[NAME...]")
    .option("--template <NAME>", "hello (default) or approval", parseValue)
    .action(async (names: string[], { template }: { template?: string }) => {
      await (await import("./new/new.ts")).createApp(names, template);
    });
}

function addDevCommand(program: Command, passThroughArgs: string[]): void {
  const connectOption = new Option(
    "--connect",
    "open any MCP server: give its URL, or end with -- COMMAND... for stdio",
  );

  program
    .command("dev")
    .description("run apps in the workbench, reloading as you edit; or --connect to any server")
    .usage("[options] [APP...] [-- APP_FLAG...]")
    .argument("[APP...]")
    .option("--dir <DIR>", "also let the apps read this directory, at secret URLs; repeatable", collectValues)
    .option("--user <NAME>", "the acting user's name", parseValue)
    .option("--port <N>", "the workbench's port (default 3000); the apps then take free ports", parseValue)
    .option("--public-url <URL>", "serve one app, with built views, through a tunnel at this URL", parseValue)
    .addOption(connectOption.conflicts(["dir", "user", "publicUrl"]))
    .option("--token <TOKEN>", "a bearer token for the URL of --connect")
    .addHelpText("after", APP_HELP)
    .action(async (operands: string[], flags: DevFlags & { connect?: true; token?: string }) => {
      if (flags.connect) {
        return (await import("./dev/connect.ts")).runConnect(operands, {
          ...flags,
          command: passThroughArgs,
        });
      }

      if (flags.token !== undefined) throw new UsageError("--token requires --connect.");

      await (await import("./dev/dev.ts")).runDev(operands, flags, passThroughArgs);
    });
}

function addCheckCommand(program: Command, passThroughArgs: string[]): void {
  const calls: CallFlag[] = [];

  function addCall(name: string): void {
    calls.push({ name: parseValue(name) });
  }

  function setCallArguments(json: string): void {
    const call = calls.at(-1);
    if (!call || call.json !== undefined)
      throw new InvalidArgumentError("Each --args follows its own --call TOOL.");

    call.json = json;
  }

  program
    .command("check")
    .description("diagnose why any server's views would be blank")
    .usage("[options] (URL | -- COMMAND...)")
    .argument("[URL...]")
    .option("--call <TOOL>", "call this tool, even if it may write; repeatable", addCall)
    .option("--args <JSON>", "the arguments of the --call before it", setCallArguments)
    .option("--examples", "run the examples of tools that may write, too")
    .option("--allow <TOOL>", "let views call this tool, although it may write; repeatable", collectValues)
    .option("--token <TOKEN>", "a bearer token for the URL")
    .option("--strict", "exit with 1 on warnings as well as faults")
    .option("--json", "print the findings as JSON")
    .action(async (urls: string[], flags: Omit<CheckFlags, "calls" | "command">) => {
      await (await import("./check/check.ts")).runCheck(urls, { ...flags, calls, command: passThroughArgs });
    });
}

function addBuildCommands(program: Command): void {
  program
    .command("build")
    .description("write each app's dist/main.js and views")
    .argument("[APP...]")
    .option("--views", "only this directory's views, as modules for a package to ship")
    .action(async (names: string[], { views }: { views?: true }) => {
      const { build, buildViewModules } = await import("./build.ts");

      await (views ? buildViewModules() : build(names));
    });

  program
    .command("db")
    .description("generate a migration")
    .command("generate")
    .description("write a migration for what changed in src/store/schema.ts")
    .argument("[APP]")
    .option("--name <NAME>", "name the migration", parseValue)
    .option("--custom", "write an empty one, for your own SQL")
    .action(async (name: string | undefined, flags: { name?: string; custom?: true }) => {
      (await import("./db.ts")).generateMigration(name, flags);
    });
}

function addInstallCommands(program: Command, passThroughArgs: string[]): void {
  addHostOptions(program.command("install"))
    .description('add apps to a host\'s settings; "all" means the apps that come with Oriel')
    .usage("[options] APP... [-- APP_FLAG...]")
    .argument("[APP...]")
    .option("--dir <DIR>", "a directory that the apps may read; repeatable", collectValues)
    .option("--data <DIR>", "the apps' data directory", parseValue)
    .option("--user <NAME>", "the acting user's name", parseValue)
    .action(async (names: string[], flags: Omit<InstallFlags, "appArgs">) => {
      await (await import("./install/install.ts")).install(names, { ...flags, appArgs: passThroughArgs });
    });

  addHostOptions(program.command("uninstall"))
    .description("remove apps from a host's settings")
    .argument("[APP...]")
    .action(async (names: string[], flags: LocationFlags) => {
      await (await import("./install/install.ts")).uninstall(names, flags);
    });
}

function addHostOptions(command: Command): Command {
  const hosts = "claude-desktop, claude-code, vscode, cursor, gemini-cli or goose; mcp-json only prints";

  return command
    .option("--host <HOST>", hosts, parseValue)
    .option("--scope <SCOPE>", "user or project (default: project for editors, else user)", parseValue)
    .option("--config <FILE>", "the settings file, if it is not at the default path", parseValue);
}

/** Returns `value` unless it is a flag. Commander would take `--data --user` as the directory "--user". */
function parseValue(value: string): string {
  if (value.startsWith("--")) throw new InvalidArgumentError("Expected a value, not a flag.");

  return value;
}

function collectValues(value: string, previous: string[] = []): string[] {
  return [...previous, parseValue(value)];
}
