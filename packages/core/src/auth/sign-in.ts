import {
  bearerAuthChallengeResponse,
  buildOAuthProtectedResourceMetadata,
  getOAuthProtectedResourceMetadataUrl,
  verifyBearerToken,
  type AuthInfo,
} from "@modelcontextprotocol/server";
import type { App } from "../app/app.ts";
import { messageOf } from "../lib/errors.ts";
import { logEvent } from "../lib/log.ts";
import { discoverIssuer } from "./issuer.ts";
import { createTokenVerifier } from "./tokens.ts";

export interface SignInOptions {
  issuer: string;
  audience?: string;
  userClaim: string;
}

/** The server as an OAuth protected resource. */
export interface SignIn {
  metadata: object;
  /** Returns the verified token of the `authorization` header, or the challenge response to send. */
  authenticate: (authorization: string | undefined) => Promise<AuthInfo | Response>;
}

/** Discovers the issuer. `baseUrl` is the server's own URL, and `scopes` are those of all its tools. */
export async function startSignIn(
  app: App,
  baseUrl: string,
  scopes: string[],
  { issuer: issuerUrl, ...expected }: SignInOptions,
): Promise<SignIn> {
  const issuer = await discoverIssuer(issuerUrl);
  const resource = new URL(`${baseUrl}/mcp`);

  // The metadata URL is under `baseUrl`, which may have a path: a proxy forwards nothing outside that path.
  const { origin } = resource;
  const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(new URL("/mcp", origin)).replace(
    origin,
    baseUrl,
  );
  const verifier = createTokenVerifier(issuer, { resource, ...expected });

  return {
    metadata: buildOAuthProtectedResourceMetadata({
      oauthMetadata: issuer,
      resourceServerUrl: resource,
      scopesSupported: scopes,
      resourceName: app.title ?? app.name,
    }),

    authenticate: (authorization) =>
      verifyBearerToken(authorization, { verifier, expectedResource: resource, resourceMetadataUrl }).catch(
        (error: unknown) => {
          logEvent("sign_in_refused", { cause: messageOf(error) });

          // The challenge lists every scope, because a call from a view cannot do step-up authorization.
          return bearerAuthChallengeResponse(error, { requiredScopes: scopes, resourceMetadataUrl });
        },
      ),
  };
}
