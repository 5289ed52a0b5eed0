import { readFileSync } from "node:fs";
import path from "node:path";
import { messageOf, OrielError, type GateContext } from "@oriel/core";
import * as z from "zod";
import { Policy } from "../domain/policy/policy.ts";
import { getLastPolicyFile, savePolicyFile } from "../store/policy-files.ts";

type PolicyContext = Pick<GateContext, "db" | "flags">;

/** The parsed policy (the default one if there is no file), or why the file is invalid. */
type PolicyResult = { policy: Policy; error?: undefined } | { policy?: undefined; error: string };

const policyCache = new WeakMap<PolicyContext, PolicyResult>();

/** Reads the policy file once per tool call, so that a change needs no restart. */
export function readPolicy(context: PolicyContext): PolicyResult {
  const result =
    policyCache.get(context) ?? parsePolicyFile(getFlagPath(context) ?? getLastPolicyFile(context.db));
  policyCache.set(context, result);

  return result;
}

export function requirePolicy(context: PolicyContext): Policy {
  const { policy, error } = readPolicy(context);
  if (!policy) throw new OrielError("unavailable", error);

  return policy;
}

/** Stores the `--policy` path, so that a process started without the flag cannot bypass the policy. */
export function persistPolicyPath(context: PolicyContext): void {
  const file = getFlagPath(context);
  if (file && readPolicy(context).policy && file !== getLastPolicyFile(context.db))
    savePolicyFile(context.db, file);
}

function getFlagPath({ flags }: PolicyContext): string | undefined {
  return typeof flags.policy === "string" ? path.resolve(flags.policy) : undefined;
}

function parsePolicyFile(file: string | undefined): PolicyResult {
  if (file === undefined) return { policy: Policy.parse({}) };

  try {
    return { policy: Policy.parse(JSON.parse(new TextDecoder().decode(readFileSync(file)))) };
  } catch (error) {
    return {
      error: `Nothing can be decided until the policy file ${file} is corrected. ${formatPolicyError(error)}`,
    };
  }
}

function formatPolicyError(error: unknown): string {
  const messages =
    error instanceof z.ZodError
      ? error.issues.map((issue) => `${z.core.toDotPath(issue.path) || "The file"}: ${issue.message}`)
      : [`${error instanceof SyntaxError ? "It is not JSON" : "It cannot be read"}: ${messageOf(error)}`];

  return `${messages.join(". ").slice(0, 500)}.`;
}
