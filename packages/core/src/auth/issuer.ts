import type { OAuthMetadata } from "@modelcontextprotocol/server";
import * as z from "zod";
import { messageOf, OrielError } from "../lib/errors.ts";

const TIMEOUT_MS = 10_000;

const Metadata = z.looseObject({
  issuer: z.url(),
  jwks_uri: z.url(),
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  response_types_supported: z.array(z.string()),
});

export type Issuer = OAuthMetadata & { jwks_uri: string };

/** Fetches the metadata of `issuer` from the well-known URLs, in the order of the MCP authorization spec. */
export async function discoverIssuer(issuer: string): Promise<Issuer> {
  assertSecureUrl(issuer, issuer);

  const { origin, pathname } = new URL(issuer);
  const tenant = pathname.replace(/\/$/, "");
  const metadataUrls = new Set([
    `${origin}/.well-known/oauth-authorization-server${tenant}`,
    `${origin}/.well-known/openid-configuration${tenant}`,
    `${origin}${tenant}/.well-known/openid-configuration`,
  ]);

  for (const metadataUrl of metadataUrls) {
    const response = await fetch(metadataUrl, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      redirect: "manual",
    }).catch((error: Error) =>
      throwIssuerError(issuer, `it cannot be reached (${messageOf(error.cause ?? error)})`),
    );

    const metadata = Metadata.safeParse(await response.json().catch(() => undefined)).data;
    if (!response.ok || !metadata) continue;

    if (metadata.issuer.replace(/\/$/, "") !== origin + tenant) {
      throwIssuerError(issuer, `it calls itself ${metadata.issuer}`);
    }

    assertSecureUrl(issuer, metadata.jwks_uri);
    return metadata;
  }

  throwIssuerError(issuer, `it has no OAuth metadata with a jwks_uri at ${[...metadataUrls].join(" or ")}`);
}

/** An attacker who could modify the signing keys in transit could sign in as any user. */
function assertSecureUrl(issuer: string, url: string): void {
  const { protocol, hostname } = new URL(url);
  if (protocol === "https:" || hostname === "localhost" || hostname === "127.0.0.1") return;

  throwIssuerError(issuer, `${url} is not HTTPS`);
}

function throwIssuerError(issuer: string, reason: string): never {
  throw new OrielError("unavailable", `Nobody can sign in with ${issuer}: ${reason}. Check --issuer.`);
}
