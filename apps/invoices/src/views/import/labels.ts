import { FIELD_LABELS } from "../../domain/editable-fields.ts";
import type { ListField } from "../../domain/list-fields.ts";

export const IMPORT_FIELD_LABELS = {
  ...FIELD_LABELS,
  paid: "Paid",
  status: "Payment status",
  note: "Note",
} satisfies Record<ListField, string>;

/** Rewrites the argument names in a server `message`, such as issueDate or `encoding`, as words. Quoted text is kept. */
export function toUserMessage(message: string): string {
  const text = message.replace(/"(?:[^"\\]|\\.)*"|`|(?<=\b[a-z]+)[A-Z]/g, (match) => {
    if (match.length > 1) return match;
    return match === "`" ? "" : ` ${match.toLowerCase()}`;
  });

  return text.charAt(0).toUpperCase() + text.slice(1);
}
