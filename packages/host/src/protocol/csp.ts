import type { McpUiResourceCsp } from "@modelcontextprotocol/ext-apps/app-bridge";

export const CSP_KEYS = ["connectDomains", "resourceDomains", "frameDomains", "baseUriDomains"] as const;

/** A CSP host source with nothing that could end a directive, start a keyword or match every host. */
const HOST_SOURCE = /^((https?|wss?):\/\/)?(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:(\d{1,5}|\*))?(\/[\w./~%@+-]*)?$/i;

export function isHostSource(entry: unknown): entry is string {
  return typeof entry === "string" && HOST_SOURCE.test(entry);
}

/**
 * Builds the Content-Security-Policy header for a view that declares `csp`. Where the specification's default and
 * its template differ (`connect-src` and `font-src` with nothing declared), this takes the stricter one.
 */
export function createViewCsp(csp: McpUiResourceCsp): string {
  const resources = filterSources(csp.resourceDomains);
  const connections = filterSources(csp.connectDomains);
  const frames = filterSources(csp.frameDomains);
  const bases = filterSources(csp.baseUriDomains);

  const directives = [
    ["default-src", "'none'"],
    ["script-src", "'self'", "'unsafe-inline'", ...resources],
    ["style-src", "'self'", "'unsafe-inline'", ...resources],
    ["img-src", "'self'", "data:", ...resources],
    ["media-src", "'self'", "data:", ...resources],
    ["font-src", ...withFallback(resources, "'none'")],
    ["connect-src", ...withFallback(connections, "'none'")],
    ["frame-src", ...withFallback(frames, "'none'")],
    ["base-uri", ...withFallback(bases, "'self'")],
    ["object-src", "'none'"],
  ];

  return directives.map((tokens) => tokens.join(" ")).join("; ");
}

function filterSources(declared: unknown): string[] {
  return Array.isArray(declared) ? declared.filter(isHostSource) : [];
}

function withFallback(list: string[], fallback: string): string[] {
  return list.length > 0 ? list : [fallback];
}
