import { describe, expect, test } from "vitest";
import { importFile, importInput } from "../../../test/features.ts";

const importCsv = (text, options?) => importFile("table.csv", text, options);
const getValuesByName = ({ features }, column) =>
  Object.fromEntries(features.map(({ properties }) => [properties.name, properties[column]]));
const getMatchedNames = ({ features }) => features.map(({ properties }) => properties["Found as"]);

describe("a table's positions are found", () => {
  test.each([
    "name,lat,lng\nA,48.125,11.5",
    "Longitude (°E),Latitude (°N),name\n11.5,48.125,A",
    "name,pickupLatitude,pickupLongitude,dropoff_lat,dropoff_lon\nA,48.125,11.5,1,1",
    "Standorte 2027\n\nname;Breite;Länge\nA;48,125;11,5",
    "name;lat;lon;price\nA;48.125;11.500;1.234,50",
    "name,X,Y\nA,11.5,48.125",
    `name,lat,lon\nA,"48°7'30""N",11°30'E`,
    'name,coordinates\nA,"48.125, 11.5"',
    "name,shape\nA,POINT Z (11.5 48.125 500)",
    'name,geom\nA,"{""type"":""Point"",""coordinates"":[11.5,48.125]}"',
  ])("in %j", async (text) => {
    expect(await importCsv(text)).toMatchObject({
      bbox: [11.5, 48.125, 11.5, 48.125],
      features: [{ properties: { name: "A" } }],
    });
  });

  test("in JSON rows, and in the projected system that `crs` names", async () => {
    expect((await importFile("a.json", '[{"type":"Point","lat":2,"lon":1}]')).bbox).toEqual([1, 2, 1, 2]);
    await expect(importCsv("id,easting,northing\n1,500000,0")).rejects.toThrow("Set `crs`");
    expect((await importCsv("id,easting,northing\n1,500000,0", { crs: "25832" })).bbox[0]).toBeCloseTo(9, 8);
  });

  test("in WKT of every type", async () => {
    const shapes = [
      "MULTIPOINT (1 2, (3 4))",
      "SRID=4326;LINESTRING(1 2,3e0 4)",
      "POLYGON EMPTY",
      "GEOMETRYCOLLECTION(POINT(1 2),MULTIPOLYGON(((0 0,1 0,1 1,0 0))))",
    ];
    const { features, skipped } = await importInput({ rows: shapes.map((wkt) => ({ wkt })) });

    expect(skipped).toBe(1);
    expect(features.map(({ geometry }) => geometry)).toMatchObject([
      {
        type: "MultiPoint",
        coordinates: [
          [1, 2],
          [3, 4],
        ],
      },
      {
        type: "LineString",
        coordinates: [
          [1, 2],
          [3, 4],
        ],
      },
      { geometries: [{ type: "Point" }, { type: "MultiPolygon" }] },
    ]);
  });

  test("or else the error lists the columns", async () => {
    await expect(importCsv("item,price\nbolt,3")).rejects.toThrow(/`locationColumn`.*"item", "price"/);
  });
});

