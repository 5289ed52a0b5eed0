/** The file cannot be read with the given options. `message` states the cause and the fix, and is safe to show to a user. */
export class ReadError extends Error {
  override name = "ReadError";
  /** The matching `OrielError` code. */
  readonly code: "invalid" | "too_large" = "invalid";
}

/** The bytes are invalid in their encoding, or the encoding is unknown. */
export class EncodingError extends ReadError {
  override name = "EncodingError";
}

/** The input exceeds one of `TABLE_LIMITS`. */
export class LimitError extends ReadError {
  override name = "LimitError";
  override readonly code = "too_large";
}
