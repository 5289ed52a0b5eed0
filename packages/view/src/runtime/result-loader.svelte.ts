import type { BuiltInTool, RecallResponse, RecallRequest, ResultStamp, ViewConfig } from "@oriel/core";
import { messageOf } from "../lib/errors.ts";
import type { Bridge, ToolResult } from "./bridge.ts";
import { callTool, getResultMeta, getResultText } from "./calls.svelte.ts";
import type { InstanceCoordinator } from "./instance-coordinator.svelte.ts";
import type { SavedState } from "./saved-state.svelte.ts";

const RECALL_TOOL: BuiltInTool = "oriel_recall";

/** How long to wait for the host to replay the call before recovering the result from the saved state. */
const REPLAY_TIMEOUT_MS = 250;

/** How long to wait for a result before showing a notice. */
const RESULT_TIMEOUT_MS = 4000;

/** A fast call can finish this long before its view starts to load. */
const MAX_LOAD_DELAY_MS = 2000;

type Input = Record<string, unknown>;

export type ResultStatus =
  | { name: "waiting"; isOverdue?: boolean }
  | { name: "ready"; data: object; input?: Input; key: number }
  | { name: "failed"; message: string; retry?: () => void }
  | { name: "cancelled"; reason?: string };

/** Obtains the tool result for the view, and recovers it from the server if the host drops all or part of it. */
export class ResultLoader {
  status = $state.raw<ResultStatus>({ name: "waiting" });
  input = $state.raw<Input>();
  /** The arguments received so far, while the model is still streaming them. */
  partialInput = $state.raw<Input>();

  readonly #bridge: Bridge;
  readonly #config: ViewConfig;
  readonly #savedState: SavedState;
  readonly #instances: InstanceCoordinator;
  /** Incremented by every event that can change the result, so that a slow recovery cannot overwrite a newer one. */
  #version = 0;
  #isCallInFlight = true;

  constructor(bridge: Bridge, config: ViewConfig, savedState: SavedState, instances: InstanceCoordinator) {
    this.#bridge = bridge;
    this.#config = config;
    this.#savedState = savedState;
    this.#instances = instances;
  }

  /** Starts the timeouts. Call it once the bridge is connected. */
  start(): void {
    const { recall, stamp } = this.#savedState.value;

    setTimeout(() => {
      if (recall && this.#version === 0 && this.#matchesInput(recall))
        void this.#recoverResult(recall, stamp);
    }, REPLAY_TIMEOUT_MS);

    setTimeout(() => {
      if (this.status.name === "waiting") this.status = { name: "waiting", isOverdue: true };
    }, RESULT_TIMEOUT_MS);
  }

  /** Input alone triggers no recovery: some hosts mount the view before the user has approved the call. */
  handleInput(input: Input = {}): void {
    this.input = input;
    this.#isCallInFlight = true;
  }

  handleResult(result: ToolResult): void {
    const text = getResultText(result);
    const stamp = getResultMeta(result)["oriel/stamp"];
    const request = { tool: this.#config.tool, arguments: this.input, resultId: stamp?.resultId, text };
    const data = typeof result.structuredContent === "object" ? result.structuredContent : null;

    this.#version++;
    this.#isCallInFlight = false;

    if (result.isError) this.status = { name: "failed", message: text || "The tool failed." };
    else if (data && stamp) this.#setResult(data, request, stamp);
    else void this.#recoverResult(request, stamp, data);
  }

  handleCancellation(reason?: string): void {
    if (!this.#isCallInFlight) return;

    this.#version++;
    this.status = { name: "cancelled", reason };
  }

  /** Recovers the result on the user's request, if the input arrived but the result did not. */
  fetchResult(): void {
    const request = { tool: this.#config.tool, arguments: this.input };

    void this.#recoverResult({ ...request, within: performance.now() + MAX_LOAD_DELAY_MS });
  }

  /** A host that reuses an iframe for a new call may pass it the state of the previous call. */
  #matchesInput(savedRequest: RecallRequest): boolean {
    return (
      !this.partialInput &&
      (!this.input || !savedRequest.arguments || isJsonEqual(savedRequest.arguments, this.input))
    );
  }

  /** Fetches the result of `request`. `receivedStamp` and `data` are the parts that the host did deliver. */
  async #recoverResult(
    request: RecallRequest,
    receivedStamp?: ResultStamp,
    data?: object | null,
  ): Promise<void> {
    const version = ++this.#version;

    try {
      const { data: recovered } = await callTool<RecallResponse>(this.#bridge, RECALL_TOOL, request);
      if (version !== this.#version) return;

      // Rerunning a read-only tool issues a new stamp, which must not make a reloaded iframe the newest instance.
      const { stamp: savedStamp } = this.#savedState.value;
      const isReload = this.status.name !== "ready" && savedStamp?.record === recovered.stamp.record;
      const stamp = receivedStamp ?? (isReload && this.#config.rerun ? savedStamp : recovered.stamp);

      this.#setResult(data ?? recovered.data, request, stamp);
    } catch (error) {
      if (version !== this.#version) return;

      const retry = (): void =>
        request.within ? this.fetchResult() : void this.#recoverResult(request, receivedStamp);
      if (data) this.#setResult(data, request);
      else this.status = { name: "failed", message: messageOf(error), retry };
    }
  }

  #setResult(
    data: object,
    { tool, arguments: input = this.input }: RecallRequest,
    stamp?: ResultStamp,
  ): void {
    const previousState = this.#savedState.value;
    const recall = this.#config.rerun ? { tool, arguments: input } : { tool, resultId: stamp?.resultId };

    this.#savedState.set({
      recall,
      stamp,
      own: previousState.stamp?.record === stamp?.record ? previousState.own : undefined,
    });
    if (stamp) this.#instances.announce(stamp);

    // An identical result keeps the component mounted. A different one remounts it.
    if (this.status.name === "ready" && isJsonEqual(this.status.data, data)) return;

    this.status = { name: "ready", data, input, key: this.#version };
  }
}

function isJsonEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
