import type { CallToolResult } from "@modelcontextprotocol/client";
import type { McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { Page } from "playwright-core";
import type { CspViolation, Download, LogEntry, RpcEntry, ToolCall } from "../browser/events.ts";
import type { Quirks } from "../browser/quirks.ts";
import type { ViewHandle } from "./view-handle.ts";

/** The width of views in pixels, and any host context: `theme`, `locale`, `displayMode`, `safeAreaInsets`… */
export type HostSettings = McpUiHostContext & { width?: number };

/** The options of `openHost`: the initial settings, the `quirks` to simulate, and a bearer `token`. */
export type HostOptions = HostSettings & { quirks?: Quirks; token?: string };

/** The view of a completed call. If the tool has no view, every member but `result` throws. */
export interface CalledView extends ViewHandle {
  /** The server's result, including any fields that a quirk withheld from the view. */
  result: CallToolResult;
}

/** A host page in Chromium. Each list that it returns is oldest first, and covers all views. */
export interface TestHost {
  page: Page;
  /** Calls tool `name` with `args` as the model, and waits for its view to connect. `options.reuse` is an existing view to use. */
  call(name: string, args?: Record<string, unknown>, options?: { reuse?: ViewHandle }): Promise<CalledView>;
  /** Mounts the view of tool `name` without calling the tool. */
  mount(name: string): Promise<ViewHandle>;
  /** Applies `settings` to all views. `displayMode` applies to the newest view and to later ones. */
  set(settings: HostSettings): Promise<void>;
  modelContext(): Promise<string[]>;
  messages(): Promise<string[]>;
  /** Tool calls made by views. */
  toolCalls(): Promise<ToolCall[]>;
  downloads(): Promise<Download[]>;
  links(): Promise<string[]>;
  logs(): Promise<LogEntry[]>;
  /** JSON-RPC messages, with tickets redacted. */
  rpcLog(): Promise<RpcEntry[]>;
  cspViolations(): Promise<CspViolation[]>;
  /** The URLs of network requests made by views. */
  requests(): Promise<string[]>;
  /** Uncaught errors and console errors, of the page and its views. */
  errors(): Promise<string[]>;
  close(): Promise<void>;
}
