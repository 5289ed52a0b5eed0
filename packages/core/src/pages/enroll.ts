import { Hono } from "hono";
import { html } from "hono/html";
import type { App } from "../app/app.ts";
import { OrielError } from "../lib/errors.ts";
import { createRegistrationOptions, verifyRegistration, type Ceremony } from "../auth/webauthn.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { createAuditWriter } from "../store/audit.ts";
import { transaction } from "../store/db.ts";
import { findLink, deleteLink } from "../store/links.ts";
import { passkeys } from "../store/schema.ts";
import { throwLinkNotFound, renderPage, readCredential, renderPasskeyButton } from "./layout.ts";

/** The page behind the one-time link of `passkey enrol`. */
export function createEnrollRoutes(app: App, runtime: Runtime): Hono {
  function loadCeremony(secret: string): Ceremony {
    const db = runtime.db();
    const link = findLink(db, "enrol", secret) ?? throwLinkNotFound();

    return { db, site: runtime.site, user: link.user, challengeData: [secret, link] };
  }

  return new Hono()
    .get("/:secret", async ({ req, html: send }) => {
      const ceremony = loadCeremony(req.param("secret"));
      const options = await createRegistrationOptions(ceremony, app.title ?? app.name);

      const content = html`<p>
          You will confirm actions with it, by fingerprint, face or PIN. This link works once.
        </p>
        ${renderPasskeyButton("Add a passkey", options)}`;

      return send(renderPage(app, "Add a passkey", content, ceremony.user));
    })
    .post("/:secret", async ({ req, json }) => {
      const secret = req.param("secret");
      const ceremony = loadCeremony(secret);
      const { db, user } = ceremony;
      const passkey = await verifyRegistration(ceremony, await readCredential(req));

      transaction(db, () => {
        if (!deleteLink(db, secret)) throwLinkNotFound();

        const { changes } = db.insert(passkeys).values(passkey).onConflictDoNothing().run();
        if (changes === 0)
          throw new OrielError("conflict", "This passkey is already enrolled. Make a new one.");

        createAuditWriter(() => db, user, "page")({ action: "passkey.enrolled", subject: passkey.id });
      });

      return json({ message: "Your passkey was added. You can close this page." });
    });
}
