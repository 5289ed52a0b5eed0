import type { RequestListener } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { App } from "../app/app.ts";
import { OrielError, type ErrorCode } from "../lib/errors.ts";
import { toPublicError } from "../mcp/call-tool.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { createConfirmRoutes } from "./confirm.ts";
import { createDownloadRoutes } from "./download.ts";
import { createEnrollRoutes } from "./enroll.ts";
import { throwLinkNotFound, PAGE_CSP, renderErrorPage } from "./layout.ts";

/** A WebAuthn credential is a few kilobytes. */
const MAX_BODY_BYTES = 64 * 1024;

const STATUS_BY_ERROR_CODE: Record<string, ContentfulStatusCode | undefined> = {
  invalid: 400,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  unavailable: 503,
} satisfies Record<ErrorCode, ContentfulStatusCode>;

export function createPageHandler(app: App, runtime: Runtime): RequestListener {
  const router = new Hono();

  router.use(
    secureHeaders({
      contentSecurityPolicy: PAGE_CSP,
      xFrameOptions: "DENY",
      strictTransportSecurity: false,
    }),
  );
  router.use(async ({ header }, next) => {
    header("cache-control", "no-store");
    await next();
  });

  router.post(
    "*",
    async ({ req }, next) => {
      if (req.header("origin") !== new URL(await runtime.site.url()).origin) {
        throw new OrielError("forbidden", "Nothing was changed. Only the page itself may send this.");
      }

      await next();
    },
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError() {
        throw new OrielError("too_large", "Nothing was changed. This is too long to be a passkey's answer.");
      },
    }),
  );

  router.route("/confirm", createConfirmRoutes(app, runtime));
  router.route("/enrol", createEnrollRoutes(app, runtime));
  router.route("/download", createDownloadRoutes(runtime));
  router.all("*", throwLinkNotFound);

  router.onError((error, { req, json, html }) => {
    const { code, message } = toPublicError(error, "The page");
    const status = STATUS_BY_ERROR_CODE[code] ?? 500;

    return req.method === "POST" ? json({ message }, status) : html(renderErrorPage(app, message), status);
  });

  const listener = toNodeHandler({ fetch: async (request) => router.fetch(request) });

  return (request, response) => {
    // The adapter ends the response normally when its body fails, which would leave a client waiting for the rest of a
    // download. With this set, ending short of Content-Length throws.
    response.strictContentLength = true;
    listener(request, response).catch(() => response.destroy());
  };
}
