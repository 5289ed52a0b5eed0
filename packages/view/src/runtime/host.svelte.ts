import { toBase64 } from "../lib/base64.ts";
import { createFormat, type Format } from "../lib/format.ts";
import type { DisplayMode, Host } from "../lib/types.ts";
import type { Bridge, HostContext } from "./bridge.ts";
import type { InstanceCoordinator } from "./instance-coordinator.svelte.ts";
import type { SavedState } from "./saved-state.svelte.ts";

/** Of the `tellModel` calls within this interval, as during scrolling, only the last is sent. */
const CONTEXT_THROTTLE_MS = 100;

/** Implements the `host` prop. Hosts support more than they declare, so requests are sent regardless of capabilities. */
export class BridgeHost implements Host {
  context = $state.raw<HostContext>({});

  readonly #bridge: Bridge;
  readonly #savedState: SavedState;
  readonly #instances: InstanceCoordinator;
  readonly #viewDisplayModes: DisplayMode[];
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is rendered from it
  readonly #teardownCallbacks = new Set<() => void | Promise<void>>();
  #modelContext?: string;
  #contextTimer?: ReturnType<typeof setTimeout>;

  // Each setting is a separate `$derived`, so that a change reruns only the effects that read it.
  readonly theme = $derived(this.context.theme ?? getSystemTheme());
  readonly locale = $derived(
    toValidLocale(this.context.locale?.replace("_", "-")) ?? toValidLocale(navigator.language) ?? "en",
  );
  readonly timeZone = $derived(toValidTimeZone(this.context.timeZone));
  readonly format: Format = $derived(createFormat(this.locale, () => this.timeZone));
  readonly touch = $derived(
    this.context.deviceCapabilities?.touch ?? matchMedia("(pointer: coarse)").matches,
  );
  readonly displayMode = $derived(this.context.displayMode ?? "inline");
  readonly #dimensions: { height?: number; maxHeight?: number } = $derived(
    this.context.containerDimensions ?? {},
  );
  readonly maxHeight = $derived(this.#dimensions.maxHeight);
  readonly fills = $derived(this.displayMode === "fullscreen" || this.#dimensions.height !== undefined);

  constructor(
    bridge: Bridge,
    savedState: SavedState,
    instances: InstanceCoordinator,
    viewDisplayModes: DisplayMode[],
  ) {
    this.#viewDisplayModes = viewDisplayModes;
    this.#bridge = bridge;
    this.#savedState = savedState;
    this.#instances = instances;
  }

  get displayModes(): DisplayMode[] {
    return (this.context.availableDisplayModes ?? ["inline"]).filter((mode) =>
      this.#viewDisplayModes.includes(mode),
    );
  }

  get can(): Host["can"] {
    const capabilities = this.#bridge.getHostCapabilities();

    return { download: Boolean(capabilities?.downloadFile), openLink: Boolean(capabilities?.openLinks) };
  }

  /** Not reactive, so that an effect can read it and save it without looping. */
  get state(): Host["state"] {
    return this.#savedState.value.own;
  }

  saveState(state: Record<string, unknown>): void {
    this.#savedState.set({ ...this.#savedState.value, own: state });
  }

  tellModel(text: string): void {
    this.#modelContext = text;
    this.#contextTimer ??= setTimeout(() => void this.sendModelContext(), CONTEXT_THROTTLE_MS);
  }

  /** Sends the last `tellModel` text, unless a newer instance of the view has superseded this one. */
  async sendModelContext(): Promise<void> {
    clearTimeout(this.#contextTimer);
    this.#contextTimer = undefined;
    if (this.#modelContext === undefined || this.#instances.isSuperseded) return;

    await didSucceed(
      this.#bridge.updateModelContext({ content: [{ type: "text", text: this.#modelContext }] }),
    );
  }

  async askModel(text: string): Promise<boolean> {
    if (!navigator.userActivation.isActive) {
      throw new Error(
        "askModel posts as the user, so call it only on their click. Use tellModel for context.",
      );
    }

    if (this.#contextTimer !== undefined) void this.sendModelContext();

    return didSucceed(this.#bridge.sendMessage({ role: "user", content: [{ type: "text", text }] }));
  }

  async setDisplayMode(mode: DisplayMode): Promise<boolean> {
    const response = await this.#bridge.requestDisplayMode({ mode }).catch(() => undefined);

    // Not every host follows its response with a context change notification.
    if (response && response.mode !== this.displayMode) this.updateContext({ displayMode: response.mode });

    return response?.mode === mode;
  }

  /** `url` may come from an untrusted file, so only schemes that cannot run code are allowed. */
  async openLink(url: string): Promise<boolean> {
    return /^(https?:\/\/|mailto:)/i.test(url) && (await didSucceed(this.#bridge.openLink({ url })));
  }

  download({ name, mimeType, content }: Parameters<Host["download"]>[0]): Promise<boolean> {
    const body = typeof content === "string" ? { text: content } : { blob: toBase64(content) };
    const resource = { uri: `file:///${encodeURIComponent(name)}`, mimeType, ...body };

    return didSucceed(this.#bridge.downloadFile({ contents: [{ type: "resource", resource }] }));
  }

  log(level: Parameters<Host["log"]>[0], data: unknown): void {
    void didSucceed(this.#bridge.sendLog({ level, data: $state.snapshot(data) }));
  }

  onTeardown(callback: () => void | Promise<void>): () => void {
    this.#teardownCallbacks.add(callback);

    return () => this.#teardownCallbacks.delete(callback);
  }

  close(): void {
    void didSucceed(this.#bridge.requestTeardown());
  }

  updateContext(changes: HostContext): void {
    // `containerDimensions` is invalid after a display mode change, and hosts do not always send a new value.
    const isModeChange = changes.displayMode !== undefined && changes.displayMode !== this.displayMode;

    this.context = { ...this.context, ...(isModeChange && { containerDimensions: undefined }), ...changes };
  }

  async tearDown(): Promise<void> {
    await Promise.allSettled([...this.#teardownCallbacks].map(async (callback) => callback()));
    await Promise.all([
      this.#savedState.flush(),
      this.#contextTimer !== undefined && this.sendModelContext(),
    ]);
  }
}

function didSucceed(request: Promise<Record<string, unknown> | void>): Promise<boolean> {
  return request.then(
    (result) => !result?.isError,
    () => false,
  );
}

function getSystemTheme(): Host["theme"] {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

/** `Intl` throws on an invalid locale or time zone, which would leave the view blank. */
function toValidLocale(locale: string | undefined): string | undefined {
  try {
    return Intl.getCanonicalLocales(locale)[0];
  } catch {
    return undefined;
  }
}

function toValidTimeZone(timeZone: string | undefined): string | undefined {
  try {
    return timeZone && new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
