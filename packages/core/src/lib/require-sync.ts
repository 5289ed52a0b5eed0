import { types } from "node:util";
import { logFault } from "./log.ts";

/**
 * Returns `result`, or throws a `TypeError` if it is a promise or a drizzle query that was never run. For the result
 * of a callback that cannot be awaited, such as one inside a transaction. `callbackName` starts the message.
 *
 * @example const title = requireSync(options.getTitle(), "getTitle");
 */
export function requireSync<Result>(result: Result, callbackName: string): Result {
  const isThenable =
    typeof result === "object" && result !== null && "then" in result && typeof result.then === "function";
  if (!isThenable) return result;

  // Only a real promise gets a handler: calling `then` on a drizzle query would run it.
  if (types.isPromise(result)) result.catch((error: unknown) => logFault("callback_rejected", error));

  throw new TypeError(
    `${callbackName} must be synchronous, but returned a promise. End drizzle queries with .run(), .get() or .all().`,
  );
}
