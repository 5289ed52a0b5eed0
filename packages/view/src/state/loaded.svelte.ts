import { messageOf } from "../lib/errors.ts";

/**
 * The reactive result of `load`, which runs again whenever state that it reads changes. `load` returns `undefined`
 * to skip the request. Create an instance during component initialization.
 *
 * @example const note = new Loaded((signal) => call.get_note({ id }, { signal }));
 */
export class Loaded<Value> {
  /** The last result. It is kept while the next one loads. */
  value = $state.raw<Value>();
  /** The error message, if the last request failed. */
  error = $state<string>();
  /** Whether a request is in flight. */
  busy = $state(false);

  #attempt = $state(0);

  constructor(ask: (signal: AbortSignal) => Promise<Value> | undefined) {
    $effect(() => {
      void this.#attempt;

      const request = new AbortController();
      const answer = ask(request.signal);

      this.busy = answer !== undefined;
      if (answer) void this.#take(answer, request.signal);

      return () => request.abort();
    });
  }

  /** Runs `load` again. */
  readonly retry = (): void => void this.#attempt++;

  async #take(answer: Promise<Value>, signal: AbortSignal): Promise<void> {
    const outcome = await answer.then(
      (value) => ({ value, error: undefined }),
      (error: unknown) => ({ value: undefined, error: messageOf(error) }),
    );

    if (!signal.aborted) Object.assign(this, outcome, { busy: false });
  }
}
