import type { ActionRecord } from "../action-record.ts";

export interface RouteStep {
  name: string;
  approvers: string[];
  needs: "any" | "all";
  approvals: ActionRecord[];
}

/** Returns one slot for each approval that the step still needs. A slot is the list of users who can fill it. */
export function getOpenSlots({ approvers, needs, approvals }: RouteStep): string[][] {
  if (needs === "any") return approvals.length > 0 ? [] : [approvers];

  return approvers.filter((user) => !approvals.some(({ by }) => by === user)).map((user) => [user]);
}

/** Whether each open slot of `steps` can be assigned a distinct user (bipartite matching by augmenting paths). */
export function canAssignApprovers(steps: RouteStep[], excludedUsers: string[]): boolean {
  const unavailable = new Set([
    ...excludedUsers,
    ...steps.flatMap(({ approvals }) => approvals.map(({ by }) => by)),
  ]);
  const slotByUser = new Map<string, string[]>();

  function assignSlot(slot: string[], visited: Set<string>): boolean {
    for (const user of slot) {
      if (unavailable.has(user) || visited.has(user)) continue;
      visited.add(user);

      const previousSlot = slotByUser.get(user);
      if (previousSlot && !assignSlot(previousSlot, visited)) continue;

      slotByUser.set(user, slot);
      return true;
    }

    return false;
  }

  return steps.flatMap(getOpenSlots).every((slot) => assignSlot(slot, new Set()));
}
