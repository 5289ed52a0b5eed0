import { OrielError } from "./errors.ts";

/** The size and rate limits that the server enforces. */
export const LIMITS = {
  /** Characters in a result for the model, text and structured content together. */
  modelResult: 20_000,
  /** Characters in a result that only the view sees. */
  appResult: 100_000,
  /** Bytes of images and audio in one result. In base64 that is just under the 1 MB that some hosts allow. */
  media: 700_000,
  /** Bytes in the body of an HTTP request. */
  requestBody: 4 * 1024 * 1024,
  /** Nesting depth of arrays and objects in one tool argument. */
  nesting: 200,
  /** Requests a minute from one signed-in user to one process, unless `--rate-limit` says otherwise. */
  userRequests: 3000,
  /** Bytes that one signed-in user may store, unless `--storage-limit` says otherwise. */
  userStorage: 10_000_000_000,
  /** Threads that `inThread` runs at one time in one process. Others wait their turn. */
  threads: 4,
  /** Megabytes of objects in one such thread. */
  threadHeapMb: 2048,
} as const;

/** Throws a `too_large` error that ends with `hint` if `size` exceeds `limit`. Hosts would truncate such a result. */
export function assertResultSize(size: number, limit: number, hint: string, unit = "characters"): void {
  if (size <= limit) return;

  const [sizeText, limitText] = [size, limit].map((count) => count.toLocaleString("en"));
  throw new OrielError(
    "too_large",
    `The result has ${sizeText} ${unit} and the limit is ${limitText}. ${hint}`,
  );
}

/** Throws if `value`, which is at `depth`, nests beyond `LIMITS.nesting`. A recursive parser would overflow the stack. */
export function assertNestingDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;

  if (depth > LIMITS.nesting) {
    const message = `An argument is nested more than ${LIMITS.nesting} levels deep, which is the limit.`;
    throw new OrielError("too_large", message);
  }

  for (const child of Array.isArray(value) ? value : Object.values(value))
    assertNestingDepth(child, depth + 1);
}
