import type { Context } from "../app/context.ts";
import type { SignInOptions } from "../auth/sign-in.ts";

/** The parsed command-line flags and environment variables of a server. */
export interface Settings {
  mode: "http" | "stdio" | "command" | "describe" | "help";
  port?: number;
  listen: string;
  data: string;
  dirs: string[];
  user: string;
  allowedOrigins: string[];
  /** Whether to serve at `/mcp` with neither a secret path nor sign-in. Only ever true on loopback. */
  allowUnauthenticated: boolean;
  /** Without a trailing slash. */
  publicUrl?: string;
  signIn?: SignInOptions;
  /** Per-user limits. */
  limits: { requestsPerMinute?: number; storedBytes?: number };
  verbose: boolean;
  flags: Context["flags"];
}

/** Whether the server is accessed from other machines. */
export function isRemote({ publicUrl, signIn }: Settings): boolean {
  return Boolean(publicUrl ?? signIn);
}
