// A real OpenID provider on loopback. It signs in the user in `login_hint`, and grants every requested scope.
import { once } from "node:events";
import { createServer } from "node:http";
import { StreamableHTTPClientTransport, UnauthorizedError, Client } from "@modelcontextprotocol/client";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import Provider from "oidc-provider";
import { expect, onTestFinished, vi } from "vitest";

const CALLBACK_URL = "http://127.0.0.1:1/callback";
const SCOPES = ["notes", "invoices", "table", "map"]
  .flatMap((app) => ["read", "write", "confirm", "show"].map((kind) => `${app}:${kind}`))
  .join(" ");

async function generateSigningKey() {
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });

  return { privateKey, jwk: { ...(await exportJWK(privateKey)), kid: crypto.randomUUID() } };
}

export async function startProvider() {
  let handle;
  let key;

  const server = createServer((request, response) => handle(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");

  const issuer = `http://127.0.0.1:${server.address().port}`;
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);

  async function rotateKey() {
    key = await generateSigningKey();
    handle = createHandler(issuer, key.jwk);
  }
  await rotateKey();

  return {
    issuer,
    rotateKey,
    stop,

    /** Returns a token with `claims`, signed with the provider's key, or with another key if `forged`. */
    async signToken(claims, { forged = false } = {}) {
      const exp = Math.floor(Date.now() / 1000) + 3600;

      return new SignJWT({ iss: issuer, exp, scope: SCOPES, ...claims })
        .setProtectedHeader({ alg: "RS256", kid: key.jwk.kid })
        .sign((forged ? await generateSigningKey() : key).privateKey);
    },
  };
}

function createHandler(issuer, jwk) {
  const ttl = 3600;
  // The provider warns about its in-memory adapter.
  const warnings = vi.spyOn(console, "warn").mockImplementation(() => {});
  const provider = new Provider(issuer, {
    jwks: { keys: [jwk] },
    cookies: { keys: ["for tests only"] },
    scopes: ["openid", "offline_access", ...SCOPES.split(" ")],
    ttl: { AccessToken: ttl, Grant: ttl, Interaction: ttl, Session: ttl },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        useGrantedResource: () => true,
        getResourceServerInfo: (_, audience) => ({ scope: SCOPES, audience, accessTokenFormat: "jwt" }),
      },
    },
  });
  warnings.mockRestore();

  const callback = provider.callback();

  return async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return callback(request, response);

    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: params.login_hint, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    grant.addResourceScope(params.resource, params.scope);

    const result = { login: { accountId: params.login_hint }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  };
}

/** Runs the official client's OAuth flow against the server at `url` as `user`, and returns the access token. */
export async function signIn(url, user) {
  const stored = {};
  const authProvider = {
    redirectUrl: CALLBACK_URL,
    clientMetadata: { redirect_uris: [CALLBACK_URL], token_endpoint_auth_method: "none" },
    clientInformation: () => stored.client,
    saveClientInformation: (client) => void (stored.client = client),
    tokens: () => stored.tokens,
    saveTokens: (tokens) => void (stored.tokens = tokens),
    codeVerifier: () => stored.verifier,
    saveCodeVerifier: (verifier) => void (stored.verifier = verifier),
    discoveryState: () => stored.discovery,
    saveDiscoveryState: (state) => void (stored.discovery = state),
    redirectToAuthorization: (authorizationUrl) => void (stored.authorization = authorizationUrl),
  };

  const transport = new StreamableHTTPClientTransport(new URL(url), { authProvider });
  await expect(new Client({ name: "test", version: "1" }).connect(transport)).rejects.toThrow(
    UnauthorizedError,
  );

  stored.authorization.searchParams.set("login_hint", user);
  await transport.finishAuth((await followRedirects(stored.authorization)).searchParams);

  return stored.tokens.access_token;
}

/** Follows redirects with cookies, as a browser would, up to the client's callback. */
async function followRedirects(startUrl) {
  const cookies = new Map();
  let url = startUrl;

  while (!url.href.startsWith(CALLBACK_URL)) {
    const cookie = [...cookies.values()].join("; ");
    const response = await fetch(url, { redirect: "manual", headers: { cookie } });
    if (!response.headers.has("location")) throw new Error(await response.text());

    for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0], line.split(";")[0]);
    url = new URL(response.headers.get("location"), url);
  }

  return url;
}
