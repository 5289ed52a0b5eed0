import type { Tool } from "@modelcontextprotocol/client";
import type { McpUiDisplayMode, McpUiTheme } from "@modelcontextprotocol/ext-apps/app-bridge";
import { type BehaviorName, getQuirks } from "../../browser/behaviors.ts";
import { Chat } from "../../browser/chat.ts";
import { Connection } from "../../browser/connection.ts";
import { getErrorMessage } from "../../protocol/text.ts";
import type { WorkbenchApp } from "../../server/workbench.ts";
import { ElicitationQueue } from "./elicitations.svelte.ts";
import { Turn } from "./turn.svelte.ts";
import { EventLog } from "./event-log.svelte.ts";

/** One app in the workbench: its connection, conversation and event log. */
export class Session {
  app = $state.raw<WorkbenchApp>({ name: "", state: "starting" });
  title = $state("");
  /** The tools that are visible to the model. */
  tools = $state.raw<Tool[]>([]);
  turns = $state.raw<Turn[]>([]);
  behaviors = $state.raw<BehaviorName[]>([]);
  readonly elicitations = new ElicitationQueue();
  readonly eventLog = new EventLog();

  readonly #sandboxOrigin: string;
  #theme: McpUiTheme;
  #chat?: Chat;
  #isConnected = $state(false);
  #connectionError = $state<string>();
  #latestConnectId = 0;

  constructor(name: string, sandboxOrigin: string, theme: McpUiTheme) {
    this.title = name;
    this.#sandboxOrigin = sandboxOrigin;
    this.#theme = theme;
  }

  get state(): WorkbenchApp["state"] {
    if (this.app.state === "failed" || this.#connectionError) return "failed";
    return this.#isConnected ? "ready" : "starting";
  }

  get errorMessage(): string | undefined {
    return this.app.errorMessage ?? this.#connectionError;
  }

  /** The turn that the display mode control acts on: the one whose view is not inline, or else the newest with a view. */
  get activeTurn(): Turn | undefined {
    const turnsWithView = this.turns.filter((turn) => turn.availableModes.length > 0);
    return turnsWithView.find((turn) => turn.mode !== "inline") ?? turnsWithView.at(-1);
  }

  get mode(): McpUiDisplayMode {
    return this.activeTurn?.mode ?? "inline";
  }

  update(app: WorkbenchApp): void {
    const changed = app.state !== this.app.state || app.url !== this.app.url;

    this.app = app;
    if (changed) void this.connect();
  }

  async connect(): Promise<void> {
    const connectId = ++this.#latestConnectId;
    const { state, url, address = url } = this.app;

    this.#isConnected = false;
    this.#connectionError = undefined;
    if (state !== "ready" || !url) return;

    try {
      const connection = await Connection.open(url, this.eventLog.listeners.rpc, {
        ui: !this.behaviors.includes("textOnly"),
        prompts: this.elicitations.handleRequest,
      });

      if (connectId === this.#latestConnectId) this.#setConnection(connection);
      else await connection.client.close();
    } catch (error) {
      if (connectId === this.#latestConnectId)
        this.#connectionError = `Could not connect to ${address}: ${getErrorMessage(error)}`;
    }
  }

  call(tool: Tool, args: Record<string, unknown>): void {
    if (!this.#chat) return;

    this.activeTurn?.setMode("inline");
    this.turns = [...this.turns, new Turn(this.#chat, tool, args, this)];
  }

  /** Toggles behavior `name`, and recreates the views of completed calls from their stored results. */
  async setBehavior(name: BehaviorName, isEnabled: boolean): Promise<void> {
    this.behaviors = [...this.behaviors.filter((other) => other !== name), ...(isEnabled ? [name] : [])];
    if (this.#chat) this.#chat.quirks = getQuirks(this.behaviors);

    // The client declares MCP Apps support when it connects.
    if (name === "textOnly") await this.connect();

    await Promise.all(this.turns.map((turn) => turn.recreateView()));
  }

  setTheme(theme: McpUiTheme): void {
    this.#theme = theme;
    this.#chat?.setContext({ theme });
  }

  async clear(): Promise<void> {
    const closingTurns = this.turns;
    await Promise.all(closingTurns.map((turn) => turn.close()));

    this.turns = this.turns.filter((turn) => !closingTurns.includes(turn));
    this.eventLog.clear();
  }

  /** Mounted views switch to the new `connection` without reloading. */
  #setConnection(connection: Connection): void {
    void this.#chat?.connection.client.close();

    this.#chat ??= new Chat({
      connection,
      sandboxOrigin: this.#sandboxOrigin,
      context: { theme: this.#theme },
      quirks: getQuirks(this.behaviors),
      listeners: this.eventLog.listeners,
    });
    this.#chat.connection = connection;

    const server = connection.client.getServerVersion();
    this.title = server?.title ?? (this.app.address && server?.name) ?? this.app.name;
    this.tools = connection.listTools("model");
    this.#isConnected = true;
  }
}
