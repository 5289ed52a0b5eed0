import { quoted, type Db } from "@oriel/core";
import { getRunStoppingFindings } from "../approval/status-rules.ts";
import { isTrusted } from "../store/accounts.ts";
import { listTransferStates, type TransferState } from "../store/runs.ts";
import type { Run } from "../store/schema.ts";

/** Reasons not to make a transfer that arose after its run was released. */
export function getTransferStopReasons(db: Db, state: TransferState): string[] {
  const { number, payee, account } = state.transfer;
  const reasons = getRunStoppingFindings(state).map(
    ({ message }) =>
      `Since the release, ${quoted(number, 40)} to ${quoted(payee, 60)} has been contradicted. ${message}`,
  );

  return isTrusted(db, state, account)
    ? reasons
    : [`The account of ${quoted(payee, 60)} is no longer trusted.`, ...reasons];
}

/** Why the file of a released `run` must not be sent to the bank, or null. */
export function getRunStopReason(db: Db, run: Run): string | null {
  const [reason] =
    run.status === "released"
      ? listTransferStates(db, run).flatMap((state) => getTransferStopReasons(db, state))
      : [];
  if (!reason) return null;

  const bankHint = run.downloadedAt ? " If the bank has its file, stop the payment there too." : "";
  return `${reason} Cancel this run, and release another without that payment.${bankHint}`;
}
