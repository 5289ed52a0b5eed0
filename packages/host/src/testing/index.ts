export type { CspViolation, Download, LogEntry, RpcEntry, ToolCall } from "../browser/events.ts";
export type { Quirks } from "../browser/quirks.ts";
export { type AxeViolation, getAxeViolations } from "./accessibility.ts";
export { launchChromium } from "../driver/chromium.ts";
export { connect } from "./connect.ts";
export { openHost } from "./open-host.ts";
export { type RunningServer, startServer } from "./start-server.ts";
export type { CalledView, HostOptions, HostSettings, TestHost } from "./test-host.ts";
export type { ViewHandle } from "./view-handle.ts";
