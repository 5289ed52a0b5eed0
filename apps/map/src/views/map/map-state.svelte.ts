import { messageOf, type ResultOf, type ViewProps } from "@oriel/view";
import type app from "../../app.ts";
import type { MapSummary } from "../../schemas/map.ts";
import type { Picks, VisibleArea } from "../../schemas/selection.ts";
import type { ViewSelection } from "../../selection/listing.ts";
import { LatestRequest } from "./latest-request.svelte.ts";

export type MapProps = ViewProps<typeof app, "show_map">;

const POLL_INTERVAL_MS = 600;

/** The view's copy of a stored map. It reports the user's picks and viewport to the server and the model. */
export class MapState {
  summary: MapSummary;
  /** The revision of `summary`. Undefined until the first refresh, because the tool result may be stale. */
  revision = $state<string>();
  selection = $state.raw<ViewSelection>();
  /** The error message of the user's last action. */
  actionError = $state<string>();

  readonly stateRequest = new LatestRequest<ResultOf<typeof app, "map_state">>();
  readonly #pickRequest = new LatestRequest<ViewSelection>();
  readonly #viewportRequest = new LatestRequest<{ description: string }>();
  readonly #props: Pick<MapProps, "call" | "host">;
  readonly #mapId: string;
  #timer?: ReturnType<typeof setTimeout>;
  #pickCount = 0;

  constructor({ data, call, host }: Pick<MapProps, "data" | "call" | "host">) {
    this.summary = $state.raw(data);
    this.#props = { call, host };
    this.#mapId = data.mapId;
  }

  /** Reloads the map, and keeps polling while a layer is loading. */
  async refresh(): Promise<void> {
    clearTimeout(this.#timer);

    const pickCount = this.#pickCount;
    const state = await this.stateRequest.run((signal) =>
      this.#props.call.map_state({ mapId: this.#mapId }, { signal }),
    );
    if (!state) return;

    this.summary = state.summary;
    this.revision = state.revision;
    if (state.summary.status === "loading")
      this.#timer = setTimeout(() => void this.refresh(), POLL_INTERVAL_MS);

    // A pick made during the request is newer than this response.
    if (pickCount !== this.#pickCount || this.#pickRequest.loading) return;

    const previousDescription = this.selection?.description;
    this.selection = state.selection;
    if (previousDescription !== undefined && previousDescription !== state.selection.description)
      this.#updateModelContext();
  }

  /** Saves `picks`. Resolves to the new selection, or to undefined if the request failed or was superseded. */
  async pick(picks: Picks): Promise<ViewSelection | undefined> {
    this.#pickCount++;

    const selection = await this.#pickRequest.run((signal) =>
      this.#props.call.map_pick({ mapId: this.#mapId, ...picks }, { signal }),
    );

    this.actionError = this.#pickRequest.error;
    if (!selection) return undefined;

    this.selection = selection;
    this.#updateModelContext();

    return selection;
  }

  /** Saves `visibleArea`, and reports it to the model only if `hasUserMoved`. */
  async saveViewport(visibleArea: VisibleArea, hasUserMoved: boolean): Promise<void> {
    const saved = await this.#viewportRequest.run((signal) =>
      this.#props.call.map_look({ mapId: this.#mapId, ...visibleArea }, { signal }),
    );

    if (saved && hasUserMoved) this.#updateModelContext();
  }

  /** Runs `action`, records its error, and reloads the map. */
  async runAction(action: () => Promise<unknown>): Promise<void> {
    this.actionError = undefined;

    await action().catch((error: unknown) => (this.actionError = messageOf(error)));
    await this.refresh();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.stateRequest.cancel();
  }

  #updateModelContext(): void {
    this.#props.host.tellModel(
      [this.selection?.description, this.#viewportRequest.result?.description].join("\n").trim(),
    );
  }
}
