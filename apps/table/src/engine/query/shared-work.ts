import { LRUCache } from "lru-cache";

interface Running<Result> {
  result: Promise<Result>;
  stop: AbortController;
  callers: number;
}

const caches = new Set<Pick<LRUCache<string, object>, "keys" | "delete">>();

/** Drops the results of each dataset for which `isDeleted` is true. The first dataset ID in a key is its dataset. */
export function evictCachedWork(isDeleted: (datasetId: string) => boolean): void {
  for (const cache of caches) {
    for (const key of [...cache.keys()]) {
      const [datasetId] = /ds_\w+/.exec(key) ?? [];
      if (datasetId && isDeleted(datasetId)) cache.delete(key);
    }
  }
}

/** Results that never go stale. Callers who ask for one at the same time share its work, which stops when the last leaves. */
export class SharedWork<Result extends object> {
  readonly #done: LRUCache<string, Result>;
  readonly #running = new Map<string, Running<Result>>();

  constructor(mostBytes: number, bytesOf: (result: Result) => number) {
    this.#done = new LRUCache({
      max: 500,
      maxSize: mostBytes,
      sizeCalculation: (result) => bytesOf(result) + 1,
    });
    caches.add(this.#done);
  }

  has(key: string): boolean {
    return this.#done.has(key);
  }

  async get(
    key: string,
    signal: AbortSignal,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const done = this.#done.get(key);
    if (done) return done;

    signal.throwIfAborted();
    const running = this.#running.get(key) ?? this.#start(key, work);

    const leave = (): void => {
      if (--running.callers > 0) return;

      this.#running.delete(key);
      running.stop.abort();
    };

    running.callers++;
    signal.addEventListener("abort", leave);

    try {
      const result = await running.result;
      this.#done.set(key, result);

      return result;
    } finally {
      signal.removeEventListener("abort", leave);
      if (this.#running.get(key) === running) this.#running.delete(key);
    }
  }

  #start(key: string, work: (signal: AbortSignal) => Promise<Result>): Running<Result> {
    const stop = new AbortController();
    const running = { result: work(stop.signal), stop, callers: 0 };
    this.#running.set(key, running);

    return running;
  }
}
