const MINUTE_MS = 60_000;

/** A fixed-window limiter. It counts `requestCount` for `user`, and returns the seconds to wait, or 0 if allowed. */
export function createRateLimiter(requestsPerMinute: number): (user: string, requestCount: number) => number {
  const counts = new Map<string, number>();
  let windowEnd = 0;

  return (user, requestCount) => {
    const now = performance.now();

    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + MINUTE_MS;
    }

    const count = (counts.get(user) ?? 0) + requestCount;
    counts.set(user, count);

    return count > requestsPerMinute ? Math.ceil((windowEnd - now) / 1000) : 0;
  };
}
