import type { JSHandle, Page } from "playwright-core";
import { isViewRequest } from "../driver/view-request.ts";
import type { Harness } from "../harness/harness.ts";
import type { TestHost } from "./test-host.ts";

export function recordPageEvents(page: Page): Pick<TestHost, "errors" | "requests"> {
  const errors: string[] = [];
  const requests: string[] = [];

  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => isViewRequest(request) && requests.push(request.url()));

  return { errors: () => Promise.resolve([...errors]), requests: () => Promise.resolve([...requests]) };
}

type EventGetterName = "modelContext" | "messages" | "toolCalls" | "downloads" | "links" | "logs" | "rpcLog";

export function createEventGetters(
  harness: JSHandle<Harness>,
): Pick<TestHost, EventGetterName | "cspViolations"> {
  return {
    modelContext: () => harness.evaluate(({ events }) => events.modelContext),
    messages: () => harness.evaluate(({ events }) => events.message),
    toolCalls: () => harness.evaluate(({ events }) => events.toolCall),
    downloads: () => harness.evaluate(({ events }) => events.download),
    links: () => harness.evaluate(({ events }) => events.link),
    logs: () => harness.evaluate(({ events }) => events.log),
    rpcLog: () => harness.evaluate(({ events }) => events.rpc),
    cspViolations: () => harness.evaluate(({ events }) => events.violation),
  };
}
