import { MAX_COST_CODE_LENGTH, MAX_REASON_LENGTH } from "../../domain/limits.ts";
import type { InboxList } from "../../domain/status.ts";
import type { InvoiceAction, SelectedInvoice } from "../../presenters/view-data.ts";

/** An action whose input is at most one line of text. An edit has its own form. */
export type SimpleAction = Exclude<InvoiceAction, "edit">;

export interface Prompt {
  title: string;
  label: string;
  hint: string;
  maxLength: number;
  initialValue: string;
  required: boolean;
}

export const ACTION_LABELS: Record<SimpleAction, string> = {
  approve: "Approve",
  reject: "Reject",
  hold: "Put on hold",
  lift_hold: "Lift hold",
  code: "Set cost code",
  void: "Void",
  resubmit: "Resubmit",
  apply_proposal: "Apply",
  discard_proposal: "Discard",
  trust: "Confirm account",
  distrust_account: "Stop trusting account",
};

/** The actions on a selection in each list: the primary button, the secondary button and the menu items. */
export const BULK_ACTIONS: Record<
  InboxList,
  { primary: SimpleAction; secondary?: SimpleAction; menu: SimpleAction[] }
> = {
  mine: { primary: "approve", secondary: "reject", menu: ["code", "hold", "void"] },
  pending: { primary: "approve", secondary: "reject", menu: ["code", "hold", "resubmit", "void"] },
  approved: { primary: "code", menu: ["hold", "void"] },
  rejected: { primary: "resubmit", menu: ["void"] },
  void: { primary: "resubmit", menu: [] },
  held: { primary: "lift_hold", menu: ["void"] },
  proposed: { primary: "apply_proposal", secondary: "discard_proposal", menu: [] },
};

const REASON_HINT = "The reason stays in the history. You confirm in the next step.";

/** The text prompt that precedes `action` on `invoices`, or null if it needs no input. */
export function getPrompt(
  action: SimpleAction,
  invoices: SelectedInvoice[],
  initialValue: string,
): Prompt | null {
  const blockedCount = invoices.filter((invoice) => invoice.blocked).length;
  const subject = invoices.length === 1 ? "this invoice" : `these ${invoices.length} invoices`;
  const reasonPrompt = {
    label: "Reason",
    hint: REASON_HINT,
    maxLength: MAX_REASON_LENGTH,
    initialValue,
    required: true,
  };

  switch (action) {
    case "approve": {
      const title = `Why approve ${blockedCount === 1 ? "a blocked invoice" : `${blockedCount} blocked invoices`}?`;
      return blockedCount > 0
        ? { ...reasonPrompt, title, hint: `Say how you checked the findings. ${REASON_HINT}` }
        : null;
    }
    case "reject":
      return { ...reasonPrompt, title: `Why are you rejecting ${subject}?` };
    case "void":
      return { ...reasonPrompt, title: `Why are you voiding ${subject}?` };
    case "hold":
      return {
        ...reasonPrompt,
        title: `Why hold ${subject}?`,
        hint: "Nothing on hold is approved, paid or exported.",
      };
    case "code":
      return {
        title: `Code ${subject}`,
        label: "Cost code",
        hint: "The ledger account. Approvals are kept. Leave it empty to clear it.",
        maxLength: MAX_COST_CODE_LENGTH,
        initialValue,
        required: false,
      };
    default:
      return null;
  }
}
