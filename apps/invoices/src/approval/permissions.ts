// Every user with access may read, import, comment, code, hold, edit, void and resubmit. For the other actions, each
// `get…Error` function returns the reason that `context.user` is denied, or null if the action is allowed.
import { quoted, type GateContext, type Summary } from "@oriel/core";
import {
  getCurrentStep,
  hasApproved,
  isOnRoute,
  getNextApprovers,
  createRoute,
  type Route,
} from "../domain/policy/route.ts";
import type { Invoice } from "../store/schema.ts";
import { readPolicy } from "./policy-file.ts";

const AUTHOR_ERROR_PREFIX = "You submitted or edited it, so someone else must";

/** The user whose queue is the list "mine", or null if the policy has no approval steps. */
export function getQueueApprover(context: GateContext): string | null {
  return readPolicy(context).policy?.steps ? context.user : null;
}

/** The stored route or, for a pending invoice without one, the route that the current policy would assign. */
export function getEffectiveRoute(context: GateContext, { route, status, fields }: Invoice): Route | null {
  return route ?? (status === "pending" ? createRoute(readPolicy(context).policy ?? {}, fields) : null);
}

export function getApprovePermissionError(context: GateContext, invoice: Invoice): string | null {
  const { user } = context;
  const route = getEffectiveRoute(context, invoice);
  if (!route) return getPolicyError(context);

  const nextApprovers = getNextApprovers(route, invoice.authors);
  if (nextApprovers.includes(user)) return getPolicyError(context);

  if (invoice.authors.includes(user)) return `${AUTHOR_ERROR_PREFIX} approve it.`;
  if (hasApproved(route, user)) return "You have approved it already, and nobody approves twice.";
  if (nextApprovers.length === 0) return "Nobody is left who could complete its route.";

  return `It waits for ${nextApprovers.map((name) => quoted(name)).join(" or ")}, at the step ${quoted(getCurrentStep(route)?.name ?? "")}.`;
}

/** Tells an approver, in a confirmation summary, that editing or resubmitting an invoice bars them from approving it. */
export function getAuthorshipNotice(context: GateContext): NonNullable<Summary["facts"]> {
  const isApprover = isOnRoute(readPolicy(context).policy?.steps ?? [], context.user);
  return isApprover
    ? [{ label: "Separation of duties", value: "After this, someone other than you must approve." }]
    : [];
}

export function getRejectPermissionError(context: GateContext, invoice: Invoice): string | null {
  const route = getEffectiveRoute(context, invoice);
  return (
    getPolicyError(context) ??
    (!route || isOnRoute(route, context.user) ? null : "Only an approver on its route can reject it.")
  );
}

export function getTrustPermissionError(context: GateContext, invoice: Invoice): string | null {
  if (getQueueApprover(context) && invoice.authors.includes(context.user))
    return `${AUTHOR_ERROR_PREFIX} confirm its account.`;
  return getNonApproverError(context, "Only an approver can confirm an account.");
}

export function getLiftHoldPermissionError(context: GateContext, { hold }: Invoice): string | null {
  if (hold?.by === context.user) return null;
  return getNonApproverError(context, "Only whoever placed the hold, or an approver, can lift it.");
}

function getNonApproverError(context: GateContext, message: string): string | null {
  const steps = readPolicy(context).policy?.steps;
  return getPolicyError(context) ?? (!steps || isOnRoute(steps, context.user) ? null : message);
}

function getPolicyError(context: GateContext): string | null {
  return readPolicy(context).error ?? null;
}
