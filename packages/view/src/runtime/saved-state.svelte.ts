import type { RecallRequest, ResultStamp } from "@oriel/core";
import type { Bridge } from "./bridge.ts";

const SAVE_DEBOUNCE_MS = 200;

/** Hosts store this value, so its keys must not change. */
export type ViewState = {
  /** The request that recovers the result after a reload in which the host does not replay the call. */
  recall?: RecallRequest;
  stamp?: ResultStamp;
  /** The argument of `host.saveState`. */
  own?: Record<string, unknown>;
};

/** Reads and writes the view state that the host stores. Writes are debounced. */
export class SavedState {
  value: ViewState = {};

  readonly #bridge: Bridge;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  /** Loads the stored state. Only this class writes it, so it is not validated. */
  load(): void {
    this.value = this.#bridge.getHostContext()?.viewState ?? {};
  }

  set(value: ViewState): void {
    this.value = $state.snapshot(value);

    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), SAVE_DEBOUNCE_MS);
  }

  async flush(): Promise<void> {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;

    const { recall, stamp, own } = this.value;

    // A host rejects a state that is too large. In that case, try the runtime's part alone, then the component's.
    for (const state of [this.value, { recall, stamp }, { stamp, own }]) {
      if (await this.#bridge.setViewState(state).then(Boolean, () => false)) return;
    }
  }
}
