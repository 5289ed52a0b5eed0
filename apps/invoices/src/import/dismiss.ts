import { OrielError, quoted, type GateContext, type Summary } from "@oriel/core";
import { requireWaitingFile, updateWaitingFile } from "../store/waiting-files.ts";

export function getDismissalSummary(context: GateContext, fileId: string): Summary {
  const { name, state } = requireWaitingFile(context, fileId);
  if (state !== "waiting")
    throw new OrielError("conflict", `${quoted(name)} has been ${state} in the meantime.`);

  return {
    title: "Dismiss this file?",
    items: [{ title: name, details: ["Nothing will be paid for it. Adding the file again brings it back."] }],
    confirm: "Dismiss file",
  };
}

export function dismissFile(context: GateContext, fileId: string): { report: string } {
  const { id, name } = updateWaitingFile(context.db, requireWaitingFile(context, fileId), {
    state: "dismissed",
  });
  const change = { before: { state: "waiting" }, after: { state: "dismissed" } };
  context.audit({ action: "file_dismissed", subject: id, detail: { actor: "person", name, ...change } });

  return { report: `The person dismissed the file ${quoted(name)} (${id}); do not transcribe it.` };
}
