/** Remittance information. With an `issuer` it is structured, and the payee's system matches it automatically. */
export interface PaymentReference {
  text: string;
  issuer: "ISO" | "BBA" | null;
}

/** Uses `requested`, or else `invoiceNumber`. A reference with invalid check digits is sent as unstructured text. */
export function getPaymentReference(
  requested: string | null,
  invoiceNumber: string,
  account: string,
): PaymentReference {
  const text = requested?.trim() || invoiceNumber;
  const compact = text.replace(/\s/g, "").toUpperCase();

  if (isCreditorReference(compact)) return { text: compact, issuer: "ISO" };

  const belgianReference = requested && account.startsWith("BE") ? parseBelgianReference(compact) : null;
  return belgianReference ? { text: belgianReference, issuer: "BBA" } : { text, issuer: null };
}

/** ISO 11649: "RF", two mod-97 check digits, and up to 21 letters and digits. */
function isCreditorReference(text: string): boolean {
  if (!/^RF\d{2}[A-Z\d]{1,21}$/.test(text)) return false;

  const digits = (text.slice(4) + text.slice(0, 4)).replace(/[A-Z]/g, (letter) =>
    String(parseInt(letter, 36)),
  );
  return BigInt(digits) % 97n === 1n;
}

/** Returns the 12 digits of a valid Belgian structured communication such as +++090/9337/55493+++, or null. */
function parseBelgianReference(text: string): string | null {
  if (!/^[+*]{0,3}\d{3}\/?\d{4}\/?\d{5}[+*]{0,3}$/.test(text)) return null;

  const digits = text.replace(/\D/g, "");
  return (Number(digits.slice(0, 10)) % 97 || 97) === Number(digits.slice(10)) ? digits : null;
}
