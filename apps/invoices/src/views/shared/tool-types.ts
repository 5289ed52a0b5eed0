import type { Calls, ResultOf } from "@oriel/view";
import type app from "../../app.ts";

export type Call = Calls<typeof app>;
export type Overview = ResultOf<typeof app, "invoice_rows">["overview"];

/** An import's `result`, and its `report` for the model. */
export type ImportOutcome = ResultOf<typeof app, "add_invoices">;

export type ImportRequest = NonNullable<Parameters<Call["add_invoices"]>[0]>;
export type WaitingFile = ImportOutcome["result"]["waiting"][number];
