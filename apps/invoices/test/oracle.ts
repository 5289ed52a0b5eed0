// A reference model of what the users in a test have confirmed, with the invariants that the store must satisfy.
import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { getElementTexts } from "./orders.ts";

export const POLICY = {
  steps: [
    { name: "Review", approvers: ["tester", "ana", "ben"] },
    { name: "Sign-off", approvers: ["ben", "cleo"], needs: "all", from: { EUR: "1000" } },
  ],
};

export function createOracle(app, hasPolicy) {
  const invoices = [];
  const runs = [];
  const trusted = new Set();

  const getAccountKey = ({ supplier, account }) => `${supplier} ${account}`;
  const getLiveRuns = () => runs.filter(({ status }) => status !== "cancelled");
  const isStopped = ({ status, members }) =>
    status === "released" && members.some((invoice) => !trusted.has(getAccountKey(invoice)));

  /** Returns each model invoice with its stored row. */
  function getRows() {
    const ids = invoices.map(({ id }) => `'${id}'`);
    const storedRows = app.query(`select id, revision, status, payment from invoices where id in (${ids})`);

    return invoices.map((invoice) => ({ invoice, ...storedRows.find(({ id }) => id === invoice.id) }));
  }

  /** An independent implementation of `POLICY`. */
  function hasPassedRoute({ approvals, authors, gross, payable }) {
    if (!hasPolicy) return approvals.length > 0;

    const users = approvals.map(({ user }) => user).filter((user) => !authors.includes(user));
    if (Math.max(gross, payable) < 1000) return users.some((user) => user !== "cleo");

    const reviewIndex = users.findIndex((user) => user === "tester" || user === "ana");
    return reviewIndex >= 0 && ["ben", "cleo"].every((user) => users.includes(user, reviewIndex));
  }

  const hasReason = ({ approvals }) => approvals.some(({ reason }) => reason);

  return {
    invoices,
    runs,
    getRows,
    trust: (invoice) => trusted.add(getAccountKey(invoice)),
    distrust: (invoice) => trusted.delete(getAccountKey(invoice)),

    /** Checks the file of a new run. Reads it from the store, so that it does not count as downloaded. */
    recordRelease(id, members) {
      const [{ content }] = app.query(`select content from issued_files where id = '${id}'`);
      const invoicesInRuns = getLiveRuns().flatMap((run) => run.members);

      expect(getElementTexts(content, "EndToEndId")).toEqual(members.map(({ id }) => id.replace("_", "-")));
      expect(getElementTexts(content, "IBAN").slice(1)).toEqual(members.map(({ account }) => account));
      expect(getElementTexts(content, "InstdAmt")).toEqual(members.map(({ payable }) => payable.toFixed(2)));

      for (const invoice of members) {
        const copies = [...invoicesInRuns, ...members].filter(
          (other) => other.supplier === invoice.supplier && other.number === invoice.number,
        );

        expect(hasPassedRoute(invoice), "paid without its route").toBe(true);
        expect(trusted.has(getAccountKey(invoice)), "paid to an untrusted account").toBe(true);
        expect(invoicesInRuns.includes(invoice), "in two live runs").toBe(false);
        expect(invoice.maybePaid && !hasReason(invoice), "paid again with no reason").toBe(false);
        expect(copies.filter((copy) => !hasReason(copy)).length, "copies paid with no reason").toBeLessThan(
          2,
        );
        expect(invoice.held, "paid while on hold").toBe(false);
      }

      const isRepeat = members.some(({ maybePaid }) => maybePaid);
      runs.push({ id, members, content, isRepeat, status: "released", downloaded: false, copies: [] });
    },

    recordDownload(run, copy) {
      expect(run.status, "a cancelled run's file was given out").not.toBe("cancelled");
      expect(readFileSync(copy, "utf8")).toBe(run.content);

      expect(isStopped(run), "a file went to an untrusted account").toBe(false);

      run.downloaded = true;
      run.copies.push(copy);
    },

    recordClose(run, status) {
      expect(run.status, "a run was closed twice").toBe("released");
      run.status = status;

      if (status !== "cancelled" || !run.downloaded) return;
      for (const invoice of run.members) Object.assign(invoice, { maybePaid: true, approvals: [] });
    },

    assertInvariants() {
      for (const { copies } of runs.filter((run) => run.status === "cancelled" || isStopped(run))) {
        expect(copies.filter(existsSync), "a copy outlived its run").toEqual([]);
      }

      for (const { invoice, status, payment } of getRows()) {
        const run = getLiveRuns().find(({ members }) => members.includes(invoice));

        if (status === "approved") expect(hasPassedRoute(invoice), "approved without its route").toBe(true);
        if (run) expect(status, "changed while in a run").toBe("approved");
        expect(payment).toBe(run ? { released: "in_run", paid: "paid" }[run.status] : null);
      }
    },
  };
}
