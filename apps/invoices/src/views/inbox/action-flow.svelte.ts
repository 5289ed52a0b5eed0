import { CallError, messageOf, type Proposal } from "@oriel/view";
import type { Changes } from "../../domain/changes.ts";
import type { InvoiceAction, SelectedInvoice } from "../../presenters/view-data.ts";
import { restoreFocus } from "../shared/keyboard.ts";
import type { Call } from "../shared/tool-types.ts";
import { getPrompt, type Prompt, type SimpleAction } from "./actions.ts";

interface Outcome {
  /** The success message for the person. */
  done?: string;
  /** The report for the model. */
  report: string;
}

export interface ActionResult extends Outcome {
  action: InvoiceAction;
  invoices: SelectedInvoice[];
}

interface Listeners {
  onfinish: (result: ActionResult) => void;
  oncancel: () => void;
  /** Called when the server rejects the action because of an invoice's current state. */
  onconflict: () => void;
}

export interface PromptStep {
  name: "prompt";
  prompt: Prompt;
  error?: string;
}

type Step = PromptStep | { name: "confirm"; proposal: Promise<Proposal<Outcome>> };

/** Runs one invoice action at a time: its text prompt, if any, and then its confirmation, if it is gated. */
export class ActionFlow {
  step = $state.raw<Step>();
  /** The number of edits saved so far. */
  editCount = $state(0);

  readonly #call: Call;
  readonly #listeners: Listeners;
  #action: InvoiceAction = "approve";
  #invoices: SelectedInvoice[] = [];
  #opener: Element | null = null;
  #isSending = false;

  constructor(call: Call, listeners: Listeners) {
    this.#call = call;
    this.#listeners = listeners;
  }

  start(action: SimpleAction, invoices: SelectedInvoice[], initialValue = ""): void {
    const prompt = getPrompt(action, invoices, initialValue);
    this.#begin(action, invoices);

    if (prompt) this.step = { name: "prompt", prompt };
    else void this.submit("");
  }

  edit(invoice: SelectedInvoice, changes: Changes, reason: string): void {
    const { id, revision } = invoice;

    this.#begin("edit", [invoice]);
    this.#confirm(this.#call.edit_invoice({ id, revision, changes, reason }));
  }

  /** Continues the current action with the prompt's `text`. */
  async submit(text: string): Promise<void> {
    const [action, invoices, call] = [this.#action, this.#invoices, this.#call];
    const ids = invoices.map(({ id }) => id);

    if (action === "hold") return this.#sendUngated(() => call.place_hold({ ids, reason: text }));
    if (action === "code")
      return this.#sendUngated(() => call.set_cost_code({ ids, costCode: text.trim() || null }));
    if (action === "trust") return this.#confirm(call.trust_accounts({ ids }));

    if (action === "approve" || action === "reject") {
      const decisions = invoices.map(({ id, revision, blocked }) => ({
        id,
        revision,
        verdict: action,
        reason: action === "reject" || blocked ? text : undefined,
      }));

      this.#confirm(call.decide_invoices({ decisions }));
    } else if (action !== "edit") {
      const revisions = invoices.map(({ id, revision }) => ({ id, revision }));
      this.#confirm(call.change_invoices({ action, invoices: revisions, reason: text }));
    }
  }

  cancel(): void {
    this.step = undefined;
    this.#listeners.oncancel();
    void restoreFocus(this.#opener);
  }

  finish({ done, report }: Outcome): void {
    if (this.#action === "edit") this.editCount++;

    this.step = undefined;
    this.#listeners.onfinish({ action: this.#action, invoices: this.#invoices, done, report });
  }

  #begin(action: InvoiceAction, invoices: SelectedInvoice[]): void {
    this.#action = action;
    this.#invoices = invoices;
    this.#opener = document.activeElement;
  }

  async #sendUngated(request: () => Promise<Outcome>): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;

    try {
      this.finish(await request());
    } catch (error) {
      if (this.step?.name === "prompt") this.step = { ...this.step, error: messageOf(error) };
    } finally {
      this.#isSending = false;
    }
  }

  #confirm(pendingProposal: Promise<Proposal<Outcome>>): void {
    const handleError = (error: unknown): never => {
      if (error instanceof CallError && error.code === "conflict") this.#listeners.onconflict();
      throw error;
    };

    const proposal = pendingProposal.then(
      (ready): Proposal<Outcome> => ({
        ...ready,
        commit: (signal) => ready.commit(signal).catch(handleError),
      }),
      handleError,
    );
    this.step = { name: "confirm", proposal };
  }
}
