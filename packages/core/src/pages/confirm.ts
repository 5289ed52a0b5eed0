import { Hono } from "hono";
import { html } from "hono/html";
import type { App } from "../app/app.ts";
import { parseInput } from "../app/parse-input.ts";
import type { ToolCall } from "../app/tool.ts";
import { formatCommitted } from "../gate/effect.ts";
import { redeemTicket } from "../gate/gate.ts";
import type { TicketResult } from "../gate/tickets.ts";
import { logEvent } from "../lib/log.ts";
import { createAuthenticationOptions, verifyAuthentication, type Ceremony } from "../auth/webauthn.ts";
import { getEnrollmentHint } from "../store/passkeys.ts";
import { admitCall } from "../app/mounted-apps.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { findLink, deleteLink, type Link } from "../store/links.ts";
import { throwLinkNotFound, renderPage, readCredential, renderPasskeyButton, type Markup } from "./layout.ts";
import { renderSummary } from "./summary-html.ts";

/** The confirmation page: GET shows an action's summary, and POST commits it with a passkey signature. */
export function createConfirmRoutes(app: App, runtime: Runtime): Hono {
  function loadCeremony(secret: string): { link: Link<"confirm">; ceremony: Ceremony } {
    const db = runtime.db();
    const link = findLink(db, "confirm", secret) ?? throwLinkNotFound();

    return { link, ceremony: { db, site: runtime.site, user: link.user, challengeData: [secret, link] } };
  }

  return new Hono()
    .get("/:secret", async ({ req, html: send }) => {
      const { link, ceremony } = loadCeremony(req.param("secret"));
      const { summary, user } = link;

      const hint = getEnrollmentHint(ceremony.db, user, runtime.site);
      const action = hint
        ? html`<p role="status" class="hint">${renderCodeSpans(hint)} Then load this page again.</p>`
        : renderPasskeyButton(summary.confirm, await createAuthenticationOptions(ceremony), summary.danger);

      const content = html`${renderSummary(summary)}
        <p class="muted">Nothing changes until you confirm with your passkey. To decline, close this page.</p>
        ${action}`;

      return send(renderPage(app, summary.title, content, user));
    })
    .post("/:secret", async ({ req, json }) => {
      const secret = req.param("secret");
      const { link, ceremony } = loadCeremony(secret);

      await verifyAuthentication(ceremony, await readCredential(req));
      const { effect, effectError } = await commitAction(app, runtime, link, secret);

      deleteLink(ceremony.db, secret);
      logEvent("confirmed_by_passkey", { tool: link.tool, user: link.user });

      const message = formatCommitted({ effect, effectError }, () => "Confirmed and done.");
      return json({ message: `${message} You can go back to your chat.` });
    });
}

function renderCodeSpans(text: string): Markup[] {
  return text
    .split("`")
    .map((segment, index) => (index % 2 ? html`<code>${segment}</code>` : html`${segment}`));
}

function commitAction(
  app: App,
  runtime: Runtime,
  link: Link<"confirm">,
  secret: string,
): Promise<TicketResult> {
  const tool = app.tools[link.tool] ?? throwLinkNotFound();
  const gated = tool.gated ?? throwLinkNotFound();

  // The person has confirmed, so closing the page cancels nothing.
  const caller = { user: link.user, signal: new AbortController().signal, progress() {} };

  return runtime.run(caller, async (baseContext) => {
    const context = await admitCall(app, tool, baseContext);

    const gateArgumentName = tool.kind === "gated" ? "ticket" : "confirmationId";
    const actionArguments = Object.entries(link.arguments).filter(([name]) => name !== gateArgumentName);
    const input = await parseInput(gated.input, Object.fromEntries(actionArguments), link.tool, "user");
    const client = { views: false, prompts: false };
    const call: ToolCall = {
      tool: link.tool,
      arguments: link.arguments,
      client,
      retry: {},
      site: runtime.site,
      context,
    };

    return redeemTicket({ ...gated, input, call, channel: "page" }, secret, true);
  });
}
