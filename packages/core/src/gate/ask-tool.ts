import { acceptedContent, inputRequired, type InputRequiredResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Gated } from "../app/gated-action.ts";
import type { InputSchema } from "../app/parse-input.ts";
import type { ToolReply, Tool } from "../app/tool.ts";
import { OrielError } from "../lib/errors.ts";
import { assertResultSize, LIMITS } from "../lib/limits.ts";
import { hasPasskey } from "../store/passkeys.ts";
import { toSingleLine } from "../lib/quoted.ts";
import { requireSync } from "../lib/require-sync.ts";
import { assertSync } from "../store/db.ts";
import type { EffectReport, Money, PendingPageConfirmation, Summary } from "../lib/wire.ts";
import { formatCommitted } from "./effect.ts";
import { needsPasskey, redeemTicket, computeSummary, createTicket } from "./gate.ts";
import type { GateRequest } from "./gate-request.ts";
import { REPLY_MARGIN, type GatedTool } from "./gated-tool.ts";
import { formatPageLink, createConfirmationPage, findPageResult, WAITING_TEXT } from "./page-channel.ts";
import type { TicketResult } from "./tickets.ts";

const CONFIRM_FIELD = "confirm";
const TOO_LARGE_HINT = "Nothing was changed. Ask about fewer items at a time.";

const ConfirmationId = z
  .string()
  .optional()
  .describe("From an earlier answer with a link: asks whether the person has confirmed there");

type AskResult<Outcome> =
  | ({ state: "done"; outcome: Outcome } & EffectReport)
  | { state: "declined" | "waiting" }
  | PendingPageConfirmation;

interface AskSpec<Outcome> {
  title?: string;
  description: string;
  /** A narrower form of the action's arguments, such as one that allows fewer items. */
  input?: InputSchema;
  /** The text for a success. It is synchronous, because its length is checked inside the commit's transaction. */
  text: (outcome: Outcome) => string;
}

/**
 * Defines a model tool that confirms the `gated` action through elicitation, for hosts without views. `spec.text` formats
 * the outcome. If the client cannot elicit, or the action needs a passkey, the tool returns a link to the confirmation page.
 *
 * @example request_publish: askTool(publish, { description: "Ask to publish.", text: () => "Published." })
 */
export function askTool<Input, Outcome>(
  gated: GatedTool<Input, Outcome>,
  spec: AskSpec<Outcome>,
): Tool<Input & { confirmationId?: string }, AskResult<Outcome>, "model">;
export function askTool(tool: GatedTool, { text, ...options }: AskSpec<unknown>): Tool {
  assertSync(text, "The text of an askTool");

  const gated: Gated = {
    action: tool.gated.action,
    input: options.input ?? tool.gated.input,
    assertSendable(outcome, extraLength = 0) {
      const { length } = requireSync(text(outcome), "The text of an askTool");
      const size = length + JSON.stringify(outcome).length + extraLength + REPLY_MARGIN;
      assertResultSize(size, LIMITS.modelResult, TOO_LARGE_HINT);
    },
  };

  function toReply({ declined, outcome, ...effect }: TicketResult): ToolReply {
    return declined
      ? { data: { state: "declined" }, text: "The person did not confirm. Nothing was changed." }
      : { data: { state: "done", outcome, ...effect }, text: formatCommitted(effect, () => text(outcome)) };
  }

  return {
    ...options,
    kind: "model",
    gated,
    input: gated.input.safeExtend({ confirmationId: ConfirmationId }),
    destructive: tool.destructive,

    async handle({ confirmationId, ...input }, call) {
      const request: GateRequest = { ...gated, input, call, channel: "prompt" };

      // Some models send "" for an argument that they mean to omit.
      if (typeof confirmationId === "string" && confirmationId !== "") {
        const result = findPageResult(request, confirmationId) ?? throwUnknownConfirmation();

        return result === "waiting" ? { data: { state: "waiting" }, text: WAITING_TEXT } : toReply(result);
      }

      if (needsPasskey(request)) return replyWithPage(request);
      if (!call.client.prompts) return replyWithoutElicitation(request);

      // An input response without the request state was never elicited, so it is ignored.
      if (call.retry.state === undefined) return elicitConfirmation(request);

      const confirmed = acceptedContent(call.retry.responses, CONFIRM_FIELD)?.[CONFIRM_FIELD] === true;

      return toReply(await redeemTicket(request, call.retry.state, confirmed));
    },
  };
}

function elicitConfirmation(request: GateRequest): InputRequiredResult {
  const summary = computeSummary(request);
  const message = formatSummary(summary);
  assertResultSize(message.length, LIMITS.modelResult, TOO_LARGE_HINT);

  const confirmField = { type: "boolean", title: toSingleLine(summary.confirm), default: false } as const;
  const requestedSchema = {
    type: "object" as const,
    properties: { [CONFIRM_FIELD]: confirmField },
    required: [CONFIRM_FIELD],
  };

  return inputRequired({
    inputRequests: { [CONFIRM_FIELD]: inputRequired.elicit({ message, requestedSchema }) },
    requestState: createTicket(request, summary),
  });
}

/** Each value stays on one line, so that untrusted text cannot forge another line of the summary. */
function formatSummary({ title, facts = [], items = [] }: Summary): string {
  const formatValue = (value: string | Money): string =>
    toSingleLine(typeof value === "string" ? value : `${value.amount} ${value.currency}`);

  return [
    formatValue(title),
    ...facts.map(({ label, value }) => `${formatValue(label)}: ${formatValue(value)}`),
    ...items.flatMap(({ title, amount, details = [], warnings = [] }, index) => [
      "",
      `${index + 1}. ${formatValue(title)}${amount ? `: ${formatValue(amount)}` : ""}`,
      ...details.map((detail) => `   ${formatValue(detail)}`),
      ...warnings.map((warning) => `   Check: ${formatValue(warning)}`),
    ]),
  ].join("\n");
}

async function replyWithPage(request: GateRequest): Promise<ToolReply> {
  const { offer } = await createConfirmationPage(request);

  return { data: offer, text: formatPageLink(offer, "confirmationId") };
}

function replyWithoutElicitation(request: GateRequest): Promise<ToolReply> {
  const { client, context, site } = request.call;
  if (!client.views || hasPasskey(context.db, context.user, site)) return replyWithPage(request);

  throw new OrielError(
    "unavailable",
    "Nothing was changed. This connection cannot prompt the person. " +
      "The view is open: show it, and ask the person to confirm there.",
  );
}

function throwUnknownConfirmation(): never {
  throw new OrielError(
    "not_found",
    "No page was made with this confirmationId for these arguments. Repeat the earlier call exactly, " +
      "or leave the id out to ask anew.",
  );
}
