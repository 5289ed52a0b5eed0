import { messageOf } from "@oriel/view";

/** Tracks the latest of a series of requests. A new request aborts the previous one; `result` stays until replaced. */
export class LatestRequest<Result> {
  result = $state.raw<Result>();
  error = $state<string>();
  loading = $state(false);

  #controller?: AbortController;

  /** Resolves to the result of `send`, or to undefined if it failed or was superseded. */
  async run(send: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    this.cancel();

    const controller = (this.#controller = new AbortController());
    this.loading = true;

    const outcome = await send(controller.signal).then(
      (result) => ({ result, error: undefined }),
      (error: unknown) => ({ result: undefined, error: messageOf(error) }),
    );
    if (controller.signal.aborted) return undefined;

    this.#controller = undefined;
    this.result = outcome.result ?? this.result;
    this.error = outcome.error;
    this.loading = false;

    return outcome.result;
  }

  cancel(): void {
    this.#controller?.abort();
  }
}
