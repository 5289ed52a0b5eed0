import type { ResultStamp } from "@oriel/core";

type Announcement = Pick<ResultStamp, "record" | "at">;

/**
 * Some hosts mount a new iframe for each call and leave the old ones running, so they would send conflicting model
 * context. Of the view instances that show the same record, only the newest stays active.
 */
export class InstanceCoordinator {
  isSuperseded = $state(false);

  readonly #channel: BroadcastChannel;
  #own?: Announcement;
  #latestTimestamp = 0;

  constructor(app: string) {
    this.#channel = new BroadcastChannel(`oriel:${app}`);
    this.#channel.onmessage = ({ data: other }: MessageEvent<Announcement>) => {
      if (other.record !== this.#own?.record) return;

      this.#latestTimestamp = Math.max(this.#latestTimestamp, other.at);

      if (other.at > this.#own.at) this.isSuperseded = true;
      // A reopened chat loads its iframes in any order, so an older instance may announce itself last.
      else if (other.at < this.#own.at) this.#channel.postMessage(this.#own);
    };
  }

  announce({ record, at }: Announcement): void {
    this.#own = { record, at };
    this.isSuperseded = false;
    this.#channel.postMessage(this.#own);
  }

  /** Makes this instance the active one again. */
  activate(): void {
    if (this.#own) this.announce({ record: this.#own.record, at: this.#latestTimestamp + 1 });
  }
}
