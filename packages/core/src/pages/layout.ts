import { createHash } from "node:crypto";
import type { HonoRequest } from "hono";
import { html, raw } from "hono/html";
import type { App } from "../app/app.ts";
import { OrielError } from "../lib/errors.ts";
import { SCRIPT, STYLE } from "./assets.ts";

/** Markup in which every value was escaped. */
export type Markup = ReturnType<typeof html>;

const toCspHash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

export const PAGE_CSP = {
  defaultSrc: ["'none'"],
  scriptSrc: [toCspHash(SCRIPT)],
  styleSrc: [toCspHash(STYLE)],
  connectSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export function renderPage(app: App, heading: string, content: Markup, user?: string): Markup {
  const title = app.title ?? app.name;

  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <p class="muted">${title}${user && ` · for ${user}`}</p>
          <h1>${heading}</h1>
          ${content}
        </main>
      </body>
    </html>`;
}

export function renderPasskeyButton(label: string, options: object, danger = false): Markup {
  return html`<button
      type="button"
      class="${danger ? "danger" : ""}"
      data-options="${JSON.stringify(options)}"
    >
      ${label}
    </button>
    <p role="status"></p>
    ${raw(`<script type="module">${SCRIPT}</script>`)}`;
}

/** The credential in the body of `request`. The WebAuthn library validates its shape. */
export async function readCredential<Credential extends object>(request: HonoRequest): Promise<Credential> {
  const credential = await request.json<Credential | null>().catch(() => null);
  if (credential) return credential;

  throw new OrielError("invalid", "Nothing was changed. This is not a passkey's answer.");
}

export function renderErrorPage(app: App, message: string): Markup {
  return renderPage(app, "This link does not work", html`<p>${message}</p>`);
}

export function throwLinkNotFound(): never {
  throw new OrielError(
    "not_found",
    "The link has expired, was already used, or is incomplete. Ask for a new one.",
  );
}
