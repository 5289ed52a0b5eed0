// The commands of the model-based test, valid or not. Each updates the oracle only if the server accepts it.
import { createIban, createUbl } from "./documents.ts";
import { PAYER } from "./orders.ts";
import { getDateInDays } from "./payables.ts";

const pickAt = (items, n) => items[n % items.length];

/** Picks an applicable item four times in five, so that sequences make progress, and otherwise any item. */
function pickBiased(items, isApplicable, { a, b }) {
  const applicable = items.filter(isApplicable);
  return pickAt(b % 5 > 0 && applicable.length > 0 ? applicable : items, a);
}

function pickInvoice(step, isApplicable) {
  const rows = step.oracle.getRows();
  const { invoice, id, revision } =
    rows.find((row) => row.invoice === step.forcedInvoice) ?? pickBiased(rows, isApplicable, step);

  return { invoice, target: { id, revision } };
}

const pickRun = (step) => pickBiased(step.oracle.runs, ({ status }) => status === "released", step);

const isOpen = ({ status, payment }) => status !== "void" && payment === null;
const isPending = ({ status }) => status === "pending";
const isUnpaid = ({ status, payment }) => status === "approved" && payment === null;

function pickEdit(n) {
  return pickAt(
    [
      { changes: { iban: createIban(2) }, modelChanges: { account: createIban(2) } },
      { changes: { iban: createIban(1) }, modelChanges: { account: createIban(1) } },
      { changes: { payable: "5000.00" }, modelChanges: { payable: 5000 } },
      { changes: { number: "N-0" }, modelChanges: { number: "N-0" } },
    ],
    n,
  );
}

function recordEdit(invoice, modelChanges, user) {
  Object.assign(invoice, modelChanges, { approvals: [], authors: [...invoice.authors, user] });
}

function recordRejection(invoice) {
  Object.assign(invoice, { approvals: [], held: false });
}

function createChangeCommand(action, isApplicable, effect) {
  return (step) => {
    const { invoice, target } = pickInvoice(step, isApplicable);
    const args = { action, invoices: [target], reason: "Checked" };

    return step.callGated("change_invoices", args, () => effect(invoice, step));
  };
}

function createCloseCommand(status) {
  return (step) => {
    const { oracle, callGated } = step;
    const run = pickRun(step);

    return run && callGated("close_run", { runId: run.id, status }, () => oracle.recordClose(run, status));
  };
}

export const COMMANDS = {
  async import({ oracle, app, user, suppliers, a, b, c }) {
    const gross = pickAt([100, 999, 1000, 2500], c);
    const input = {
      supplier: pickAt(suppliers, a),
      number: `N-${b % 4}`,
      account: createIban(a % 7 > 0 ? 1 : 2),
    };

    const { id } = await app.addInvoice(
      createUbl({
        ...input,
        taxId: null,
        accounts: [input.account],
        rate: "0",
        items: [[`Item ${oracle.invoices.length}`, "1", `${gross}.00`]],
      }),
    );

    const initialState = { approvals: [], held: false, maybePaid: false };
    oracle.invoices.push({ id, ...input, gross, payable: gross, authors: [user], ...initialState });
  },

  approve(step) {
    const { invoice, target } = pickInvoice(step, isPending);
    const reason = step.c % 2 > 0 ? undefined : "Checked by phone";
    const decisions = [{ ...target, verdict: "approve", reason }];

    return step.callGated("decide_invoices", { decisions }, () =>
      invoice.approvals.push({ user: step.user, reason }),
    );
  },

  /** Each user tries to approve, in route order or in reverse. */
  async approveByAll(step) {
    const forcedInvoice = pickInvoice(step, isPending).invoice;

    for (const other of step.b % 4 > 0 ? step.team : step.team.toReversed()) {
      await COMMANDS.approve({ ...step, ...other, forcedInvoice });
    }
  },

  /** Takes one invoice through approval, trust and release, preferring one that may already be paid. */
  async fastTrack(step) {
    const forcedInvoice = pickInvoice(step, (row) => isPending(row) && row.invoice.maybePaid).invoice;

    for (const command of ["approveByAll", "trust", "release"])
      await COMMANDS[command]({ ...step, forcedInvoice });
  },

  reject(step) {
    const { invoice, target } = pickInvoice(step, isPending);
    const decisions = [{ ...target, verdict: "reject", reason: "Wrong" }];

    return step.callGated("decide_invoices", { decisions }, () => recordRejection(invoice));
  },

  edit(step) {
    const { invoice, target } = pickInvoice(step, isOpen);
    const { changes, modelChanges } = pickEdit(step.c);

    return step.callGated("edit_invoice", { ...target, changes }, () =>
      recordEdit(invoice, modelChanges, step.user),
    );
  },

  async propose(step) {
    const { invoice, target } = pickInvoice(step, isOpen);
    const { changes, modelChanges } = pickEdit(step.c);

    const { failed } = await step.app.call("propose_edits", { edits: [{ ...target, changes }] });
    if (!failed) invoice.proposed = modelChanges;
  },

  async hold(step) {
    const { invoice } = pickInvoice(step, isOpen);

    const { failed } = await step.app.call("hold_invoices", {
      ids: [invoice.id],
      reason: "Goods are late",
    });
    if (!failed) invoice.held = true;
  },

  apply_proposal: createChangeCommand(
    "apply_proposal",
    ({ invoice }) => invoice.proposed,
    (invoice, { user }) => recordEdit(invoice, invoice.proposed, user),
  ),
  lift_hold: createChangeCommand(
    "lift_hold",
    ({ invoice }) => invoice.held,
    (invoice) => (invoice.held = false),
  ),
  void: createChangeCommand("void", isOpen, recordRejection),
  resubmit: createChangeCommand(
    "resubmit",
    ({ status }) => status !== "approved",
    (invoice) => (invoice.approvals = []),
  ),
  distrust: createChangeCommand(
    "distrust_account",
    ({ status }) => status === "approved",
    (invoice, { oracle }) => oracle.distrust(invoice),
  ),

  trust(step) {
    const { invoice } = pickInvoice(step, isUnpaid);
    return step.callGated("trust_accounts", { ids: [invoice.id] }, () => step.oracle.trust(invoice));
  },

  release(step) {
    const picks = [step, ...(step.c % 3 > 0 ? [] : [{ ...step, a: step.a + 1 }])];
    const members = [...new Set(picks.map((pick) => pickInvoice(pick, isUnpaid).invoice))];
    const args = { ids: members.map(({ id }) => id), payer: PAYER, executionDate: getDateInDays(1) };

    return step.callGated("release_run", args, ({ run }) => step.oracle.recordRelease(run.id, members));
  },

  async download(step) {
    const { oracle, app } = step;
    const run = pickRun(step);
    const saved = run && (await app.call("save_file", { id: run.id }));

    if (saved && !saved.failed) oracle.recordDownload(run, saved.data.path);
  },

  settle: createCloseCommand("paid"),
  cancel: createCloseCommand("cancelled"),

  /** Cancels a run after its file was downloaded. */
  async downloadAndCancel(step) {
    await COMMANDS.download(step);
    await COMMANDS.cancel(step);
  },
};
