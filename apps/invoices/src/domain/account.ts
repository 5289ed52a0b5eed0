const IBAN_PATTERN = /^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/;

/** Whether `account` has the syntax of an IBAN. The check digits are not validated. */
export function looksLikeIban(account: string): boolean {
  return IBAN_PATTERN.test(account);
}

/** Returns an IBAN in upper case without separators. Any other account number is returned unchanged. */
export function normalizeAccount(text: string): string {
  const compact = text
    .toUpperCase()
    .replace(/[\s.-]/g, "")
    .replace(/^IBAN:?/, "");

  return looksLikeIban(compact) ? compact : text;
}

export function findFirstIban(accounts: string[]): string | null {
  return accounts.find(looksLikeIban) ?? null;
}

/** Formats an IBAN in groups of four characters. Any other account number is returned unchanged. */
export function formatAccount(account: string): string {
  return looksLikeIban(account) ? account.replace(/.{4}(?!$)/g, "$& ") : account;
}
