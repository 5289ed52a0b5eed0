import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COMMANDS } from "../test/commands.ts";
import { startApp, startAppWithPolicy } from "../test/harness.ts";
import { createOracle, POLICY } from "../test/oracle.ts";

const SEQUENCE_COUNT = 8;

/** Each sequence is a permutation of this pool: every command twice, and those that lead to a payment more often. */
const COMMAND_POOL = [
  ...Object.keys(COMMANDS).flatMap((command) => [command, command]),
  ...["fastTrack", "fastTrack", "fastTrack", "fastTrack", "release", "release", "downloadAndCancel"],
];

const numberArbitrary = fc.noBias(fc.nat(419));

const stepArbitrary = fc.record({
  userIndex: numberArbitrary,
  /** The number of steps between requesting a summary and confirming it. */
  delay: fc.noBias(fc.constantFrom(0, 0, 0, 0, 0, 1, 2, 4)),
  a: numberArbitrary,
  b: numberArbitrary,
  c: numberArbitrary,
});

const SETUP_COMMANDS = ["import", "import", "import"];
const SEQUENCE_LENGTH = SETUP_COMMANDS.length + COMMAND_POOL.length;

const sequenceArbitrary = fc
  .tuple(
    fc.shuffledSubarray(COMMAND_POOL, { minLength: COMMAND_POOL.length }),
    fc.array(stepArbitrary, { minLength: SEQUENCE_LENGTH, maxLength: SEQUENCE_LENGTH }),
  )
  .map(([commands, steps]) =>
    [...SETUP_COMMANDS, ...commands].map((command, index) => ({ command, ...steps[index] })),
  );

async function runSequence(steps, people, oracle, suppliers, reachedStates) {
  let pendingConfirmations = [];

  function createActor(person, dueStep?) {
    async function callGated(tool, args, onAccepted) {
      const command = args.action ?? args.status ?? args.decisions?.[0].verdict ?? tool;
      const { ticket } = await person.app.call(tool, args);
      if (!ticket) return void reachedStates.add(`${command} refused`);

      async function confirm() {
        const { failed, data } = await person.app.call(tool, { ...args, ticket });
        reachedStates.add(failed ? "stale summary" : command);

        if (!failed) onAccepted(data.outcome);
        // A view resends its ticket when a reply is lost.
        if (!failed && tool === "release_run") await person.app.call(tool, { ...args, ticket });
      }

      if (dueStep === undefined) await confirm();
      else pendingConfirmations.push({ dueStep, confirm });
    }

    return { ...person, callGated };
  }

  for (const [stepIndex, { command, userIndex, delay, ...numbers }] of steps.entries()) {
    // The first user imports most invoices: authors cannot approve, so otherwise few routes could complete.
    const person = people[command === "import" && userIndex % 3 > 0 ? 0 : userIndex % people.length];
    const actor = createActor(person, delay > 0 ? stepIndex + delay : undefined);
    const team = people.map((other) => createActor(other));

    await COMMANDS[command]({ ...actor, ...numbers, team, oracle, suppliers });

    for (const { confirm } of pendingConfirmations.filter(({ dueStep }) => dueStep === stepIndex))
      await confirm();
    pendingConfirmations = pendingConfirmations.filter(({ dueStep }) => dueStep > stepIndex);

    oracle.assertInvariants();
  }

  const releasedInvoices = oracle.runs.flatMap(({ members }) => members);
  if (oracle.runs.some(({ isRepeat }) => isRepeat)) reachedStates.add("released again after a download");
  if (releasedInvoices.some(({ gross }) => gross >= 1000)) reachedStates.add("released a large one");
}

test.each([
  { rules: "no policy", policy: null, seed: 1 },
  { rules: "a policy", policy: POLICY, seed: 2 },
])(
  "with $rules, nothing is approved without its route, paid twice, or paid to an untrusted account",
  async ({ policy, seed }) => {
    const app = await (policy ? startAppWithPolicy(policy) : startApp());
    const others = await Promise.all(
      ["ana", "ben", "cleo"].map(async (user) => ({ user, app: await app.startAs(user) })),
    );
    const people = [{ user: "tester", app }, ...others];

    const reachedStates = new Set();
    let sequenceIndex = 0;

    // Each sequence uses its own suppliers, so all sequences can share one store.
    const property = fc.property(fc.noBias(sequenceArbitrary), (steps) => {
      const suppliers = [`Alpha ${++sequenceIndex}`, `Beta ${sequenceIndex}`];
      return runSequence(steps, people, createOracle(app, policy !== null), suppliers, reachedStates);
    });

    await fc.assert(property, { seed, numRuns: SEQUENCE_COUNT, endOnFailure: true });

    // The invariants hold trivially unless the sequences reach these states.
    const expectedStates = [
      ...["approve", "reject", "edit_invoice", "apply_proposal", "lift_hold", "void", "resubmit"],
      ...["trust_accounts", "distrust_account", "release_run", "paid", "cancelled"],
      ...["approve refused", "release_run refused", "edit_invoice refused", "stale summary"],
      ...["released again after a download", "released a large one"],
    ];
    expect(expectedStates.filter((state) => !reachedStates.has(state))).toEqual([]);
  },
  180_000,
);
