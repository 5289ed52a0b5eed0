// The sandbox proxy: a page on a second origin that holds one view and relays its messages.
// The view is a `srcdoc` document, so it inherits the policy in this page's response header and cannot remove it.
// The sandbox origin serves no other script, so this file imports types only.
import type { McpUiSandboxResourceReadyNotification } from "@modelcontextprotocol/ext-apps/app-bridge";

const SANDBOX_METHOD_PREFIX = "ui/notifications/sandbox-";

const query = new URLSearchParams(location.search);
const hostOrigin = query.get("host") ?? location.origin;
const viewFrame = document.createElement("iframe");

/** Serialized into the view, where it runs before the first script. It cannot reference anything outside itself. */
function installErrorReporter(): void {
  const report = (params: object): void =>
    parent.postMessage({ jsonrpc: "2.0", method: "ui/notifications/sandbox-report", params }, "*");

  addEventListener(
    "securitypolicyviolation",
    (event) => report({ directive: event.effectiveDirective, blocked: event.blockedURI }),
    true,
  );
  addEventListener("error", (event) => report({ error: event.message }));
  addEventListener("unhandledrejection", (event) => report({ error: String(event.reason) }));

  document.currentScript?.remove();
}

function loadView({ html, sandbox }: McpUiSandboxResourceReadyNotification["params"]): void {
  // Detaching the iframe discards its previous document, and defers loading until all attributes are set.
  viewFrame.remove();
  viewFrame.title = "View";
  viewFrame.allow = query.get("allow") ?? "";
  viewFrame.setAttribute("sandbox", sandbox ?? "allow-scripts allow-same-origin");

  // A `srcdoc` document is in standards mode whatever comes before its doctype.
  viewFrame.srcdoc = `<script>(${installErrorReporter.toString()})()</script>${html}`;
  document.body.append(viewFrame);
}

function setColorScheme(theme: unknown): void {
  // An iframe is transparent only while its color scheme matches that of its parent.
  if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
}

interface Message {
  method?: unknown;
  params?: McpUiSandboxResourceReadyNotification["params"] & { theme?: unknown };
}

addEventListener("message", ({ source, origin, data }: MessageEvent<Message | null>) => {
  const method = typeof data?.method === "string" ? data.method : "";
  const isForProxy = method.startsWith(SANDBOX_METHOD_PREFIX);

  if (source === parent && origin === hostOrigin) {
    // The view's origin may be opaque, which only "*" matches.
    if (!isForProxy) viewFrame.contentWindow?.postMessage(data, "*");
    else if (method === `${SANDBOX_METHOD_PREFIX}theme`) setColorScheme(data?.params?.theme);
    else if (method === `${SANDBOX_METHOD_PREFIX}resource-ready` && data?.params) loadView(data.params);
  } else if (source === viewFrame.contentWindow && (origin === location.origin || origin === "null")) {
    if (!isForProxy || method === `${SANDBOX_METHOD_PREFIX}report`) parent.postMessage(data, hostOrigin);
  }
});

setColorScheme(query.get("theme"));
parent.postMessage({ jsonrpc: "2.0", method: `${SANDBOX_METHOD_PREFIX}proxy-ready`, params: {} }, hostOrigin);
