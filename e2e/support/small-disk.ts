import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, statfsSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { createTempDirectory } from "./servers.ts";

/**
 * Mounts a tmpfs of `sizeBytes` in new user and mount namespaces, which needs Linux but no privileges. The mount
 * disappears with the test. Throws if the system refuses it.
 */
export async function mountSmallDisk(sizeBytes) {
  const mountPoint = createTempDirectory();
  const script = `mount -t tmpfs -o size=${sizeBytes} tmpfs "$0" && echo mounted && exec cat`;
  const holder = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", script, mountPoint], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void holder.kill());

  const [output] = await Promise.race([once(holder.stdout, "data"), once(holder, "exit")]);
  expect(String(output), "unshare could not mount a tmpfs").toBe("mounted\n");

  const externalPath = path.join(`/proc/${holder.pid}/root`, mountPoint);
  const nsenterFlags = [`--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];

  return {
    /** The disk's path for a process that `wrapCommand` starts. */
    mountPoint,
    /** The disk's path for the test's own process. */
    externalPath,
    wrapCommand: ({ command, args }) => ({ command: "nsenter", args: [...nsenterFlags, command, ...args] }),

    fill() {
      const filler = path.join(externalPath, "filler");

      expect(() => appendFileSync(filler, Buffer.alloc(sizeBytes))).toThrow("ENOSPC");
      expect(statfsSync(externalPath).bavail).toBe(0);
    },
  };
}
