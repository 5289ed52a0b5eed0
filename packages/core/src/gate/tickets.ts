import { and, eq, lt } from "drizzle-orm";
import { sha256 } from "../lib/hash.ts";
import type { Db } from "../store/db.ts";
import { createSecret } from "../store/links.ts";
import { tickets } from "../store/schema.ts";

export const TICKET_TTL_MINUTES = 10;

/** How long after its expiry a spent ticket still returns its result. */
const RESULT_RETENTION_MS = 24 * 60 * 60_000;

export type Ticket = typeof tickets.$inferSelect;
export type TicketResult = NonNullable<Ticket["spent"]>;

/** Returns the secret. Only its hash is stored. */
export function issueTicket(db: Db, binding: string, summaryHash: string): string {
  const secret = createSecret();

  db.insert(tickets)
    .values({
      hash: sha256(secret),
      binding,
      summaryHash,
      expiresAt: Date.now() + TICKET_TTL_MINUTES * 60_000,
    })
    .run();

  return secret;
}

export function deleteExpiredTickets(db: Db): void {
  db.delete(tickets)
    .where(lt(tickets.expiresAt, Date.now() - RESULT_RETENTION_MS))
    .run();
}

export function findTicket(db: Db, secret: string, binding: string): Ticket | undefined {
  return db
    .select()
    .from(tickets)
    .where(and(eq(tickets.hash, sha256(secret)), eq(tickets.binding, binding)))
    .get();
}

export function markTicketSpent(db: Db, ticket: Ticket, spent: TicketResult): void {
  db.update(tickets).set({ spent }).where(eq(tickets.hash, ticket.hash)).run();
}
