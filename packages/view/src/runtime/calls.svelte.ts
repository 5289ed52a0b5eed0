import type { GateReply, PageRequest, ResultMeta, ViewConfig } from "@oriel/core";
import { CallError, messageOf } from "../lib/errors.ts";
import { preloadFormatters } from "../lib/format.ts";
import type { CallOptions, Host, Proposal } from "../lib/types.ts";
import { type Bridge, sendToolRequest, type ToolResult } from "./bridge.ts";
import { createCommit } from "./commit.ts";

type Input = Record<string, unknown>;

export function getResultText(result: ToolResult): string {
  return result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

export function getResultMeta(result: ToolResult): ResultMeta {
  // Only @oriel/core writes these keys of `_meta`.
  return (result._meta ?? {}) as ResultMeta;
}

/** Calls the tool `name` on the view's server. `Data` is not validated: the caller derives it from the tool's type. */
export async function callTool<Data>(
  bridge: Bridge,
  name: string,
  input: Input,
  { signal, onProgress = () => {} }: CallOptions = {},
): Promise<{ data: Data; meta: ResultMeta }> {
  // A `$state` proxy cannot be posted to another window.
  const request = { name, arguments: $state.snapshot(input) };

  const result = await sendToolRequest(bridge, request, { signal, onprogress: onProgress }).catch(
    (error: unknown) => {
      throw signal?.aborted
        ? error
        : new CallError(`The server did not reply: ${messageOf(error)}`, "no_reply");
    },
  );

  if (result.isError) throw new CallError(getResultText(result), getResultMeta(result)["oriel/error"]);
  if (!result.structuredContent)
    throw new CallError("This host did not pass the server's data on to the view.");

  return { data: result.structuredContent as Data, meta: getResultMeta(result) };
}

/** Creates the `call` prop: a proxy whose every property is a function that calls the tool of that name. */
export function createCalls(bridge: Bridge, { gated, renamed }: ViewConfig, host: Host): object {
  let hasCalled = false;

  async function call(localName: string, input: Input = {}, options?: CallOptions): Promise<unknown> {
    // The view is idle until the response arrives, and will then need the formatters.
    if (!hasCalled) preloadFormatters(host);
    hasCalled = true;

    const name = renamed?.[localName] ?? localName;
    if (gated.includes(name)) return createProposal(bridge, name, $state.snapshot(input), options);

    return (await callTool(bridge, name, input, options)).data;
  }

  return new Proxy(
    {},
    { get: (_, name) => (typeof name === "string" && name !== "then" ? call.bind(null, name) : undefined) },
  );
}

/** Starts the gated tool `name`. The ticket stays in this closure, so it cannot reach view state, logs or the model's context. */
async function createProposal(
  bridge: Bridge,
  name: string,
  input: Input,
  options?: CallOptions,
): Promise<Proposal<unknown>> {
  const callWithTicket = (
    ticket?: string,
    callOptions = options,
  ): Promise<{ data: GateReply<unknown>; meta: ResultMeta }> =>
    callTool(bridge, name, { ...input, ticket }, callOptions);

  const firstReply = await callWithTicket();
  const ticket = firstReply.meta["oriel/ticket"];

  if (firstReply.data.state === "confirm" && ticket) {
    return {
      summary: firstReply.data.summary,
      commit: createCommit(async () => (await callWithTicket(ticket, {})).data),
    };
  }

  const hostDropsTickets = firstReply.data.state === "confirm";
  const { data } = hostDropsTickets ? await callWithTicket("page" satisfies PageRequest) : firstReply;

  if (data.state !== "page" || (hostDropsTickets && data.enrolment)) {
    throw new CallError(
      "Nothing was changed. This host does not pass confirmations on to views. Do this in another host, " +
        `or with a passkey. ${data.state === "page" ? data.enrolment : ""}`,
      "forbidden",
    );
  }

  const { summary, url, enrolment, confirmationId } = data;

  // With a `confirmationId` as the ticket, the server only reports whether the user has confirmed on the page.
  const commit = createCommit(async (signal) => (await callWithTicket(confirmationId, { signal })).data, {
    hostDropsMeta: hostDropsTickets,
  });

  return { summary, page: { url, enrolment }, commit };
}
