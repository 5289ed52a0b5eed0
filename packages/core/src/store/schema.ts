import { sql } from "drizzle-orm";
import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EffectReport, RecallResponse, Summary } from "../lib/wire.ts";

export const ids = sqliteTable(
  "oriel_ids",
  {
    id: text().primaryKey(),
    prefix: text().notNull(),
    /** Null for an id that belongs to the whole team. */
    owner: text(),
    value: text({ mode: "json" }),
  },
  (table) => [index("oriel_ids_by_owner").on(table.prefix, table.owner)],
);

/** The bytes that each user has stored under each ID, for the storage quota. */
export const charges = sqliteTable(
  "oriel_charges",
  { id: text().notNull(), user: text().notNull(), bytes: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.id, table.user] }),
    index("oriel_charges_by_user").on(table.user, table.bytes),
  ],
);

/** Triggers keep this table append-only. A migration that rebuilds it must create them again. */
export const audit = sqliteTable(
  "oriel_audit",
  {
    seq: integer().primaryKey({ autoIncrement: true }),
    at: text().notNull(),
    user: text().notNull(),
    /** `view`, `prompt` or `page` if a person confirmed; `tool` for any other call; `command` for the command line. */
    channel: text({ enum: ["view", "prompt", "page", "tool", "command"] }).notNull(),
    action: text().notNull(),
    subject: text(),
    detail: text({ mode: "json" }).$type<object>(),
  },
  (table) => [index("oriel_audit_by_subject").on(table.subject)],
);

export const tickets = sqliteTable(
  "oriel_tickets",
  {
    hash: text().primaryKey(),
    /** A hash of the user, the action and its arguments. */
    binding: text().notNull(),
    summaryHash: text("summary_hash").notNull(),
    expiresAt: integer("expires_at").notNull(),
    /** Set once the ticket is spent. */
    spent: text({ mode: "json" }).$type<{ declined?: true; outcome?: unknown } & EffectReport>(),
  },
  (table) => [index("oriel_tickets_by_expiry").on(table.expiresAt)],
);

export type LinkTarget =
  | { kind: "confirm"; tool: string; arguments: Record<string, unknown>; summary: Summary }
  | { kind: "enrol" }
  | { kind: "download"; fileId: string; name: string };

export const links = sqliteTable(
  "oriel_links",
  {
    hash: text().primaryKey(),
    user: text().notNull(),
    target: text({ mode: "json" }).$type<LinkTarget>().notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("oriel_links_by_expiry").on(table.expiresAt)],
);

export const passkeys = sqliteTable("oriel_passkeys", {
  id: text().primaryKey(),
  user: text().notNull(),
  relyingParty: text("relying_party").notNull(),
  credentialId: text("credential_id").notNull().unique(),
  publicKey: blob("public_key", { mode: "buffer" }).notNull(),
  counter: integer().notNull(),
  createdAt: text("created_at").notNull(),
  usedAt: text("used_at"),
  /** Set by `restore`, because the passkey may have been revoked after the backup. `passkey enable` clears it. */
  disabledAt: text("disabled_at"),
});

/** The hash of the record that a cached result shows. Queries must use this exact expression to use its index. */
export const resultRecordHash = sql<string>`(result ->> '$.stamp.record')`;

export const cachedResults = sqliteTable(
  "oriel_results",
  {
    id: text().primaryKey(),
    user: text().notNull(),
    tool: text().notNull(),
    argumentsHash: text("arguments_hash").notNull(),
    textHash: text("text_hash").notNull(),
    at: integer().notNull(),
    result: text({ mode: "json" }).$type<RecallResponse>().notNull(),
  },
  (table) => [
    index("oriel_results_by_arguments").on(table.argumentsHash),
    index("oriel_results_by_text").on(table.textHash),
    index("oriel_results_by_age").on(table.at),
    index("oriel_results_by_record").on(resultRecordHash),
  ],
);

/** Files whose rows have been deleted, by path relative to the data directory. Cleanup never infers this from a missing row. */
export const pendingDeletions = sqliteTable("oriel_pending_deletions", { path: text().primaryKey() });
