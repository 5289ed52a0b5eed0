import type { JSONRPCMessage, Tool, Transport } from "@modelcontextprotocol/client";
import {
  type AppBridge,
  getPreferredDisplayMode,
  getViewDisplayModes,
  type McpUiDisplayMode,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import { createBridge, type ChatEnvironment } from "./bridge.ts";
import type { ViewResource } from "./connection.ts";
import { getSharedContext } from "./host-context.ts";
import { SandboxFrame } from "./sandbox-frame.ts";
import { ToolNotifier } from "./tool-notifier.ts";

const INITIAL_HEIGHT = 120;
const MAX_HEIGHT = 720;
const TEARDOWN_TIMEOUT_MS = 5000;

/**
 * A mounted view. It sets its iframe's inline height, and leaves the rest of the layout to the page's styles for
 * `iframe[data-mode]` and `iframe[data-border]`. It dispatches `change` when it connects, changes mode or closes.
 */
export class View extends EventTarget {
  readonly notifier: ToolNotifier;
  tool: Tool;
  mode: McpUiDisplayMode = "inline";
  /** The height that the view last reported. */
  height?: number;
  /** The number of completed handshakes: one, plus one for each reload. */
  handshakeCount = 0;
  isClosed = false;

  readonly #chat: ChatEnvironment;
  readonly #resource: ViewResource;
  readonly #frame: SandboxFrame;
  readonly #resizeObserver = new ResizeObserver(() => this.refresh());
  #viewState: Record<string, unknown> | null = null;
  #bridge?: AppBridge;
  #isInitialized = false;

  constructor(chat: ChatEnvironment, tool: Tool, resource: ViewResource, parent: HTMLElement) {
    super();
    this.#chat = chat;
    this.#resource = resource;
    this.tool = tool;
    this.notifier = new ToolNotifier(chat.quirks);

    this.#frame = new SandboxFrame({
      origin: chat.sandboxOrigin,
      resource,
      theme: chat.context.theme ?? "light",
      opaqueOrigin: chat.quirks.opaqueOrigin ?? false,
      listeners: chat.listeners,
      onMessage: (message) => void this.#receive(message),
    });

    this.element.title = `View of ${tool.title ?? tool.name}`;
    this.element.dataset.border = String(resource.meta.prefersBorder ?? true);
    parent.append(this.element);

    this.setMode(getPreferredDisplayMode(resource.meta, this.availableModes) ?? "inline");
    this.#resizeObserver.observe(this.element);
  }

  get element(): HTMLIFrameElement {
    return this.#frame.element;
  }

  /** The display modes that both the host and the view support. */
  get availableModes(): McpUiDisplayMode[] {
    const hostModes = getSharedContext(this.#chat).availableDisplayModes ?? [];
    const viewModes = getViewDisplayModes(this.#resource.meta, this.#bridge?.getAppCapabilities());

    return hostModes.filter((mode) => viewModes?.includes(mode) ?? true);
  }

  /** Switches to `mode` if the host and the view both support it. Returns the resulting mode. */
  setMode(mode: McpUiDisplayMode): McpUiDisplayMode {
    if (this.availableModes.includes(mode)) this.mode = mode;

    this.refresh();
    this.dispatchEvent(new Event("change"));
    return this.mode;
  }

  /** Updates the iframe's layout, and notifies the view of changes to its host context. */
  refresh(): void {
    this.element.dataset.mode = this.mode;
    this.element.style.height = this.mode === "inline" ? `${this.#getInlineHeight()}px` : "";
    this.#frame.setTheme(this.#chat.context.theme ?? "light");

    if (this.#isInitialized) this.#bridge?.setHostContext(this.#getHostContext());
  }

  /** Reloads the view without a teardown request, as some hosts do. Only its saved view state remains. */
  remount(): void {
    this.#disconnect();
    this.#frame.reload();
  }

  /** Sends the teardown request, so that the view can save its state, then removes the view. */
  async teardown(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;

    // A view that rejects the request or times out is removed too.
    if (this.#isInitialized)
      await this.#bridge?.teardownResource({}, { timeout: TEARDOWN_TIMEOUT_MS }).catch(() => {});

    this.#disconnect();
    this.#resizeObserver.disconnect();
    this.#frame.remove();
    this.dispatchEvent(new Event("change"));
  }

  #getContainerDimensions(): NonNullable<McpUiHostContext["containerDimensions"]> {
    const { context, quirks } = this.#chat;
    const { clientWidth: width, clientHeight: height } = this.element;

    if (this.mode !== "inline") return { width, height };
    return context.containerDimensions ?? { width, maxHeight: quirks.maxHeight ?? MAX_HEIGHT };
  }

  #getInlineHeight(): number {
    const dimensions = this.#getContainerDimensions();
    return "height" in dimensions
      ? dimensions.height
      : Math.min(this.height ?? INITIAL_HEIGHT, dimensions.maxHeight ?? Infinity);
  }

  #getHostContext(): McpUiHostContext {
    return {
      ...(!this.#chat.quirks.noToolInfo && { toolInfo: { tool: this.tool } }),
      ...getSharedContext(this.#chat),
      displayMode: this.mode,
      containerDimensions: this.#getContainerDimensions(),
      viewState: this.#viewState,
    };
  }

  async #receive(message: JSONRPCMessage): Promise<void> {
    // A reloaded view reuses request IDs, so it needs a new bridge that has no pending responses.
    if ("method" in message && message.method === "ui/initialize") await this.#connect();

    this.#bridge?.transport?.onmessage?.(message);
  }

  async #connect(): Promise<void> {
    this.#disconnect();

    const bridge = createBridge(this.#chat, this.#getHostContext());
    this.#bridge = bridge;

    bridge.onrequestdisplaymode = ({ mode }) => Promise.resolve({ mode: this.setMode(mode) });
    bridge.addEventListener("requestteardown", () => void this.teardown());

    bridge.onsetviewstate = ({ state }) => {
      this.#viewState = state;
      return Promise.resolve({});
    };

    bridge.addEventListener("sizechange", ({ height }) => {
      this.height = height ?? this.height;
      this.refresh();
    });

    bridge.addEventListener("initialized", () => {
      this.#isInitialized = true;
      this.handshakeCount += 1;

      this.refresh();
      this.notifier.attach(bridge);
      this.dispatchEvent(new Event("change"));
    });

    const transport: Transport = {
      start: () => Promise.resolve(),
      send: (message) => Promise.resolve(this.#frame.send(message)),
      close: () => Promise.resolve(transport.onclose?.()),
    };

    await bridge.connect(transport);
  }

  #disconnect(): void {
    this.#isInitialized = false;
    this.notifier.detach();
    void this.#bridge?.close();
  }
}
