import type { McpUiResourceMeta } from "@modelcontextprotocol/ext-apps";
import * as z from "zod";
import { sha256 } from "../lib/hash.ts";

const ORIGIN = /^(https?|wss?):\/\/((\*\.)?[a-z\d-]+(\.[a-z\d-]+)*|\[[\da-f:]+\])(:\d{1,5})?$/i;

const Origins = z
  .array(
    z.string().regex(ORIGIN, {
      error: ({ input }) =>
        `"${String(input)}" is not an origin. Write a scheme and a host with no path or final slash, ` +
        `as in "https://api.example.com" or "https://*.example.com".`,
    }),
  )
  .optional();

/** How hosts sandbox and display a view. Give them to `defineApp` as `views.NAME`. */
export const ViewOptions = z.strictObject({
  /** The external origins that the view may access. The default is none. */
  csp: z
    .strictObject({
      connectDomains: Origins,
      resourceDomains: Origins,
      frameDomains: Origins,
      baseUriDomains: Origins,
    })
    .optional(),
  permissions: z.array(z.enum(["camera", "microphone", "geolocation", "clipboardWrite"])).optional(),
  /** A stable origin for the view. `true` derives the one that Claude requires from the public URL. */
  domain: z.union([z.string(), z.literal(true)]).optional(),
  /** Whether the host should draw a border around the view. Defaults to true. */
  border: z.boolean().optional(),
  /** The modes that the view can be shown in, the preferred one first. Defaults to inline alone. */
  displayModes: z
    .array(z.enum(["inline", "fullscreen", "pip"]))
    .min(1)
    .optional(),
});

export type ViewOptions = z.infer<typeof ViewOptions>;

/** A tool's `view` as a complete `html` document with its options, in place of a file name. */
export type HtmlView = ViewOptions & { html: string };

export interface ServerUrls {
  /** The origin of the development server, which serves hot-reloaded modules. */
  devOrigin?: string;
  /** The public URL of the endpoint, exactly as a host is given it. */
  connectorUrl?: string;
}

/** Converts `options` to the `_meta.ui` of the view's resource. */
export function toResourceMeta(
  options: ViewOptions,
  { devOrigin, connectorUrl }: ServerUrls,
): McpUiResourceMeta {
  const { permissions, border = true, displayModes = ["inline"] } = options;
  const derivedDomain = connectorUrl && `${sha256(connectorUrl).slice(0, 32)}.claudemcpcontent.com`;
  const domain = options.domain === true ? derivedDomain : options.domain;
  const csp = { connectDomains: [], resourceDomains: [], ...options.csp };

  if (devOrigin) {
    csp.resourceDomains = [...csp.resourceDomains, devOrigin];
    csp.connectDomains = [...csp.connectDomains, devOrigin, devOrigin.replace("http", "ws")];
  }

  return {
    csp,
    ...(permissions && { permissions: Object.fromEntries(permissions.map((name) => [name, {}])) }),
    ...(domain && { domain }),
    prefersBorder: border,
    availableDisplayModes: displayModes,
    preferredDisplayMode: displayModes[0],
  };
}
