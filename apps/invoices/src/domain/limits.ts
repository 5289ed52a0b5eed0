export const MAX_FILE_BYTES = 25 * 1024 * 1024;
export const MAX_FILES = 10_000;
export const MAX_PATH_LENGTH = 1_000;
export const MAX_XML_DEPTH = 200;

/** Names, numbers and accounts identify an invoice, so a longer value is rejected, never truncated. */
export const MAX_NAME_LENGTH = 300;
export const MAX_DECIMAL_LENGTH = 40;

/** Notes and descriptions are truncated to this length. The original file keeps the full text. */
export const MAX_NOTE_LENGTH = 1_000;

/** Max bank accounts, and max tax rates, on one invoice. */
export const MAX_ACCOUNTS_OR_RATES = 50;

export const MAX_DECISIONS = 200;
export const MAX_REASON_LENGTH = 500;

/** Limits on the content of one file. */
export const MAX_XML_NODES = 1_500_000;
export const MAX_INVOICES_IN_FILE = 10_000;
export const MAX_LINES_IN_FILE = 100_000;
export const MAX_ROWS_WITH_EMPTY = 1_100_000;

/** Limits on parsing one file. */
export const PARSE_TIMEOUT_SECONDS = 30;
export const MAX_PARSE_MEMORY_BYTES = 500 * 1024 * 1024;

/** Limits on the text that is extracted from a PDF. */
export const MAX_TEXT_PAGES = 100;
export const MAX_TEXT_LENGTH = 500_000;

export const MAX_TRANSCRIPTIONS = 100;
export const MAX_COMMENT_LENGTH = 1_000;
export const MAX_COST_CODE_LENGTH = 50;

/** Max invoices in one elicitation prompt, and max edits in one proposal. */
export const MAX_PROMPT_DECISIONS = 20;
export const MAX_EDITS = 50;

/** Max search matches for each status, unless the request sets `everyMatch`. */
export const MAX_SEARCH_MATCHES = 50;

/** An export holds the write lock, so it takes the oldest bills and leaves the rest for the next export. */
export const MAX_EXPORT_BILLS = 2000;
export const MAX_XERO_ROWS = 500;
