// ibantools lacks the countries that joined from 2024 on, and does not say which are in the EEA.
const EEA_COUNTRIES = new Set(
  "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK".split(" "),
);
const NON_EEA_COUNTRIES = new Set("AD AL CH GB GI MC MD ME MK RS SM VA".split(" "));

export function isInSepa(iban: string): boolean {
  return EEA_COUNTRIES.has(iban.slice(0, 2)) || isNonEeaSepa(iban);
}

/** Whether `iban` is in SEPA but outside the EEA. Transfers from or to it must include the payer's address. */
export function isNonEeaSepa(iban: string): boolean {
  return NON_EEA_COUNTRIES.has(iban.slice(0, 2));
}
