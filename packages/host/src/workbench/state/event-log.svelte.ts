import type { CspViolation, Download, Listeners, LogEntry, RpcEntry } from "../../browser/events.ts";

const MAX_ENTRY_COUNT = 500;
const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });

export interface Entry<Value> {
  value: Value;
  time: string;
}

/** The latest events of one kind, oldest first. */
export class EventList<Value> {
  entries = $state.raw<Entry<Value>[]>([]);

  add = (value: Value): void => {
    this.entries = [...this.entries.slice(1 - MAX_ENTRY_COUNT), { value, time: TIME_FORMAT.format() }];
  };

  remove(entry: Entry<Value>): void {
    this.entries = this.entries.filter((other) => other !== entry);
  }
}

/** The host events of one app. */
export class EventLog {
  readonly messages = new EventList<string>();
  readonly context = new EventList<string>();
  readonly rpc = new EventList<RpcEntry>();
  readonly violations = new EventList<CspViolation>();
  readonly logs = new EventList<LogEntry>();
  /** Links and downloads that await the user's confirmation. */
  readonly linksAndDownloads = new EventList<string | Download>();

  readonly listeners: Listeners = {
    message: this.messages.add,
    modelContext: this.context.add,
    rpc: this.rpc.add,
    violation: this.violations.add,
    log: this.logs.add,
    error: (data) => this.logs.add({ level: "error", data }),
    link: this.linksAndDownloads.add,
    download: this.linksAndDownloads.add,
    // `rpc` already has these calls, with their tickets redacted.
    toolCall: () => {},
  };

  clear(): void {
    for (const list of [
      this.messages,
      this.context,
      this.rpc,
      this.violations,
      this.logs,
      this.linksAndDownloads,
    ]) {
      list.entries = [];
    }
  }
}
