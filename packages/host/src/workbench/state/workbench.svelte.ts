import type { McpUiTheme } from "@modelcontextprotocol/ext-apps/app-bridge";
import { applyTheme } from "../../browser/theme.ts";
import type { WorkbenchStatus } from "../../server/workbench.ts";
import { Session } from "./session.svelte.ts";

export type ViewWidth = "auto" | "720px" | "360px";

/** The state of the whole page: a session for each app, and the display settings. */
export class WorkbenchState {
  sessions = $state.raw<Session[]>([]);
  theme = $state<McpUiTheme>("light");
  width = $state<ViewWidth>("auto");
  /** Whether the connection to the workbench server was lost. */
  isDisconnected = $state(false);
  canReset = $state(false);

  constructor() {
    this.setTheme(matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

    const eventSource = new EventSource("apps");
    eventSource.onerror = () => (this.isDisconnected = true);
    eventSource.onmessage = ({ data }: MessageEvent<string>) => {
      // A restarted server has new sandbox origins.
      if (this.isDisconnected) return location.reload();

      // The workbench server serialized this from the same type.
      this.#update(JSON.parse(data) as WorkbenchStatus);
    };
  }

  setTheme(theme: McpUiTheme): void {
    this.theme = theme;

    applyTheme(theme);
    for (const session of this.sessions) session.setTheme(theme);
  }

  async reset(): Promise<void> {
    const response = await fetch("reset", { method: "POST" });
    if (!response.ok) throw new Error(await response.text());

    await Promise.all(this.sessions.map((session) => session.clear()));
  }

  #update({ apps, canReset }: WorkbenchStatus): void {
    this.canReset = canReset;
    this.sessions = apps.map(({ app, sandboxOrigin }) => {
      const existing = this.sessions.find((session) => session.app.name === app.name);
      const session = existing ?? new Session(app.name, sandboxOrigin, this.theme);

      session.update(app);
      return session;
    });
  }
}
