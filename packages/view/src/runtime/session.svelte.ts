import type { ViewConfig } from "@oriel/core";
import { messageOf } from "../lib/errors.ts";
import { createBridge, type Bridge } from "./bridge.ts";
import { createCalls } from "./calls.svelte.ts";
import { InstanceCoordinator } from "./instance-coordinator.svelte.ts";
import { ResultLoader } from "./result-loader.svelte.ts";
import { BridgeHost } from "./host.svelte.ts";
import { SavedState } from "./saved-state.svelte.ts";

/** A view's connection to its host, from the handshake to the teardown. */
export class Session {
  state = $state<"connecting" | "connected" | "ended">("connecting");

  readonly bridge: Bridge;
  readonly instances: InstanceCoordinator;
  readonly host: BridgeHost;
  readonly resultLoader: ResultLoader;
  readonly call: object;
  readonly #savedState: SavedState;

  constructor(config: ViewConfig) {
    this.bridge = createBridge(config);
    this.#savedState = new SavedState(this.bridge);
    this.instances = new InstanceCoordinator(config.app);
    this.host = new BridgeHost(this.bridge, this.#savedState, this.instances, config.displayModes);
    this.resultLoader = new ResultLoader(this.bridge, config, this.#savedState, this.instances);
    this.call = createCalls(this.bridge, config, this.host);
  }

  async connect(): Promise<void> {
    const { bridge, host, resultLoader } = this;

    // Hosts send these once, immediately after the handshake, so the listeners are added before connecting.
    bridge.addEventListener("toolinputpartial", (input) => (resultLoader.partialInput = input.arguments));
    bridge.addEventListener("toolinput", (input) => resultLoader.handleInput(input.arguments));
    bridge.addEventListener("toolresult", (result) => resultLoader.handleResult(result));
    bridge.addEventListener("toolcancelled", ({ reason }) => resultLoader.handleCancellation(reason));
    bridge.addEventListener("hostcontextchanged", (changes) => host.updateContext(changes));
    bridge.onteardown = async () => {
      await host.tearDown();
      this.state = "ended";

      return {};
    };

    try {
      await bridge.connect();
    } catch (error) {
      resultLoader.status = {
        name: "failed",
        message: `This view could not reach its host: ${messageOf(error)}`,
      };
      return;
    }

    host.updateContext(bridge.getHostContext() ?? {});
    this.#savedState.load();
    resultLoader.start();
    this.state = "connected";
  }
}
