import { describe, expect, test } from "vitest";
import { readCsv, readSource } from "../test/read.ts";
import { LimitError, rowsSource } from "./index.ts";

const BASE_CSV = "item,kilos,price\nTea,3,1.5\nKites,12,20.25\nMaps,5,7\n";
const EXPECTED_ROWS = [
  ["Tea", 3, 1.5],
  ["Kites", 12, 20.25],
  ["Maps", 5, 7],
];

describe("formatting variants yield the same table", () => {
  test.each([
    ["semicolons and decimal commas", BASE_CSV.replaceAll(",", ";").replaceAll(".", ","), /decimal comma/],
    ["tabs", BASE_CSV.replaceAll(",", "\t"), /^$/],
    ["pipes", BASE_CSV.replaceAll(",", "|"), /Split the cells at "\|"/],
    ["tildes", BASE_CSV.replaceAll(",", "~"), /Split the cells at "~"/],
    ["spaces", BASE_CSV.replaceAll(",", " "), /Split the cells at " "/],
    ["a total on top", BASE_CSV.replace("\n", "\nTotal,20,28.75\n"), /Left out the total row "Total 20/],
    ["a total with no name", `${BASE_CSV},20,28.75\n`, /Left out the total row "20 28.75"/],
    ["a total and an average", `${BASE_CSV}Total,20,28.75\nAverage,6.7,9.58\n`, /"Total 20[^]*"Average/],
    ["a sep line", `sep=;\n${BASE_CSV.replaceAll(",", ";")}`, /^$/],
    ["spaces after commas", BASE_CSV.replaceAll(",", ", "), /space after/],
    ["mixed line ends", "item,kilos,price\r\nTea,3,1.5\rKites,12,20.25\nMaps,5,7", /^$/],
    [
      "titles",
      `Cargo, by kind\nSpring,,\n\n${BASE_CSV}`,
      /2 rows above the table: "Cargo {2}by kind", "Spring"/,
    ],
    ["pairs above", `Exported,2026-01-31\nBy,Ada\n\n${BASE_CSV}`, /2 rows above/],
    ["a comment", `# made, by, a, script\n${BASE_CSV}`, /1 row above/],
    ["a rule under the header", BASE_CSV.replace("\n", "\n---,---,---\n"), /2 header rows/],
    ["empty rows", BASE_CSV.replace("Kites", "\n,,\n  \nKites"), /3 empty rows/],
    ["a repeated header", BASE_CSV.replace("Kites", "item,kilos,price\nKites"), /1 repeat of the header/],
    ["a total", `${BASE_CSV}Total,20,28.75\n`, /Left out the total row "Total 20 28.75"/],
    [
      "a total and footnotes",
      `${BASE_CSV}Sum,,28.75\n\nSource: guesses, mostly\nAll made up\n`,
      /2 rows under/,
    ],
    ["a footnote far below", `${BASE_CSV}${"\n".repeat(2000)}Nothing here is real\n`, /1 row under/],
    ["empty columns", BASE_CSV.replace(/^(.+)$/gm, ",$1,"), /1 column with no name/],
  ])("%s", async (_, text, note) => {
    const { names, rows, notesText } = await readCsv(text);

    expect({ names, rows }).toEqual({ names: ["item", "kilos", "price"], rows: EXPECTED_ROWS });
    expect(notesText).toMatch(note);
  });
});

describe("data that resembles a total, footer or header is kept", () => {
  test.each([
    ["a company called Total", "firm,staff\nAcme,3\nBolt,4\nTotal,90\n", ["Total", 90]],
    ["a sum by chance", "item,a,b\nTea,1,10\nMaps,2,20\nKites,3,30\n", ["Kites", 3, 30]],
    [
      "a purchase from Total",
      "firm,day,paid\nAcme,2026-01-01,3\nBolt,2026-01-02,4\nTotal,2026-01-03,7\n",
      ["Total", "2026-01-03", 7],
    ],
    ["spaces in one column", "street address\nMain 12\nSide 7\n", ["Side 7"]],
    ["times in one column", "10:30:00\n11:30:00\n12:30:00\n", ["12:30:00"]],
    ["a last row with one cell", "name,age\nAda,3\nBo,4\nCy van Fenn,\n", ["Cy van Fenn", null]],
    ["a short last row", "name,age\nAda,3\nBo,4\nCy\n", ["Cy", null]],
    ["a value like its column's name", "word\nalpha\nword\n", ["word"]],
  ])("%s", async (_, text, expectedLastRow) => {
    expect((await readCsv(text)).rows.at(-1)).toEqual(expectedLastRow);
  });

  test("a word among the numbers of the first row is not a header line", async () => {
    const { names, rowCount } = await readCsv("name,age\nAda,unknown\nBo,4\nCy,5\nDee,6\n");

    expect([names, rowCount]).toEqual([["name", "age"], 4]);
  });
});

describe("headers", () => {
  test.each([
    ["land,2024,2025\nNod,5,6\nOz,7,8\n", ["land", "2024", "2025"]],
    ["x,y\n1,2\n3,4\n", ["x", "y"]],
    ["name,Sales,\n,Q1,Q2\nAda,1,2\nBo,3,4\n", ["name", "Sales Q1", "Sales Q2"]],
    [",Sales,Sales\nland,2024,2025\nNod,5,6\nOz,7,8\n", ["land", "Sales 2024", "Sales 2025"]],
    ["name,mass\nwho,(kg)\nAda,1\nBo,3\n", ["name who", "mass (kg)"]],
    ["a,A,,a (2)\nw,x,y,z\n", ["a", "A (3)", "Column 3", "a (2)"]],
    ["name,\nAda,1\nBo,2\n", ["name", "Column 2"]],
    ["Ada,1\nBo,2\nCy,3\n", ["Column 1", "Column 2"]],
    ["1,5;2,5\n3,5;4,5\n", ["Column 1", "Column 2"]],
    ["id,tags\n1,a;b\n2,c;d\n", ["id", "tags"]],
    ["A, b\nC, d\nE, f\nname;sum\nx;1,5\ny;2,5\nz;3,5\n", ["name", "sum"]],
    ["name\nDoe, Jane\nRoe, Rick\nCy\n", ["name"]],
    ["only,names\n", ["only", "names"]],
  ])("%j has the columns %j", async (text, names) => {
    expect((await readCsv(text)).names).toEqual(names);
  });

  test("arguments override the layout", async () => {
    const text = "a~b\nc~d\ne~f\ng~h\n";

    expect(await readCsv(text, { delimiter: "~", headerRow: 2, footerRows: 1 })).toMatchObject({
      names: ["c", "d"],
      rows: [["e", "f"]],
    });
    expect((await readCsv(text, { delimiter: "~", headerLines: 2 })).names).toEqual(["a c", "b d"]);
    expect((await readCsv(text, { headerRow: 0 })).rowCount).toBe(4);
    expect((await readCsv(`${BASE_CSV}Total,20,28.75\n`, { footerRows: 0 })).rowCount).toBe(4);
  });
});

test("subtotals that equal their rows' sum are omitted, unless `keepTotals` is set", async () => {
  const text =
    "region,item,kilos\nEast,Tea,3\nEast,Maps,4\nEast total,,7\nWest,Tea,5\nWest total,,5\nTotal,,12\n";

  expect(await readCsv(text)).toMatchObject({
    rowCount: 3,
    notesText: expect.stringContaining("3 rows of totals"),
  });
  expect((await readCsv(text, { keepTotals: true })).rowCount).toBe(6);
  expect((await readCsv(text.replace(",,7", ",,8"))).notesText).toContain(
    'called a total, such as "East total 8"',
  );
});

test.each([
  ["a constant column filled in", "item,kilos,by\nTea,3,air\nMaps,4,air\nTotal,7,air\n", 2],
  ["additional text", "item,who,kilos\nTea,Ada,3\nMaps,Bo,4\nTotal,2 items,7\n", 2],
  ["its label in a late column", "a,b,c,d,e,f,g,kilos\nq,w,e,r,t,y,u,3\nq,w,e,r,t,y,i,4\n,,,,,,Total,7\n", 2],
  ["an unknown label", "land,a,b\nA,1,9\nB,2,7\nC,3,5\nD,4,3\nE,5,1\nAll lands,15,25\n", 5],
])("a total with %s is left out", async (_, text, rowCount) => {
  expect(await readCsv(text)).toMatchObject({
    rowCount,
    notesText: expect.stringContaining("the total row"),
  });
  expect((await readCsv(text, { keepTotals: true })).rowCount).toBe(rowCount + 1);
});

test("a first row called Total that does not add up is kept, with a note", async () => {
  expect(await readCsv(BASE_CSV.replace("\n", "\nTotal,99,99\n"))).toMatchObject({
    rowCount: 4,
    notesText: expect.stringContaining("Kept 1 row called a total"),
  });
});

test.each([
  ["version", ["1.1", "1.10"], ["1.1", "1.10"]],
  ["price", ["1.1", "1.10"], [1.1, 1.1]],
  ["price", ["1.234,–", "12,50"], [1234, 12.5]],
  ["share", ["0.30000000000000004", "-12.345678901234567"], [0.30000000000000004, -12.345678901234567]],
  ["sent", ["Mon, 05 Jan 2026", "Tuesday, January 6, 2026"], ["2026-01-05", "2026-01-06"]],
])("the %s %j is read as %j", async (name, cells, values) => {
  const { rows } = await readCsv(`n\t${name}\n${cells.map((cell) => `1\t${cell}\n`).join("")}`);

  expect(rows.map(([, value]) => value)).toEqual(values);
});

test("ragged rows lose no cell", async () => {
  const { rows, notesText } = await readCsv("a,b,c\n1,2,3\n4,5\n6,7,8,9\n1,2,3\n");

  expect(rows.slice(1, 3)).toEqual([
    [4, 5, null, null],
    [6, 7, 8, 9],
  ]);
  expect(notesText).toMatch(/more cells than the header has in 1 row[^]*1 short row/);
});

test("a stray quotation mark does not consume later rows", async () => {
  const { rows, notesText } = await readCsv(
    'n,said\n1,"Hi" she said\n2,"open\n3,"a, b"\n4,5" pipe\n5,"last\n',
  );

  expect(rows.map(([, text]) => text)).toEqual(['"Hi" she said', '"open', "a, b", '5" pipe', '"last']);
  expect(notesText).toContain("stray quotation marks as text in 3 cells");
});

describe("errors", () => {
  test("too many columns", async () => {
    const createHeader = (count) => `${Array.from({ length: count }, (_, index) => `c${index}`).join()}\n`;

    expect((await readCsv(createHeader(1000))).columns).toHaveLength(1000);
    await expect(readCsv(createHeader(1001))).rejects.toThrow(LimitError);
    await expect(readCsv(`a,b\n${"1,2\n".repeat(999)}${createHeader(1001)}`)).rejects.toThrow(
      "1,000 columns",
    );
  });

  test.each([
    ["a quotation mark that never closes", `a,b\n1,"${"x\n".repeat(5_100_000)}`, {}, "Row 2 is longer"],
    ["nothing but line ends", "\n".repeat(500_000), {}, "first 100,000 rows are empty"],
    ["an empty file", "\n,,\n", {}, "every row is empty"],
    ["UTF-16 without a byte order mark", Buffer.from(BASE_CSV, "utf16le"), {}, '"utf-16le"'],
    [
      "a late byte that is not UTF-8",
      Buffer.from(`${BASE_CSV.repeat(9000)}é,1,1`, "latin1"),
      {},
      "`encoding`",
    ],
    ["a header past the end", BASE_CSV, { headerRow: 9 }, "ends at row 4"],
    ["an unknown text column", BASE_CSV, { readAs: [{ column: "size", as: "text" }] }, '"size"'],
  ])("%s", async (_, content, options, message) => {
    await expect(readCsv(content, options)).rejects.toThrow(message);
  });
});

test("`rowsSource` preserves keys, numbers and a last row labeled Total", async () => {
  const inputRows = [
    { name: "Ada", share: 1.234 },
    { name: "Total", share: 1.234, constructor: { a: 1 } },
  ];

  expect(await readSource(rowsSource(inputRows))).toMatchObject({
    names: ["name", "share", "constructor"],
    rows: [
      ["Ada", 1.234, null],
      ["Total", 1.234, '{"a":1}'],
    ],
  });
});
