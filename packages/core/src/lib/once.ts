/** Returns a function that calls `createValue` on first use and caches the result. */
export function once<T>(createValue: () => T): () => T {
  let cached: { value: T } | undefined;

  return () => (cached ??= { value: createValue() }).value;
}
