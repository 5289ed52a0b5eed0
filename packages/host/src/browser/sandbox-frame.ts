import { type JSONRPCMessage, parseJSONRPCMessage } from "@modelcontextprotocol/client";
import { buildAllowAttribute, type McpUiTheme } from "@modelcontextprotocol/ext-apps/app-bridge";
import { CSP_KEYS, isHostSource } from "../protocol/csp.ts";
import type { ViewResource } from "./connection.ts";
import type { Listeners } from "./events.ts";
import { redactTickets } from "./redact.ts";

interface SandboxOptions {
  origin: string;
  resource: ViewResource;
  theme: McpUiTheme;
  opaqueOrigin: boolean;
  listeners: Listeners;
  onMessage: (message: JSONRPCMessage) => void;
}

/** The iframe of a sandbox proxy. Messages in both directions are restricted to its window and origin. */
export class SandboxFrame {
  readonly element = document.createElement("iframe");
  readonly #options: SandboxOptions;
  readonly #listenerController = new AbortController();
  #isLoaded = false;

  constructor(options: SandboxOptions) {
    this.#options = options;

    this.element.setAttribute("sandbox", "allow-scripts allow-same-origin");
    this.element.allow = buildAllowAttribute(options.resource.meta.permissions);
    this.element.src = this.#createUrl();
    this.element.style.colorScheme = options.theme;

    addEventListener("message", (event) => this.#handleMessage(event), {
      signal: this.#listenerController.signal,
    });
  }

  send(message: JSONRPCMessage): void {
    this.#options.listeners.rpc({ from: "host", to: "view", message: redactTickets(message) });
    this.#post(message);
  }

  /** An iframe is transparent only while its color scheme matches that of its document. */
  setTheme(theme: McpUiTheme): void {
    if (this.element.style.colorScheme === theme) return;

    this.element.style.colorScheme = theme;
    if (this.#isLoaded) this.#notifyProxy("theme", { theme });
  }

  /** Reloads the view's document. */
  reload(): void {
    if (this.#isLoaded) this.#sendView();
  }

  remove(): void {
    this.#listenerController.abort();
    this.element.remove();
  }

  /** The declared origins go in the query string, so that the sandbox server can send the CSP as a header. */
  #createUrl(): string {
    const { origin, resource, theme, listeners } = this.#options;
    const query = new URLSearchParams({ host: location.origin, allow: this.element.allow, theme });

    for (const key of CSP_KEYS) {
      for (const entry of [resource.meta.csp?.[key] ?? []].flat()) {
        if (isHostSource(entry)) query.append(key, entry);
        else listeners.error(`Ignored ${JSON.stringify(entry)} in csp.${key}: it is not an origin.`);
      }
    }

    return `${origin}/?${query}`;
  }

  #handleMessage({ source, origin, data }: MessageEvent<unknown>): void {
    if (source !== this.element.contentWindow || origin !== this.#options.origin) return;

    const { listeners, onMessage } = this.#options;
    const message = parseMessage(data);
    if (!message) return;

    if ("method" in message && message.method === "ui/notifications/sandbox-proxy-ready") {
      this.#load();
    } else if ("method" in message && message.method === "ui/notifications/sandbox-report") {
      const { error, directive, blocked } = message.params ?? {};

      if (typeof error === "string") listeners.error(error);
      else listeners.violation({ directive: String(directive), blocked: String(blocked) });
    } else {
      listeners.rpc({ from: "view", to: "host", message: redactTickets(message) });
      onMessage(message);
    }
  }

  #load(): void {
    // A view can script its proxy into reloading with a CSP of its choice. The reloaded proxy is sent no view.
    if (this.#isLoaded) return;
    this.#isLoaded = true;

    this.#sendView();
  }

  #sendView(): void {
    const { resource, opaqueOrigin } = this.#options;
    const { csp, permissions } = resource.meta;
    const sandbox = opaqueOrigin ? "allow-scripts" : "allow-scripts allow-same-origin";

    this.#notifyProxy("theme", { theme: this.element.style.colorScheme });
    this.#notifyProxy("resource-ready", { html: resource.html, sandbox, csp, permissions });
  }

  #notifyProxy(name: string, params: Record<string, unknown>): void {
    this.#post({ jsonrpc: "2.0", method: `ui/notifications/sandbox-${name}`, params });
  }

  #post(message: JSONRPCMessage): void {
    this.element.contentWindow?.postMessage(message, this.#options.origin);
  }
}

function parseMessage(data: unknown): JSONRPCMessage | undefined {
  try {
    return parseJSONRPCMessage(data);
  } catch {
    // Libraries in a view post messages of their own to `parent`.
    return undefined;
  }
}