test("rows without usable coordinates are counted by cause, and none lands at 0, 0", async () => {
  const layer = await importCsv(
    "name,lat,lon\nA,50,10\nB,,\nC,n/a,n/a\nD,139.7,35.7\nE,5400000,500000\nF,51,11",
  );

  expect(layer).toMatchObject({ featureCount: 2, skipped: 4, bbox: [10, 50, 11, 51] });
  expect(layer.notes.join()).toMatch(/2 rows \(no\. 2, 3 .*missing.*swapped.*projected/);
});

describe("values by place", () => {
  const SALES =
    "country,revenue\nUK,0.1\nUnited Kingdom,0.2\nUSA,7\nNA,5\nde,1\nDeutschland,3\nDEU,8\nN/A,20\nAsia,30\n,50\nMalta,\nRéunion,2";
  const options = { locationColumn: "Country", valueColumn: "revenue" };

  test("are summed by country across spellings, with a separate unmatched total", async () => {
    const layer = await importCsv(SALES, options);

    expect(getValuesByName(layer, "revenue")).toEqual({
      Germany: 12,
      "United States": 7,
      Namibia: 5,
      Réunion: 2,
      "United Kingdom": 0.3,
      Malta: null,
    });
    expect(layer).toMatchObject({
      kinds: { area: 6 },
      skipped: 3,
      unresolved: ["N/A", "Asia"],
      style: { colorBy: "revenue" },
      totals: { matched: { rows: 9, value: 26.3 }, unmatched: { rows: 3, value: 100 } },
    });
    expect(layer.totals.top[0]).toEqual({ name: "Germany", value: 12 });
  });

  test.each([
    ["mean", 4],
    ["median", 3],
    ["min", 1],
    ["max", 8],
    ["count", 3],
  ])("take the %s", async (aggregate, value) => {
    expect(
      getValuesByName(await importCsv(SALES, { ...options, aggregate }), `revenue (${aggregate})`).Germany,
    ).toBe(value);
  });

  test("count the rows when no value is named, and keep codes that look like words", async () => {
    expect(getValuesByName(await importCsv("id,country\n1,NO\n2,NA\n3,NO"), "Rows")).toEqual({
      Norway: 2,
      Namibia: 1,
    });
  });

  test("are not computed from numbers with an ambiguous decimal separator", async () => {
    const text = "country\trevenue\nSpain\t1,234\nItaly\t2,500";

    await expect(importCsv(text, options)).rejects.toThrow("`decimalMark`");
    expect((await importCsv(text, { ...options, decimalMark: "." })).totals.matched.value).toBe(3734);
  });

  test("resolve the same codes as states among states, and as countries among countries", async () => {
    const resolveNames = async (...names) =>
      Object.keys(
        getValuesByName(
          await importInput(
            { rows: names.map((where) => ({ where, n: 1 })) },
            { locationColumn: "where", valueColumn: "n" },
          ),
          "n",
        ),
      );

    expect(await resolveNames("CA", "GA", "TX", "NY", "WA")).toEqual([
      "California",
      "Georgia",
      "Texas",
      "New York",
      "Washington",
    ]);
    expect((await resolveNames("TX", "NY", "OH", "PR")).at(-1)).toBe("Puerto Rico");
    expect((await resolveNames("SP", "RJ", "BA", "PR")).at(-1)).toBe("Paraná");
    expect(await resolveNames("CA", "GA", "FR", "JP")).toEqual(["Canada", "Gabon", "France", "Japan"]);
  });

  test.each([
    ["a total with other text", ["Total", "checked", 12]],
    ["a total in another column", [null, "Grand total", 12]],
    ["a subtotal", ["Europe subtotal", "all", 12]],
    ["a place's own total", ["France", "Total", 5]],
  ])("exclude %s, unless keepTotals is set", async (_, total) => {
    const rows = [
      ["country", "kind", "revenue"],
      ["France", "a", 2],
      ["France", "b", 3],
      total,
      ["Spain", "a", 7],
    ];
    const getGrandTotal = ({ totals }) => totals.matched.value + totals.unmatched.value;
    const layer = await importInput({ rows }, options);

    expect([getGrandTotal(layer), layer.skipped, layer.unresolved]).toEqual([12, 0, []]);
    expect(layer.notes.join()).toContain("Left out 1 row of totals");
    expect(getGrandTotal(await importInput({ rows }, { ...options, keepTotals: true }))).toBe(12 + total[2]);
  });

  test("keep the rows of a company called Total", async () => {
    const layer = await importCsv(
      "country,firm,revenue\nFrance,Total,9\nFrance,Fernwick,2\nSpain,Total,4\nItaly,Alder,1",
      options,
    );

    expect(getValuesByName(layer, "revenue")).toEqual({ France: 11, Spain: 4, Italy: 1 });
  });

  test("accept the argument that the error suggests", async () => {
    const text = "country,revenue\nSpain,3\nItaly,tbc\nPeru,4";

    await expect(importCsv(text, options)).rejects.toThrow("`missingValues`");
    expect((await importCsv(text, { ...options, missingValues: ["tbc"] })).totals.matched.value).toBe(7);
  });

  test("size cities", async () => {
    expect(await importCsv("city,n\nMünchen,1\nMunich,2\nSingapore,4", { valueColumn: "n" })).toMatchObject({
      kinds: { point: 2 },
      style: { sizeBy: "n" },
      totals: { top: [{ value: 4 }, { name: "Munich, Bavaria, Germany", value: 3 }] },
    });
  });
});

test("a city is looked up within its state and country, but not within a sales region", async () => {
  const layer = await importCsv("City,State,Country\nParis,TX,US\nParis,,France\nParis,Bavaria,Germany");

  expect(getMatchedNames(layer)).toEqual(["Paris, Texas, United States", "Paris, Île-de-France, France"]);
  expect(layer.unresolved).toEqual(["Paris, Bavaria, Germany"]);
  expect((await importCsv("City,Region\nLyon,East\nOslo,North\nLima,South")).featureCount).toBe(3);
});

test("places mix names and coordinates, and an ambiguous name reports its match", async () => {
  const layer = await importInput({
    places: [
      { name: "A", lat: 0, lon: 2, stars: 4 },
      { name: "B", Latitude: 3, lng: 4 },
      { lat: 5 },
      { name: "Head office", city: "Córdoba", country: "Spain" },
      "5.5, 6.5",
      "Córdoba",
      "Qwertzuiop",
    ],
  });

  expect(layer).toMatchObject({ featureCount: 5, skipped: 2, unresolved: ["Qwertzuiop"] });
  expect(layer.features[0].properties).toEqual({ name: "A", stars: 4 });
  expect(layer.features[2].properties).toMatchObject({
    name: "Head office",
    "Found as": "Córdoba, Andalusia, Spain",
  });
  expect(layer.features[3].geometry.coordinates).toEqual([6.5, 5.5]);
  expect(layer.ambiguous).toEqual([
    {
      query: "Córdoba",
      chosen: expect.stringContaining("Argentina"),
      others: expect.arrayContaining(["Córdoba, Andalusia, Spain"]),
    },
  ]);
});
