import {
  OAuthError,
  OAuthErrorCode,
  type AuthInfo,
  type OAuthTokenVerifier,
} from "@modelcontextprotocol/server";
import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload } from "jose";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { logFault } from "../lib/log.ts";
import type { Issuer } from "./issuer.ts";

/** The minimum interval between key fetches that tokens with an unknown key trigger. */
const KEY_FETCH_COOLDOWN_MS = 2000;

/**
 * A request fetches the keys again if they are this old, so that a withdrawn key stops working. A signature is verified
 * once in this time, and the expiry at every request.
 */
const KEY_REFRESH_MS = 30_000;

/** The issuer's clock may be ahead, which puts a new token's `nbf` in the future. The SDK checks `exp` exactly. */
const CLOCK_SKEW_SECONDS = 60;

/** `scope` is the standard's name. Okta and Entra call it `scp`. */
const Scopes = z.union([z.array(z.string()), z.string().transform((text) => text.split(" "))]).catch([]);

interface ExpectedClaims {
  resource: URL;
  audience?: string;
  userClaim: string;
}

/** Verifies JWT access tokens that `issuer` signed for `audience`, which defaults to `resource`. */
export function createTokenVerifier(
  issuer: Issuer,
  { resource, audience, userClaim }: ExpectedClaims,
): OAuthTokenVerifier {
  const keys = createRemoteJWKSet(new URL(issuer.jwks_uri), { cooldownDuration: KEY_FETCH_COOLDOWN_MS });
  const options = {
    issuer: issuer.issuer,
    audience: audience ?? resource.href,
    requiredClaims: ["exp"],
    clockTolerance: CLOCK_SKEW_SECONDS,
  };

  async function verifyToken(token: string): Promise<AuthInfo> {
    const { payload } = await jwtVerify(token, keys, options).catch((error: unknown) => {
      throw toOAuthError(error, options.audience);
    });

    return {
      token,
      clientId: z.string().catch("").parse(payload.client_id),
      scopes: Scopes.parse(payload.scope ?? payload.scp),
      expiresAt: payload.exp,
      resource,
      extra: { user: getUserClaim(payload, userClaim) },
    };
  }

  const createCache = (): LRUCache<string, AuthInfo> => new LRUCache({ max: 10_000 });
  let currentCache = Promise.resolve(createCache());
  let refreshedAt = Date.now();

  /** Fetches the keys and returns an empty cache. In a provider outage, the last keys serve until jose expires them. */
  async function refreshKeys(): Promise<LRUCache<string, AuthInfo>> {
    refreshedAt = Date.now();
    await keys.reload().catch((error: unknown) => logFault("issuer_unreachable", error));

    return createCache();
  }

  return {
    async verifyAccessToken(token) {
      if (Date.now() - refreshedAt >= KEY_REFRESH_MS) currentCache = refreshKeys();

      const cache = await currentCache;
      const cached = cache.get(token);
      if (cached) return cached;

      const info = await verifyToken(token);
      cache.set(token, info);

      return info;
    },
  };
}

function getUserClaim(payload: JWTPayload, claim: string): string {
  const user = payload[claim];
  if (typeof user !== "string" || user === "")
    throw createInvalidTokenError(`The token has no ${claim} claim`);

  // Many providers let users enter an email address without verifying it.
  if (claim === "email" && payload.email_verified !== true) {
    throw createInvalidTokenError("The token does not say that its email address is verified");
  }

  return user;
}

function toOAuthError(error: unknown, audience: string): OAuthError {
  if (error instanceof errors.JWTExpired) return createInvalidTokenError("The token has expired");

  if (error instanceof errors.JWTClaimValidationFailed) {
    return createInvalidTokenError(
      error.claim === "aud" ? `The token is not for ${audience}` : `The token's ${error.claim} is wrong`,
    );
  }

  const isKeyFetchError =
    !(error instanceof errors.JOSEError) ||
    error instanceof errors.JWKSTimeout ||
    error instanceof errors.JWKSInvalid ||
    error.code === errors.JOSEError.code;
  if (!isKeyFetchError)
    return createInvalidTokenError("The token is not a JWT signed by this server's issuer");

  // A 401 would redirect every user to sign in again, at a provider that is down.
  logFault("issuer_unreachable", error);
  return new OAuthError(OAuthErrorCode.ServerError, "The server cannot fetch its issuer's keys");
}

function createInvalidTokenError(message: string): OAuthError {
  return new OAuthError(OAuthErrorCode.InvalidToken, message);
}
