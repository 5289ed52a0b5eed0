import { setTimeout } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { OrielError } from "../lib/errors.ts";
import { once } from "../lib/once.ts";
import { startPageServer } from "../pages/standalone-server.ts";
import { listEnabledPasskeys, type Passkey } from "../store/passkeys.ts";
import { quoted } from "../lib/quoted.ts";
import { startRuntime, type Runtime } from "../runtime/runtime.ts";
import { createAuditWriter } from "../store/audit.ts";
import { transaction, type Db } from "../store/db.ts";
import { releaseReserveIfDiskFull } from "../store/disk-reserve.ts";
import { createLink, findLink, createSecret } from "../store/links.ts";
import { passkeys } from "../store/schema.ts";
import type { Invocation } from "./invocation.ts";

const LINK_TTL_MINUTES = 60;

/** Also the delay before exit, so that the page receives its response. */
const POLL_INTERVAL_MS = 500;

function openRuntime({ app, build, settings }: Invocation): Runtime {
  const url = once(async () => settings.publicUrl ?? startPageServer(app, runtime));
  const runtime: Runtime = startRuntime(app, build, settings, url);

  return runtime;
}

/** With `--public-url`, the running server serves the enrollment page. Otherwise this process does, until it is used. */
export async function enrollPasskey(invocation: Invocation): Promise<string> {
  const { user, publicUrl } = invocation.settings;
  const { db, site, dataDir } = openRuntime(invocation);

  const secret = createSecret();
  const previousCount = listEnabledPasskeys(db(), user, site).length;
  const url = (await site.url()) + createLink(db(), { kind: "enrol", user }, LINK_TTL_MINUTES, secret);

  const message =
    `Whoever opens this link first, within ${LINK_TTL_MINUTES} minutes, adds a passkey for ${quoted(user)} ` +
    `to ${dataDir()}:\n${url}`;
  if (publicUrl) return message;

  invocation.print(message);
  while (findLink(db(), "enrol", secret)) await setTimeout(POLL_INTERVAL_MS);
  await setTimeout(POLL_INTERVAL_MS);

  if (listEnabledPasskeys(db(), user, site).length > previousCount) return "The passkey was added.";
  throw new OrielError("unavailable", "The link expired unused. Run the command again for a new one.");
}

export function formatPasskeyList(invocation: Invocation): string {
  const { db, dataDir } = openRuntime(invocation);

  const lines = db()
    .select()
    .from(passkeys)
    .orderBy(passkeys.user, passkeys.createdAt)
    .all()
    .map(
      ({ id, user, relyingParty, createdAt, usedAt, disabledAt }) =>
        `${id}  ${quoted(user)} at ${relyingParty}, added ${createdAt}, last used ${usedAt ?? "never"}` +
        (disabledAt ? `, disabled by a restore at ${disabledAt}` : ""),
    );

  return lines.join("\n") || `Nobody has a passkey in ${dataDir()}.`;
}

export function enablePasskey(invocation: Invocation, id: string): string {
  const { db } = openRuntime(invocation);

  return transaction(db(), () => {
    const { user, disabledAt } = requirePasskey(db(), id);
    if (!disabledAt) return `The passkey ${id} of ${quoted(user)} is already enabled.`;

    db().update(passkeys).set({ disabledAt: null }).where(eq(passkeys.id, id)).run();

    const audit = createAuditWriter(db, invocation.settings.user, "command");
    audit({ action: "passkey.enabled", subject: id, detail: { of: user } });

    return `The passkey ${id} of ${quoted(user)} was enabled.`;
  });
}

function requirePasskey(db: Db, id: string): Passkey {
  const passkey = db.select().from(passkeys).where(eq(passkeys.id, id)).get();
  if (passkey) return passkey;

  throw new OrielError("not_found", `Passkey ${quoted(id)} not found. See passkey list.`);
}

export function revokePasskey(invocation: Invocation, id: string): string {
  const { db } = openRuntime(invocation);

  return transaction(db(), () => {
    const { user } = requirePasskey(db(), id);

    // A full disk must not keep a lost passkey valid.
    releaseReserveIfDiskFull(db().$client);
    db().delete(passkeys).where(eq(passkeys.id, id)).run();

    const audit = createAuditWriter(db, invocation.settings.user, "command");
    audit({ action: "passkey.revoked", subject: id, detail: { of: user } });

    return `The passkey ${id} of ${quoted(user)} was revoked.`;
  });
}
