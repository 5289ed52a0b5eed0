import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { UsageError } from "../usage-error.ts";

/** Expands `~` and resolves `input`. A host starts an app without a shell, in an unknown working directory. */
export function toAbsolutePath(input: string): string {
  return path.resolve(input.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/** Returns the directories that the apps may read: `dirFlags`, or else those entered at a prompt, or else `workspace`. */
export async function getAllowedDirectories(
  dirFlags: string[] | undefined,
  workspace?: string,
): Promise<string[]> {
  if (dirFlags) {
    // An empty value, as from an unset shell variable, would otherwise allow the working directory.
    const missing = dirFlags.find((directory) => directory === "" || !isDirectory(toAbsolutePath(directory)));
    if (missing !== undefined) throw new UsageError(`--dir: directory "${missing}" not found.`);

    return dirFlags.map(toAbsolutePath);
  }

  const defaults = workspace ? [workspace] : [];

  return process.stdin.isTTY && process.stderr.isTTY ? promptForDirectories(defaults) : defaults;
}

async function promptForDirectories(defaults: string[]): Promise<string[]> {
  const defaultNote = defaults.length > 0 ? "allows the editor's workspace folder" : "allows none";
  console.error(
    "Which directories may be read? The model can see the files in them, and in their subdirectories.",
  );
  console.error(`Enter one on each line, and end with an empty line. An empty line alone ${defaultNote}.`);

  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: "Directory: " });
  const directories: string[] = [];

  terminal.prompt();
  for await (const line of terminal) {
    if (line.trim() === "") {
      terminal.close();
      return directories.length > 0 ? directories : defaults;
    }

    // A directory that is dragged onto a terminal is pasted in quotes, or with backslashes before its spaces.
    const candidates = [
      line.trim(),
      line.trim().replace(/^(["'])(.*)\1$/, "$2"),
      line.trim().replace(/\\(.)/g, "$1"),
    ];
    const directory = candidates.map(toAbsolutePath).find(isDirectory);

    if (directory) directories.push(directory);
    else console.error(`Directory not found: ${toAbsolutePath(line.trim())}`);

    terminal.prompt();
  }

  throw new UsageError("\nNothing was changed.");
}

function isDirectory(directory: string): boolean {
  return existsSync(directory) && statSync(directory).isDirectory();
}
