import { constants, existsSync } from "node:fs";
import { copyFile, mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@oriel/core";
import writeFileAtomic from "write-file-atomic";
import { UsageError } from "../usage-error.ts";
import type { SettingsFormat } from "./format.ts";
import { jsonc } from "./jsonc.ts";
import { yaml } from "./yaml.ts";

type Fields = Record<string, unknown>;

/** By server name: the fields to merge into its entry, or `undefined` to remove the entry. */
export type ServerChanges = Record<string, Fields | undefined>;

/** Backs up `file`, then applies `changes` under `serversKey`. `changed` names the servers whose entries differed. */
export async function updateServers(
  file: string,
  serversKey: string,
  changes: ServerChanges,
): Promise<{ changed: string[]; backup?: string }> {
  const format = /\.ya?ml$/i.test(file) ? yaml : jsonc;

  try {
    const bytes = existsSync(file) ? await readFile(file) : undefined;
    const original = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = original.startsWith("\uFEFF") ? "\uFEFF" : "";

    const { text, changed } = editSettings(format, original.slice(bom.length), serversKey, changes);
    if (changed.length === 0) return { changed };

    // `copyFile` preserves permissions, which matters because these files contain other servers' API keys.
    const backup = bytes && `${file}.${new Date().toISOString().replace(/[-:.]/g, "")}.bak`;
    if (backup) await copyFile(file, backup, constants.COPYFILE_EXCL);

    await mkdir(path.dirname(file), { recursive: true });
    await writeFileAtomic(file, bom + text);

    return { changed, backup };
  } catch (error) {
    throw new UsageError(
      `${file} was left as it is: ${messageOf(error)}. Correct that, and run this again.`,
      {
        cause: error,
      },
    );
  }
}

function editSettings(
  format: SettingsFormat,
  text: string,
  serversKey: string,
  changes: ServerChanges,
): { text: string; changed: string[] } {
  const changed: string[] = [];
  const readServers = (source: string): Fields =>
    toFields(toFields(format.read(source), "its content")[serversKey], `"${serversKey}"`);

  for (const [name, fields] of Object.entries(changes)) {
    const servers = readServers(text);
    const oldEntry = name in servers ? toFields(servers[name], `"${name}"`) : undefined;
    const previousText = text;

    if (!fields) text = format.remove(text, [serversKey, name]);
    else if (!oldEntry) text = format.set(text, [serversKey, name], fields);
    else
      for (const [key, value] of Object.entries(fields))
        text = format.set(text, [serversKey, name, key], value);

    const newEntry = readServers(text)[name];

    // With a duplicate key, the edit goes to the first occurrence but a host reads the last.
    if (!isJsonEqual(newEntry, fields && { ...oldEntry, ...fields }))
      throw new Error(`it has "${serversKey}" or "${name}" twice`);

    if (isJsonEqual(newEntry, oldEntry)) text = previousText;
    else changed.push(name);
  }

  return { text, changed };
}

function toFields(value: unknown, label: string): Fields {
  if (value == null) return {};
  if (typeof value !== "object" || Array.isArray(value))
    throw new Error(`${label} is not an object of settings`);

  return { ...value };
}

/** Compares `a` and `b` as JSON, ignoring the prototypes and integer types that a parser chose. */
function isJsonEqual(a: unknown, b: unknown): boolean {
  const normalize = (value: unknown): unknown =>
    JSON.parse(
      JSON.stringify([value], (_, item: unknown) => (typeof item === "bigint" ? Number(item) : item)),
    );

  return isDeepStrictEqual(normalize(a), normalize(b));
}
