import * as z from "zod";

/** The result of `files.save`, and its schema. Put `whereSaved(file)` in the text: not every host can download. */
export const SavedFile = z.object({
  fileId: z.string(),
  name: z.string(),
  path: z.string(),
  bytes: z.number(),
  /** Absent from a value that version 0.1.0 returned, whose file never expires. */
  expiresAt: z
    .string()
    .optional()
    .describe("When the server deletes the file, unless it has been edited or moved"),
  /** A short-lived download link. Only a remote server sets it. */
  url: z.string().optional(),
});
export type SavedFile = z.infer<typeof SavedFile>;

/** The content of a file, or a function that writes the file to `path`. */
export type FileContent = string | Uint8Array | ((path: string) => Promise<void>);

export interface SaveOptions {
  /** The ID of the record that the file was generated from, for `withdrawFiles`. */
  source?: string;
}

/** `context.files`. Reads are confined to the user's uploads and the `--dir` directories. */
export interface Files {
  /** The real path of the file `path`, which may be relative to any allowed directory. Read it with `openResolvedFile`. */
  resolve(path: string): Promise<string>;
  /** The real paths of the files in `paths`, and of those with `extensions` under its directories. Throws above `limit`. */
  expand(paths: string[], options: { extensions: readonly string[]; limit: number }): Promise<string[]>;
  /** The files under `directory`, or under all allowed directories, breadth first. Hidden files are skipped. */
  walk(directory?: string): AsyncIterable<string>;
  /** Saves `content` as the file `name` for the user. A view can offer it with `SavedNotice`. */
  save(name: string, content: FileContent, options?: SaveOptions): Promise<SavedFile>;
}
