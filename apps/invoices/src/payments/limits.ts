/** Max invoices in a payment run, so that one confirmation can list them all. */
export const MAX_RUN_INVOICES = 200;

/** Max invoices in a payment run that is confirmed through an elicitation prompt. */
export const MAX_PROMPT_INVOICES = 50;

export const MAX_DAYS_AHEAD = 365;
export const MAX_SEPA_AMOUNT = 999_999_999.99;
