// The policy rules for signed-in users: who has access, and which actions need a passkey.
import { logFault, OrielError, quoted, type GateContext } from "@oriel/core";
import type { InvoiceFields } from "../domain/document.ts";
import type { Policy } from "../domain/policy/policy.ts";
import { isOnRoute, meetsThreshold } from "../domain/policy/route.ts";
import { readPolicy } from "./policy-file.ts";

export function assertMember(context: GateContext): void {
  if (!context.signIn) return;

  const { user } = context;
  const { policy, error } = readPolicy(context);
  if (policy && (policy.members.includes(user) || isOnRoute(policy.steps ?? [], user))) return;

  // `error` may quote the policy file, so it is logged and not sent to the user.
  if (error) logFault("policy_invalid", undefined, { cause: error });

  throw new OrielError(
    "forbidden",
    error
      ? "This app is unavailable until its policy file is corrected. The server's log has the details."
      : `You are signed in as ${quoted(user)}, whom the approval policy does not name. ` +
          "Ask the server's administrator to add you to its --policy file, under members or as an approver.",
  );
}

/** Applies `rule` to the policy's passkey settings. Fails closed: true if the policy file is invalid. */
function requiresPasskey(context: GateContext, rule: (passkey: Policy["passkey"]) => boolean): boolean {
  const { policy } = readPolicy(context);

  return !policy || rule(policy.passkey);
}

export function requiresPasskeyToApprove(context: GateContext, invoices: InvoiceFields[]): boolean {
  return requiresPasskey(
    context,
    ({ approveFrom: threshold }) =>
      threshold !== undefined && invoices.some((fields) => meetsThreshold(fields, threshold)),
  );
}

export function requiresPasskeyToTrust(context: GateContext): boolean {
  return requiresPasskey(context, ({ trust }) => trust);
}

export function requiresPasskeyToRelease(context: GateContext): boolean {
  return requiresPasskey(context, ({ release }) => release ?? context.signIn);
}
