import { and, eq } from "drizzle-orm";
import { quoted } from "../lib/quoted.ts";
import type { Db } from "./db.ts";
import { passkeys } from "./schema.ts";

export type Passkey = typeof passkeys.$inferSelect;

/** The address of the server's confirmation, enrollment and download pages. */
export interface Site {
  publicUrl?: string;
  /** The base URL, without a trailing slash. On stdio, the first call starts an HTTP server. */
  url: () => Promise<string>;
}

/** The WebAuthn relying party ID. A passkey works only for the host name that it was registered for. */
export function getRelyingPartyId({ publicUrl }: Pick<Site, "publicUrl">): string {
  return publicUrl ? new URL(publicUrl).hostname : "localhost";
}

function listPasskeys(db: Db, user: string, site: Site): Passkey[] {
  return db
    .select()
    .from(passkeys)
    .where(and(eq(passkeys.user, user), eq(passkeys.relyingParty, getRelyingPartyId(site))))
    .all();
}

/** The enabled passkeys of `user` for `site`. */
export function listEnabledPasskeys(db: Db, user: string, site: Site): Passkey[] {
  return listPasskeys(db, user, site).filter(({ disabledAt }) => disabledAt === null);
}

export function hasPasskey(db: Db, user: string, site: Site): boolean {
  return listEnabledPasskeys(db, user, site).length > 0;
}

/** Instructions to enroll a passkey, or undefined if `user` has one. */
export function getEnrollmentHint(db: Db, user: string, site: Site): string | undefined {
  if (hasPasskey(db, user, site)) return undefined;

  if (listPasskeys(db, user, site).length > 0) {
    return (
      `The passkeys of ${quoted(user)} were disabled when a backup was restored. The person who runs this server ` +
      "enables one with the app's command `passkey enable ID`, or adds one with `passkey enrol --user NAME`."
    );
  }

  return (
    `${quoted(user)} has no passkey for ${getRelyingPartyId(site)} yet. The person who runs this server gets a link ` +
    "to add one with the app's command `passkey enrol --user NAME`, given the server's other flags."
  );
}
