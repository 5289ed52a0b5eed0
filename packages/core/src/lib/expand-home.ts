import { homedir } from "node:os";

/** Expands a leading `~` in `path`. Paths from hosts and models do not pass through a shell. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}
