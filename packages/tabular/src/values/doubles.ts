/** Returns the shortest string for `value`. Large values use an exponent, so that they are not mistaken for long IDs. */
export function formatDouble(value: number): string {
  // `String(value)` would add each result to V8's number-to-string cache, which slows garbage collection.
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? JSON.stringify(value) : value.toExponential();
}
