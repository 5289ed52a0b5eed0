import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTokenVerifier } from "./tokens.ts";

const RESOURCE = new URL("https://notes.example.com/mcp");

/** Serves a key set on loopback, and verifies one token of that key, which puts the token in the verifier's cache. */
async function createVerifiedToken() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());

  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const keys = [await exportJWK(publicKey)];
  const server = createServer((_, response) => response.end(JSON.stringify({ keys })));
  const stopProvider = () => void server.close().closeAllConnections();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(stopProvider);

  const issuer = `http://127.0.0.1:${server.address().port}`;
  const verifier = createTokenVerifier(
    { issuer, jwks_uri: issuer },
    { resource: RESOURCE, userClaim: "sub" },
  );
  const token = await new SignJWT({ iss: issuer, aud: RESOURCE.href, sub: "clerk" })
    .setProtectedHeader({ alg: "ES256" })
    .setExpirationTime("1h")
    .sign(privateKey);
  const verifyToken = () => verifier.verifyAccessToken(token);
  await verifyToken();

  return { keys, stopProvider, verifyToken };
}

test("a token is refused 30 seconds after its key is withdrawn, although no other token arrives", async () => {
  const { keys, verifyToken } = await createVerifiedToken();

  keys.pop();
  vi.advanceTimersByTime(30_000);

  const results = await Promise.allSettled([verifyToken(), verifyToken()]);
  expect(results).toMatchObject(
    Array(2).fill({ reason: { message: expect.stringContaining("not a JWT signed by") } }),
  );
});

test("in a provider outage the last keys serve for 10 minutes, and no longer", async () => {
  const { stopProvider, verifyToken } = await createVerifiedToken();

  stopProvider();
  vi.advanceTimersByTime(9 * 60_000);
  expect(await verifyToken()).toMatchObject({ extra: { user: "clerk" } });

  vi.advanceTimersByTime(60_000);
  await expect(verifyToken()).rejects.toThrow("cannot fetch its issuer's keys");
});
