import { stat } from "node:fs/promises";
import path from "node:path";
import {
  appTool,
  OrielError,
  pageInput,
  quoted,
  takePage,
  tool,
  type Context,
  type Page,
  type Tool,
} from "@oriel/core";
import * as z from "zod";
import html from "#views/Upload";
import {
  storeFile,
  getStoredFile,
  listStoredFiles,
  listStoredPaths,
  deleteStoredFile,
  type StoredFile,
} from "./stored-files.ts";
import { uploadReadTools } from "./read-tools.ts";
import { toLabel, nameTools, type NamedTools } from "../shared/tool-set.ts";

const DEFAULT_MAX_BYTES = 25_000_000;

interface UploadSpec {
  description?: string;
  title?: string;
  /** File extensions, such as ".csv". By default, any file is accepted. */
  accept?: string[];
  maxBytes?: number;
  /** Runs for each file once it is stored. If it throws, the file is deleted. */
  run?: (file: StoredFile & { path: string }, context: Context) => unknown;
}

export type UploadTools = {
  show: Tool<Record<never, never>, { tool: string; title: string; accept: string[] }, "both">;
  keep: Tool<{ path: string }, StoredFile, "app">;
  files: Tool<{ offset?: number; limit?: number }, Page<StoredFile>, "app">;
  remove: Tool<{ id: string }, void, "app">;
};

/**
 * Defines the tool `name`, which stores files that the person uploads, within `spec.accept` and `spec.maxBytes`. Returns
 * it with `list_uploads`, `read_upload` and the tools that its view needs, to spread into `tools`.
 *
 * @example tools: { ...upload("add_files", { accept: [".csv", ".txt"] }) }
 */
export function upload<Name extends string>(
  name: Name,
  spec: UploadSpec = {},
): NamedTools<Name, UploadTools> & typeof uploadReadTools {
  const { title = toLabel(name), maxBytes = DEFAULT_MAX_BYTES } = spec;
  const accept = (spec.accept ?? []).map((extension) => extension.toLowerCase().replace(/^\*?\.?/, "."));

  const show = tool({
    description:
      spec.description ?? "Let the person upload files. Files attached to the chat do not reach this server.",
    view: { html },
    readOnly: true,
    uploads: { maxBytes },
    examples: [{}],
    run: () => ({ tool: name, title, accept }),
    text: () =>
      "The person can drop files on the view, if this host shows one. Then use list_uploads and read_upload.",
  });

  const keep = appTool({
    input: z.object({ path: z.string().regex(/^upl_[\da-z]{20}\//, "Give the path of an upload") }),
    destructive: false,
    storedFiles: listStoredPaths,

    async run({ path: uploadPath }, context) {
      const source = await context.files.resolve(uploadPath);
      const file = {
        name: path.basename(source),
        bytes: (await stat(source)).size,
        at: new Date().toISOString(),
      };

      if (accept.length > 0 && !accept.some((extension) => file.name.toLowerCase().endsWith(extension))) {
        throw new OrielError(
          "invalid",
          `${quoted(file.name)} was not kept. This takes ${accept.join(", ")} files.`,
        );
      }
      if (file.bytes > maxBytes) {
        throw new OrielError("too_large", `${quoted(file.name)} is over the limit of ${maxBytes / 1e6} MB.`);
      }

      const stored = await storeFile(context, source, file);

      try {
        await spec.run?.(getStoredFile(context, stored.id), context);
      } catch (error) {
        deleteStoredFile(context, stored.id);
        throw error;
      }

      return stored;
    },
  });

  const files = appTool({
    input: z.object(pageInput),
    readOnly: true,

    run({ offset, limit }, context) {
      const { files, total } = listStoredFiles(context, offset, limit);

      return takePage(files, total);
    },
  });

  const remove = appTool({
    input: z.object({ id: z.string() }),
    run: ({ id }, context) => deleteStoredFile(context, id),
  });

  return { ...nameTools(name, { show, keep, files, remove }), ...uploadReadTools };
}
