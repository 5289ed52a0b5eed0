import type { CallToolResult } from "@modelcontextprotocol/client";
import type { AppBridge } from "@modelcontextprotocol/ext-apps/app-bridge";
import { omitResultFields, type Quirks } from "./quirks.ts";

type SendNotification = (bridge: AppBridge) => Promise<void>;

/** Sends a view the notifications of its current tool call. They are queued until it connects, and replayed when it reloads. */
export class ToolNotifier {
  readonly #quirks: Quirks;
  #notifications: SendNotification[] = [];
  #bridge?: AppBridge;

  constructor(quirks: Quirks) {
    this.#quirks = quirks;
  }

  sendPartialInput(args: Record<string, unknown>): void {
    this.#enqueue((bridge) => bridge.sendToolInputPartial({ arguments: args }));
  }

  /** Starts a new call: earlier notifications are no longer replayed. */
  sendInput(args: Record<string, unknown>): void {
    this.#notifications = [];
    this.#enqueue((bridge) => bridge.sendToolInput({ arguments: args }));
  }

  sendResult(result: CallToolResult): void {
    this.#enqueue((bridge) => bridge.sendToolResult(omitResultFields(result, this.#quirks.dropResult)));
  }

  sendCancellation(reason?: string): void {
    this.#enqueue((bridge) => bridge.sendToolCancelled({ reason }));
  }

  attach(bridge: AppBridge): void {
    this.#bridge = bridge;
    this.#send(bridge, this.#notifications);
  }

  detach(): void {
    this.#bridge = undefined;
  }

  #enqueue(notification: SendNotification): void {
    this.#notifications.push(notification);
    if (this.#bridge) this.#send(this.#bridge, [notification]);
  }

  #send(bridge: AppBridge, notifications: SendNotification[]): void {
    for (const notification of notifications) void notification(bridge);
    if (this.#quirks.noReplay) this.#notifications = [];
  }
}
