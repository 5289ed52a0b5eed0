import { readdir, readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";

const MIME_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

/** The built pages and scripts, by file name. */
export type Assets = Map<string, Buffer>;

export async function loadAssets(): Promise<Assets> {
  const directory = getPagesDirectory();
  const names = await readdir(directory);

  const assets: Assets = new Map();
  for (const name of names.filter((name) => path.extname(name) in MIME_TYPES)) {
    assets.set(name, await readFile(path.join(directory, name)));
  }

  return assets;
}

/** Resolved through `imports` in package.json, because the CLI bundles this module and ships its own copy of the pages. */
function getPagesDirectory(): string {
  try {
    return path.dirname(createRequire(import.meta.url).resolve("#pages/workbench.html"));
  } catch (cause) {
    throw new Error("@oriel/host is not built. Run `pnpm build`.", { cause });
  }
}

export function sendAsset(response: ServerResponse, assets: Assets, name: string): void {
  const body = assets.get(name);
  if (!body) return sendText(response, 404, "Not found.");

  response.writeHead(200, { "content-type": `${MIME_TYPES[path.extname(name)]}; charset=utf-8` }).end(body);
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}
