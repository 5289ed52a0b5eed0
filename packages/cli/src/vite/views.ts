import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import type { CompileOptions } from "svelte/compiler";
import { build, mergeConfig, normalizePath, type InlineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { toCompileError } from "../usage-error.ts";
import { createLeanZodPlugins } from "./lean-zod.ts";
import { partialStyleVariablesPlugin } from "./partial-style-variables.ts";
import { virtualModules } from "./virtual.ts";

export const VIEW_ENTRY_PATTERN = /^\/@oriel-view\/([\w-]+)\.js$/;

/**
 * Without this, a view that imports its app as a value would bundle the server's code, including any secrets.
 * `@oriel/core/text` has no server code.
 */
const rejectServerImportsPlugin: Plugin = {
  name: "oriel:keep-server-out",
  enforce: "pre",
  resolveId: {
    filter: { id: /^@oriel\/core(\/(?!text$)|$)/ },
    handler(_id, importer) {
      this.error(`A view reaches server code through ${importer}. Import that file with \`import type\`.`);
    },
  },
};

/** Svelte's own class names are twice as long, and a large view repeats them hundreds of times. */
const cssHash: CompileOptions["cssHash"] = ({ filename, hash }) => `s${hash(filename)}`;

/** Returns the source file of `view`: its plain HTML file if there is one, or else its Svelte component. */
export function getViewFile(root: string, view: string): string {
  const htmlFile = path.join(root, "src/views", `${view}.html`);

  return existsSync(htmlFile) ? htmlFile : path.join(root, "src/views", `${view}.svelte`);
}

/** Creates the HTML entry of `view`. With `devUrl`, it loads its modules from the dev server. */
export function createViewHtml(view: string, devUrl = ""): string {
  const scripts = [...(devUrl ? ["/@vite/client"] : []), `/@oriel-view/${view}.js`];

  return [
    `<!doctype html><html lang="en"><head><meta charset="utf-8">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1"><title>${view}</title>`,
    ...scripts.map((script) => `<script type="module" src="${devUrl}${script}"></script>`),
    `</head><body></body></html>`,
  ].join("");
}

/** Creates the Vite configuration that the dev server and the build share, for the views in `root`. */
export function createViewConfig(root: string): InlineConfig {
  function createEntrySource(id: string): string | undefined {
    const view = VIEW_ENTRY_PATTERN.exec(id)?.[1];

    return (
      view &&
      `import { start } from "@oriel/view/start";
import * as view from ${JSON.stringify(normalizePath(getViewFile(root, view)))};
start(view);`
    );
  }

  return {
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "warn",
    resolve: { dedupe: ["svelte"] },
    optimizeDeps: { rolldownOptions: { plugins: [partialStyleVariablesPlugin] } },
    plugins: [
      rejectServerImportsPlugin,
      partialStyleVariablesPlugin,
      virtualModules(createEntrySource),
      svelte({ configFile: false, compilerOptions: { discloseVersion: false, cssHash } }),
    ],
  };
}

/** Builds `view` as one HTML file under `outDir`, and returns its size in bytes. */
export async function buildView(root: string, view: string, outDir: string): Promise<number> {
  const source = getViewFile(root, view);
  const isPlainHtml = source.endsWith(".html");
  const htmlFile = normalizePath(isPlainHtml ? source : path.join(root, `${view}.html`));

  const singleFileConfig: InlineConfig = {
    // Vite names an output file by its path relative to `root`.
    root: path.dirname(htmlFile),
    plugins: [
      virtualModules((id) => (id === htmlFile && !isPlainHtml ? createViewHtml(view) : undefined)),
      createLeanZodPlugins(),
      viteSingleFile(),
    ],
    build: {
      outDir: path.join(outDir, "views"),
      emptyOutDir: false,
      modulePreload: false,
      reportCompressedSize: false,
      // Older targets would rewrite light-dark() into a form that ignores the host's theme.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      rolldownOptions: {
        input: htmlFile,
        checks: { pluginTimings: false },
        // The SDK's transport logs every message at this level, tickets included.
        treeshake: { manualPureFunctions: ["console.debug"] },
        // One non-Latin-1 character would double the memory of the whole HTML string, and the time to send it.
        output: { minify: { compress: true, mangle: true, codegen: { asciiOnly: true } } },
      },
    },
  };

  await build(mergeConfig(createViewConfig(root), singleFileConfig)).catch((error: unknown) =>
    Promise.reject(toCompileError(error)),
  );

  return (await stat(path.join(outDir, "views", `${view}.html`))).size;
}
