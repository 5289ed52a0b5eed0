import * as z from "zod";
import type { Action, GateContext, Gated } from "../app/gated-action.ts";
import type { InputSchema } from "../app/parse-input.ts";
import type { ToolReply, Tool, ToolOptions } from "../app/tool.ts";
import { OrielError } from "../lib/errors.ts";
import { assertResultSize, LIMITS } from "../lib/limits.ts";
import { getEnrollmentHint, hasPasskey } from "../store/passkeys.ts";
import { assertSync, type Sync } from "../store/db.ts";
import type { GateReply, PageRequest } from "../lib/wire.ts";
import { formatCommitted } from "./effect.ts";
import { needsPasskey, redeemTicket, computeSummary, createTicket } from "./gate.ts";
import type { GateRequest } from "./gate-request.ts";
import { formatPageLink, createConfirmationPage, findPageResult, WAITING_TEXT } from "./page-channel.ts";
import type { TicketResult } from "./tickets.ts";

/** The characters of a result that are reserved for the text and the envelope around a summary or an outcome. */
export const REPLY_MARGIN = 2000;

const PAGE_REQUEST: PageRequest = "page";

/** The result of `gatedTool`. Pass it to `askTool` for hosts without views. */
export interface GatedTool<Input = unknown, Outcome = unknown> extends Tool<Input, Outcome, "gated"> {
  gated: Gated;
}

type GateToolReply = ToolReply & { data: GateReply<unknown> };

/**
 * Defines an action that needs a person's confirmation. The view shows the result of `spec.summary` with `Confirm`.
 * After the person confirms, `spec.commit` runs exactly once, and then the optional `spec.after`.
 *
 * @example gatedTool({ input: Id, summary: ({ id }) => ({ title: `Delete ${id}?`, confirm: "Delete" }), commit })
 */
export function gatedTool<Input extends InputSchema, Outcome>(
  spec: Omit<ToolOptions, "readOnly"> &
    Omit<Action<z.output<Input>, Outcome>, "commit"> & {
      input: Input;
      commit: (input: z.output<Input>, context: GateContext) => Sync<Outcome>;
    },
): GatedTool<z.input<Input>, Outcome>;
export function gatedTool(spec: ToolOptions & { input: InputSchema } & Action): GatedTool {
  const { summary, commit, after, passkey, ...options } = spec;
  const gated: Gated = { action: { summary, commit, after, passkey }, input: spec.input, assertSendable };

  assertSync(summary, "The summary of a gated tool");
  assertSync(passkey, "The passkey of a gated tool");
  assertSync(commit, "The commit of a gated tool");

  const reservedName = ["ticket", "confirmationId"].find((name) => name in spec.input.shape);
  if (reservedName)
    throw new OrielError("invalid", `The gate uses the argument "${reservedName}" itself. Rename yours.`);

  return {
    ...options,
    kind: "gated",
    gated,
    input: spec.input.safeExtend({ ticket: z.string().optional().describe("Filled in by the view") }),

    async handle({ ticket, ...input }, call): Promise<GateToolReply> {
      const request: GateRequest = { ...gated, input, call, channel: "view" };

      if (typeof ticket === "string" && ticket !== PAGE_REQUEST) return replyWithOutcome(request, ticket);

      const { db, user } = call.context;
      if (!call.client.views && !hasPasskey(db, user, call.site)) throw createNoViewsError(request);

      return ticket || !call.client.views || needsPasskey(request)
        ? replyWithPage(request)
        : replyWithTicket(request);
    },
  };
}

function replyWithTicket(request: GateRequest): GateToolReply {
  const summary = computeSummary(request);
  assertSendable(summary);

  return {
    data: { state: "confirm", summary },
    text: "Nothing was changed yet. A person must confirm this in the view.",
    meta: { "oriel/ticket": createTicket(request, summary) },
  };
}

async function replyWithPage(request: GateRequest): Promise<GateToolReply> {
  const { offer, summary } = await createConfirmationPage(request);
  assertSendable(summary);

  return { data: { ...offer, summary }, text: formatPageLink(offer, "ticket") };
}

async function replyWithOutcome(request: GateRequest, ticket: string): Promise<GateToolReply> {
  const pageResult = findPageResult(request, ticket);
  if (pageResult === "waiting") return { data: { state: "waiting" }, text: WAITING_TEXT };
  if (!pageResult && !request.call.client.views) throw createNoViewsError(request);

  const { outcome, ...report }: TicketResult = pageResult ?? (await redeemTicket(request, ticket, true));

  return {
    data: { state: "done", outcome, ...report },
    text: formatCommitted(report, () => "Confirmed and done."),
  };
}

function createNoViewsError({ call }: GateRequest): OrielError {
  const hint = getEnrollmentHint(call.context.db, call.context.user, call.site);

  return new OrielError(
    "forbidden",
    "Nothing was changed. A person must confirm this in the app's view, and this client did not declare " +
      "that it shows views. Use a tool that asks the person, if the app has one, or a host with MCP Apps. " +
      `A passkey also confirms it, on a page. ${hint ?? "For the link, call again with no ticket."}`,
  );
}

function assertSendable(value: unknown, extraLength = 0): void {
  const size = JSON.stringify(value).length + extraLength + REPLY_MARGIN;
  assertResultSize(size, LIMITS.appResult, "Nothing was changed. Confirm fewer items at a time.");
}
