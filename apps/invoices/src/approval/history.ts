import { auditTrail, type AuditEntry, type Db, type GateContext } from "@oriel/core";
import * as z from "zod";
import type { ActionRecord } from "../domain/action-record.ts";
import type { Invoice } from "../store/schema.ts";

/**
 * Who acted in the user's name. "person" is only for a commit that passed the gate. "model" is a model tool.
 * "app" is an ungated app tool, whose caller is the view or, in a host that exposes app tools, the model.
 */
export type Actor = "person" | "model" | "app";

const GATE_CHANNELS: AuditEntry["channel"][] = ["view", "prompt", "page"];

const HISTORY_ACTIONS = [
  ...["imported", "attached", "routed", "flagged"],
  ...["step_approved", "approved", "rejected", "voided", "resubmitted"],
  ...["edited", "proposed", "proposal_discarded", "commented", "coded", "held", "hold_lifted"],
  ...["account_trusted", "account_distrusted", "added_to_run", "run_cancelled", "paid", "exported"],
] as const;

export type HistoryAction = (typeof HISTORY_ACTIONS)[number];

export interface InvoiceEvent {
  action: HistoryAction;
  /** "rule" marks an automatic consequence of another event. */
  actor: Actor | "rule";
  note?: string | null;
  before?: object;
  after?: object;
  /** Additional properties for the audit entry's `detail`. */
  extraDetail?: object;
}

const FieldValues = z.record(z.string(), z.unknown()).default({});

const RecordedActor = z.object({ actor: z.string().optional() });

const HistoryEvent = z.object({
  at: z.string(),
  user: z.string(),
  action: z.enum(HISTORY_ACTIONS),
  actor: z.enum(["person", "model", "app", "rule"]),
  /** The invoice's revision after the event. */
  revision: z.int(),
  note: z.string().nullable().default(null),
  before: FieldValues,
  after: FieldValues,
});

export type HistoryEvent = z.infer<typeof HistoryEvent>;

/** Appends `event` to the invoice's audit trail. */
export function recordEvent({ audit }: GateContext, { id, revision }: Invoice, event: InvoiceEvent): void {
  const { action, extraDetail, ...detail } = event;
  audit({ action, subject: id, detail: { revision, ...detail, ...extraDetail } });
}

export function createActionRecord({ user }: GateContext, reason: string | null): ActionRecord {
  return { by: user, at: new Date().toISOString(), reason };
}

/**
 * The actor of an audit entry. `channel` decides whether it was a person: the trail is append-only, and stores from
 * earlier versions have "person" on entries of ungated app tools. The gate's own entries name no actor.
 */
export function getActor({ channel, detail }: AuditEntry): string | undefined {
  const { actor } = RecordedActor.parse(detail ?? {});
  if (GATE_CHANNELS.includes(channel)) return actor ?? "person";

  return actor === "person" ? "app" : actor;
}

/** The events of invoice `id`, oldest first. */
export function getHistory(db: Db, id: string): HistoryEvent[] {
  return auditTrail(db, id).map((entry) =>
    HistoryEvent.parse({ ...entry.detail, ...entry, actor: getActor(entry) }),
  );
}
