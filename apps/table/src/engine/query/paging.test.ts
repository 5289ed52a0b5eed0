import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApp } from "../../../test/app.ts";

/** Each word with what it is to a person who ignores case and accents. */
const WORDS = {
  Émile: "emile",
  emile: "emile",
  Zoë: "zoe",
  Straße: "strasse",
  "50%_'": "50%_'",
  apple: "apple",
  APRICOT: "apricot",
  Ωμέγα: "ωμεγα",
  _x: "_x",
};
const NAMES = ["word", 'a"; rowid', "day", "flag"];

const orEmpty = (arbitrary) => fc.option(arbitrary, { freq: 5 });
const word = fc.constantFrom(...Object.keys(WORDS));
const amount = fc.integer({ min: -8, max: 8 }).map((quarters) => quarters / 4);
const day = fc.integer({ min: 1, max: 9 }).map((date) => `2026-03-0${date}`);

const orRare = (arbitrary) => fc.option(arbitrary, { freq: 100 });

async function createRows(count, ...columns) {
  const rows = await fc.sample(fc.tuple(...columns), { seed: 1, numRuns: count, unbiased: true });

  return rows.map((row, index) => [...row, index + 1]);
}

const DATA = await createRows(90, orEmpty(word), orEmpty(amount), orEmpty(day), orEmpty(fc.boolean()));

/** Enough rows for the first pages to be found without the whole order, with one column that is nearly empty. */
const MANY = await createRows(
  12_000,
  orRare(word),
  orRare(fc.integer({ min: -9000, max: 9000 }).map((steps) => steps / 4096)),
  fc.oneof({ arbitrary: fc.constant(null), weight: 60 }, { arbitrary: day, weight: 1 }),
  orEmpty(fc.boolean()),
);

let app;
let datasetId;
let manyId;

beforeAll(async () => {
  app = await startApp();
  ({ datasetId } = await app.open({ rows: [[...NAMES, "rowid"], ...DATA] }));

  const lines = MANY.map((row) =>
    JSON.stringify(Object.fromEntries([...NAMES, "rowid"].map((name, at) => [name, row[at]]))),
  );
  manyId = (await app.open({ path: await app.write("many.jsonl", lines.join("\n")) })).datasetId;
});

afterAll(() => app.dispose());

const condition = fc.oneof(
  fc.record({
    column: fc.constant("word"),
    contains: fc.constantFrom("e", "ss", "%", "_", "'", "\\", "e\0"),
  }),
  fc.record({ column: fc.constant("word"), oneOf: fc.array(word) }),
  fc.record({ column: fc.constant(NAMES[1]), min: amount, max: amount }, { requiredKeys: ["column"] }),
  fc.record({ column: fc.constant("day"), min: day, max: day }, { requiredKeys: ["column"] }),
  fc.record({ column: fc.constant("flag"), oneOf: fc.array(fc.boolean(), { maxLength: 2 }) }),
  fc.record({ column: fc.constantFrom(...NAMES), empty: fc.boolean() }),
);

const filter = fc.tuple(condition, fc.boolean()).map(([asked, exclude]) => ({ ...asked, exclude }));

const query = fc.record({
  sort: fc.array(fc.record({ column: fc.constantFrom(...NAMES), descending: fc.boolean() }), {
    maxLength: 3,
  }),
  filters: fc.array(filter, { maxLength: 2 }),
  search: fc.constantFrom("", "", "mil", "zoe"),
});

function matches(row, { column, contains, oneOf, min, max, empty }) {
  const value = row[NAMES.indexOf(column)];
  if (empty !== undefined) return (value === null) === empty;
  if (value === null) return [contains, oneOf, min, max].every((condition) => condition === undefined);

  return (
    !(value < min) &&
    !(value > max) &&
    (!oneOf || oneOf.includes(value)) &&
    (!contains || WORDS[value].includes(contains))
  );
}

function passes(row, { exclude, ...asked }) {
  return Object.keys(asked).length === 1 || matches(row, asked) !== exclude;
}

function compare(a, b, { column, descending }) {
  const [x, y] = [a, b].map((row) => row[NAMES.indexOf(column)]).map((value) => WORDS[value] ?? value);
  if (x === y) return 0;
  if (x === null || y === null) return x === null ? 1 : -1;

  return (x < y ? -1 : 1) * (descending ? -1 : 1);
}

function answerTo(asked, rows) {
  return rows
    .filter((row) => asked.filters.every((one) => passes(row, one)))
    .filter(([text]) => (WORDS[text] ?? "").includes(asked.search))
    .sort((a, b) => asked.sort.map((key) => compare(a, b, key)).find(Boolean) ?? 0);
}

