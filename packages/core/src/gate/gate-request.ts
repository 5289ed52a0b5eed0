import type { Gated } from "../app/gated-action.ts";
import type { ToolCall } from "../app/tool.ts";

/** A request to run an action with `input`, confirmed through `channel`. A ticket is valid for one such request only. */
export interface GateRequest extends Omit<Gated, "input"> {
  input: Record<string, unknown>;
  call: ToolCall;
  channel: "view" | "prompt" | "page";
}
