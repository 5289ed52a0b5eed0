import Big from "big.js";
import type { ActionRecord } from "../action-record.ts";
import type { InvoiceFields } from "../document.ts";
import { getAmountOwed, getGross } from "../settlement.ts";
import type { Policy } from "./policy.ts";
import { canAssignApprovers, getOpenSlots, type RouteStep } from "./step-assignment.ts";

/** The approval steps of an invoice, copied from the policy when the approval round starts. */
export type Route = RouteStep[];

/** Selects the policy steps that apply to `fields`. Returns null if the policy has no steps: one user decides. */
export function createRoute({ steps }: Pick<Policy, "steps">, fields: InvoiceFields): Route | null {
  if (!steps) return null;

  return steps
    .filter(({ from }) => meetsThreshold(fields, from))
    .map(({ name, approvers, needs }) => ({ name, approvers, needs, approvals: [] }));
}

/** Whether any total in `fields` reaches the threshold of its currency. A missing threshold counts as zero. */
export function meetsThreshold(fields: InvoiceFields, thresholds: Record<string, string>): boolean {
  const amounts = [getGross(fields), fields.payable, getAmountOwed(fields)];

  return amounts.some((amount) => new Big(amount ?? 0).abs().gte(thresholds[fields.currency] ?? 0));
}

/** Returns the first incomplete step, or undefined if `route` is complete. */
export function getCurrentStep(route: Route): RouteStep | undefined {
  return route.find((step) => getOpenSlots(step).length > 0);
}

export function addApproval(route: Route, approval: ActionRecord): Route {
  const current = getCurrentStep(route);
  return route.map((step) =>
    step === current ? { ...step, approvals: [...step.approvals, approval] } : step,
  );
}

/** Returns the users who can approve now. Excludes `authors` and any user without whom a later step could not complete. */
export function getNextApprovers(route: Route, authors: string[]): string[] {
  const step = getCurrentStep(route);
  const candidates = step ? getOpenSlots(step).flat() : [];

  return candidates.filter(
    (by) =>
      !authors.includes(by) &&
      !hasApproved(route, by) &&
      canAssignApprovers(addApproval(route, { by, at: "", reason: null }), authors),
  );
}

export function hasApproved(route: Route, user: string): boolean {
  return route.some(({ approvals }) => approvals.some(({ by }) => by === user));
}

export function isOnRoute(route: Pick<RouteStep, "approvers">[], user: string): boolean {
  return route.some(({ approvers }) => approvers.includes(user));
}
