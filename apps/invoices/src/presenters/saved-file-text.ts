import { whereSaved, type SavedFile } from "@oriel/core";

export function formatSavedFile(file: SavedFile): string {
  return `The file is saved ${whereSaved(file)}\nTell the user where, in full.`;
}