test("paging any sort, filter and search returns each matching row once, in order", async () => {
  const property = fc.property(query, fc.integer({ min: 7, max: 100 }), async (asked, limit) => {
    const expected = answerTo(asked, DATA);

    const rows = [];
    for (let offset = 0; offset <= expected.length; offset += limit) {
      const page = await app.call("table_rows", { datasetId, ...asked, offset, limit });

      expect(page.total).toBe(expected.length);
      expect(page.rowNumbers).toEqual(page.rows.map((row) => row.at(-1)));
      rows.push(...page.rows);
    }

    expect(rows).toEqual(expected);
  });

  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("in a large table, the quick first pages and the later ones belong to one order", async () => {
  const property = fc.property(query, async (asked) => {
    const expected = answerTo(asked, MANY).map((row) => row.at(-1));
    const numbers = [];

    for (let offset = 0; offset <= expected.length; offset += offset < 300 ? 100 : 1000) {
      const limit = offset < 300 ? 100 : 1000;
      numbers.push(
        ...(await app.call("table_rows", { datasetId: manyId, ...asked, offset, limit })).rowNumbers,
      );
    }

    expect(numbers.join()).toBe(expected.join());
  });

  const examples = NAMES.flatMap((column) =>
    [false, true].map((descending) => [{ sort: [{ column, descending }], filters: [], search: "" }]),
  );

  await fc.assert(property, { seed: 2, numRuns: 24, examples });
});

test("a falling sort loses no rows where many texts go on with a NUL", async () => {
  const textAt = (at) => (at === 7 ? "az" : at % 4 === 0 ? `a\0${at}` : "a");
  const lines = Array.from({ length: 12_000 }, (_, at) => JSON.stringify({ text: textAt(at) }));
  const table = await app.open({ path: await app.write("nul.jsonl", lines.join("\n")) });
  const sort = [{ column: "text", descending: true }];
  const { rows } = await app.call("table_rows", { datasetId: table.datasetId, sort, limit: 2 });

  expect(rows).toEqual([["az"], ["a\u00009996"]]);
});

test("a caller who gives up does not spoil the same question for another", async () => {
  const asked = {
    datasetId: manyId,
    sort: [{ column: "rowid", descending: true }],
    search: "e",
    offset: 500,
  };
  const cancel = new AbortController();
  const [dropped, kept] = [{ signal: cancel.signal }, {}].map((options) =>
    app.call("table_rows", asked, options),
  );

  cancel.abort();
  await expect(dropped).rejects.toThrow();

  const expected = answerTo({ sort: [], filters: [], search: "e" }, MANY).reverse();
  expect((await kept).rows).toEqual(expected.slice(500, 600));
});

test.each([
  [{ search: "STRASSE ölm" }, [1]],
  [{ search: "1234.50" }, [1]],
  [{ search: "1.234,50" }, [1]],
  [{ search: "1,234.5" }, [1]],
  [{ search: "0.00" }, []],
  [{ search: "2026-02" }, [2]],
  [{ filters: [{ column: "at", max: "2026-01-31" }] }, [1]],
  [{ filters: [{ column: "at", min: "2026-02-01" }] }, [2]],
  [{ offset: 50 }, []],
])("%j finds the rows %j", async (asked, rowNumbers) => {
  const rows = [
    { street: "Hauptstraße", town: "Olm", sum: 1234.5, at: "2026-01-31T23:59:00" },
    { street: "Hauptstraße", town: "Aue", sum: 2.25, at: "2026-02-01T00:00:00" },
    { street: "Weg" },
  ];
  const table = await app.call("show_table", { rows });

  expect((await app.call("table_rows", { datasetId: table.datasetId, ...asked })).rowNumbers).toEqual(
    rowNumbers,
  );
});

test.each([
  [{ sort: [{ column: "nope" }] }, 'No column is called "nope"'],
  [{ filters: [{ column: "word", min: 1 }] }, "only to numbers and dates"],
  [{ filters: [{ column: "day", min: "3/4/2026" }] }, "2026-01-31"],
  [{ filters: [{ column: NAMES[1], min: "1" }] }, "must be numbers"],
  [{ filters: [{ column: "flag", oneOf: ["true"] }] }, "must hold booleans"],
])("%j is refused", async (asked, message) => {
  await expect(app.call("table_rows", { datasetId, ...asked })).rejects.toThrow(message);
});
