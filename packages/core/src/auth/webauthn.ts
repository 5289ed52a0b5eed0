import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
  type AuthenticationResponseJSON,
  type RegistrationResponseJSON,
} from "@simplewebauthn/server";
import { decodeAttestationObject, isoBase64URL } from "@simplewebauthn/server/helpers";
import { eq } from "drizzle-orm";
import { hashJson } from "../lib/hash.ts";
import { OrielError } from "../lib/errors.ts";
import type { Db } from "../store/db.ts";
import { createRandomId } from "../store/ids.ts";
import { passkeys } from "../store/schema.ts";
import { listEnabledPasskeys, getRelyingPartyId, type Passkey, type Site } from "../store/passkeys.ts";

/** A WebAuthn registration or authentication. The challenge is a hash of `challengeData`, unique by its link secret. */
export interface Ceremony {
  db: Db;
  site: Site;
  user: string;
  challengeData: unknown;
}

const getChallenge = ({ challengeData: purpose }: Ceremony): Buffer<ArrayBuffer> =>
  Buffer.from(hashJson(purpose), "hex");

function listCredentials({ db, user, site }: Ceremony): { id: string }[] {
  return listEnabledPasskeys(db, user, site).map(({ credentialId }) => ({ id: credentialId }));
}

async function getVerificationOptions(ceremony: Ceremony): Promise<{
  expectedChallenge: string;
  expectedOrigin: string;
  expectedRPID: string;
  requireUserVerification: true;
}> {
  return {
    expectedChallenge: getChallenge(ceremony).toString("base64url"),
    expectedOrigin: new URL(await ceremony.site.url()).origin,
    expectedRPID: getRelyingPartyId(ceremony.site),
    requireUserVerification: true,
  };
}

export function createRegistrationOptions(ceremony: Ceremony, appTitle: string): Promise<object> {
  return generateRegistrationOptions({
    rpName: appTitle,
    rpID: getRelyingPartyId(ceremony.site),
    userName: `${ceremony.user} (${appTitle})`,
    challenge: getChallenge(ceremony),
    excludeCredentials: listCredentials(ceremony),
    authenticatorSelection: { residentKey: "preferred", userVerification: "required" },
  });
}

/** Verifies the browser's registration `response`. Returns the new passkey, which the caller stores. */
export async function verifyRegistration(
  ceremony: Ceremony,
  response: RegistrationResponseJSON,
): Promise<Passkey> {
  if (!isUnattested(response)) throwPasskeyRejected();

  const result = await verifyRegistrationResponse({
    response,
    ...(await getVerificationOptions(ceremony)),
  }).catch(throwPasskeyRejected);
  const { id, publicKey, counter } = result.registrationInfo?.credential ?? throwPasskeyRejected();

  return {
    id: createRandomId("key"),
    user: ceremony.user,
    relyingParty: getRelyingPartyId(ceremony.site),
    credentialId: id,
    publicKey: Buffer.from(publicKey),
    counter,
    createdAt: new Date().toISOString(),
    usedAt: null,
    disabledAt: null,
  };
}

/** No attestation is requested. If it had certificates, the library would fetch the revocation URLs in them. */
function isUnattested(credential: RegistrationResponseJSON): boolean {
  try {
    const attestation = decodeAttestationObject(isoBase64URL.toBuffer(credential.response.attestationObject));
    const format = attestation.get("fmt");

    // Browsers pass self-attestation through: "packed" without a certificate chain.
    return format === "none" || (format === "packed" && !attestation.get("attStmt").get("x5c"));
  } catch {
    return false;
  }
}

export function createAuthenticationOptions(ceremony: Ceremony): Promise<object> {
  return generateAuthenticationOptions({
    rpID: getRelyingPartyId(ceremony.site),
    challenge: getChallenge(ceremony),
    allowCredentials: listCredentials(ceremony),
    userVerification: "required",
  });
}

/** Throws unless `response` signs the challenge of `ceremony` with one of the user's passkeys and user verification. */
export async function verifyAuthentication(
  ceremony: Ceremony,
  response: AuthenticationResponseJSON,
): Promise<void> {
  const { db, user, site } = ceremony;
  const passkey =
    listEnabledPasskeys(db, user, site).find(({ credentialId }) => credentialId === response.id) ??
    throwPasskeyRejected();

  const { verified, authenticationInfo } = await verifyAuthenticationResponse({
    response,
    credential: { id: response.id, publicKey: new Uint8Array(passkey.publicKey), counter: passkey.counter },
    ...(await getVerificationOptions(ceremony)),
  }).catch(throwPasskeyRejected);
  if (!verified) throwPasskeyRejected();

  const usage = { counter: authenticationInfo.newCounter, usedAt: new Date().toISOString() };
  const wasRevoked = db.update(passkeys).set(usage).where(eq(passkeys.id, passkey.id)).run().changes === 0;
  if (wasRevoked) throwPasskeyRejected();
}

function throwPasskeyRejected(cause?: unknown): never {
  throw new OrielError(
    "forbidden",
    "The passkey was not accepted, and nothing was changed. Use your own, with its fingerprint, face or PIN check.",
    { cause },
  );
}
