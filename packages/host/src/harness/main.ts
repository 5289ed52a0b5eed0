// The harness page. `openHost` drives it from Node through `window.openHarness`.
import { Chat } from "../browser/chat.ts";
import { Connection } from "../browser/connection.ts";
import type { Listeners } from "../browser/events.ts";
import { Harness, type RecordedEvents } from "./harness.ts";

window.openHarness = async (url, quirks, token) => {
  const events: RecordedEvents = {
    rpc: [],
    toolCall: [],
    message: [],
    modelContext: [],
    log: [],
    link: [],
    download: [],
    violation: [],
    error: [],
  };

  const listeners: Listeners = {
    rpc: (entry) => events.rpc.push(entry),
    toolCall: (call) => events.toolCall.push(call),
    message: (text) => events.message.push(text),
    modelContext: (text) => events.modelContext.push(text),
    log: (entry) => events.log.push(entry),
    link: (link) => events.link.push(link),
    download: (file) => events.download.push(file),
    violation: (violation) => events.violation.push(violation),
    error: (text) => events.error.push(text),
  };

  const [connection, sandboxOrigin] = await Promise.all([
    Connection.open(url, listeners.rpc, { token }),
    fetch("sandbox-origin").then((response) => response.text()),
  ]);
  return new Harness(new Chat({ connection, sandboxOrigin, quirks, listeners, context: {} }), events);
};
