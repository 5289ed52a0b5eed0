import { OrielError } from "@oriel/core/worker";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collection, importFile, importFiles, point, ring, SEED } from "../../test/features.ts";
import {
  createDbf,
  createPartsShape,
  createPointShape,
  createShp,
  createZip,
  GPX,
  KML,
  NULL_SHAPE,
  TOPOJSON,
} from "../../test/formats.ts";
import { toUserError } from "../import/build-layers.ts";

const getGeometries = ({ features }) => features.map(({ geometry }) => geometry);

describe("KML", () => {
  test("yields placemarks with their data, and reports skipped elements", async () => {
    const layer = await importFile("depots.kml", KML);

    expect(getGeometries(layer)).toEqual([
      { type: "Point", coordinates: [9.5, 53.5, 10] },
      { type: "Polygon", coordinates: [ring(1, 1, 5, 1, 5, 5, 1, 5), ring(2, 2, 2, 3, 3, 3)] },
      {
        type: "LineString",
        coordinates: [
          [6, 7],
          [8, 9],
        ],
      },
    ]);
    expect(layer.features[0].properties).toEqual({
      name: "Café & yard",
      description: "<b>Open</b>",
      folder: "Depots",
      staff: "12",
      zone: "B",
    });
    expect(layer.notes.join()).toMatch(
      /no\. 4 in the input.*missing.*1 image overlay.*1 network link not followed/,
    );
  });

  test("reads the same zipped, in UTF-16, in its declared encoding and under another extension", async () => {
    const plain = await importFile("depots.kml", KML);

    expect(await importFile("depots.kmz", await createZip({ "doc.kml": KML, "files/a.png": "" }))).toEqual(
      plain,
    );
    expect(await importFile("depots.xml", Buffer.from(`\ufeff${KML}`, "utf16le"))).toEqual(plain);
    expect(await importFile("depots.kml", Buffer.from(KML.replace("UTF-8", "ISO-8859-1"), "latin1"))).toEqual(
      plain,
    );
  });

  test.each([
    ['<!DOCTYPE kml [<!ENTITY a "b">]><kml>&a;</kml>', "declares entities"],
    [`<kml>${"<Folder>".repeat(200)}`, "200 levels"],
    ["<kml>\n<Placemark></kml>", "line 2"],
    ["<html></html>", "not KML or GPX"],
  ])("%s is rejected", async (text, cause) => {
    await expect(importFile("bad.kml", text)).rejects.toThrow(cause);
  });
});

test("GPX yields waypoints, routes and tracks, and counts the empty ones", async () => {
  const layer = await importFile("walk.gpx", GPX);

  expect(layer).toMatchObject({ skipped: 2, bbox: [2, 1, 12, 47.5] });
  expect(getGeometries(layer).map(({ type }) => type)).toEqual(["Point", "LineString", "MultiLineString"]);
  expect(layer.features.map(({ properties }) => properties)).toEqual([
    { name: "Start", elevation: 410.5, depth: "3" },
    { name: "Plan" },
    { name: "Day", start: "2027-05-01T08:00:00Z", end: "2027-05-01T09:00:00Z" },
  ]);
});

test("TopoJSON yields a layer for each object", async () => {
  expect(await importFiles({ "farm.json": TOPOJSON })).toMatchObject([
    {
      name: "plots",
      skipped: 2,
      bbox: [10, 20, 12, 22],
      features: [{ properties: { name: "Plot", id: "a" } }],
    },
    { name: "well", bbox: [11, 21, 11, 21] },
  ]);
});

const [outerRing, hole, island] = [
  ring(0, 0, 0, 9, 9, 9, 9, 0),
  ring(2, 2, 4, 2, 4, 4),
  ring(20, 0, 20, 1, 21, 1),
];
const SHP = createShp([
  createPartsShape(15, [hole, island, outerRing]),
  NULL_SHAPE,
  createPointShape(1, 2),
  createPointShape(3, 4, 11),
]);
const DBF = createDbf(
  [
    ["name", "C", 8],
    ["id", "N", 18],
    ["open", "L", 1],
    ["since", "D", 8],
  ],
  [
    [" ", "Estate", "9007199254740993", "T", "20270301"],
    [" ", "Lost", "", "?", ""],
    ["*", "Gone", "1", "F", ""],
    [" ", "Well", "****", "n", "00000000"],
  ],
);

describe("a shapefile", () => {
  test("has holes assigned to outer rings, typed values and no deleted rows", async () => {
    const [layer] = await importFiles({ "FARM.SHP": SHP, "farm.dbf": DBF });

    expect(layer.features).toMatchObject([
      {
        geometry: { type: "MultiPolygon", coordinates: [[island], [outerRing, hole]] },
        properties: { name: "Estate", id: "9007199254740993", open: true, since: "2027-03-01" },
      },
      {
        geometry: { coordinates: [3, 4, 7] },
        properties: { name: "Well", id: null, open: false, since: null },
      },
    ]);
    expect(layer.notes.join()).toMatch(/missing.*no \.prj.*1 record that the \.dbf marks as deleted/);
  });

  test("is reprojected by its .prj, in a ZIP among other files", async () => {
    const prj =
      'PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],' +
      'PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000],' +
      'PARAMETER["False_Northing",0],PARAMETER["Central_Meridian",9],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0],UNIT["Meter",1]]';
    const zip = await createZip({
      "gis/a.shp": createShp([createPointShape(500_000, 0)]),
      "gis/a.prj": prj,
      "README.txt": "Hello",
      "__MACOSX/gis/._a.shp": "x",
    });

    expect(await importFiles({ "a.zip": zip })).toMatchObject([
      { bbox: [9, 0, 9, 0].map((side) => expect.closeTo(side, 8)) },
    ]);
  });

  test.each([
    ["its .cpg", "\xcc\xe8\xf0", { "a.cpg": "ANSI 1251\r\n" }, 0, "Мир"],
    ["its header", "\xcc\xe8\xf0", {}, 0xc9, "Мир"],
    ["truncated UTF-8", "\xc3\xa9\xc3", { "a.cpg": "UTF-8" }, 0, "é"],
    ["UTF-8 under a header that names no code page", "\xc3\xa9", {}, 0x57, "é"],
  ])("is decoded by %s", async (_, bytes, cpg, driver, name) => {
    const dbf = createDbf([["name", "C", 3]], [[" ", bytes]], driver);
    const [layer] = await importFiles({ "a.shp": createShp([createPointShape(1, 2)]), "a.dbf": dbf, ...cpg });

    expect(layer.features[0].properties).toEqual({ name });
  });

  test.each([
    [{ "a.shp": SHP.subarray(0, -10) }, "ends too early"],
    [{ "a.shp": createShp([createPointShape(1, 2)]), "a.dbf": DBF }, "different numbers of records"],
    [{ "a.shp": SHP, "a.prj": "somewhere" }, "is not known"],
    [{ "a.dbf": DBF }, ".shp is missing"],
  ])("that is incomplete is rejected (%#)", async (files, cause) => {
    await expect(importFiles(files)).rejects.toThrow(cause);
  });
});

test("more files than the layer limit become one layer, and an error names its file", async () => {
  const files = Object.fromEntries(
    [1, 2, 3, 4].map((day) => [`day${day}.json`, JSON.stringify(point(day, 1))]),
  );
  const [layer, ...others] = await importFiles(files);

  expect(others).toEqual([]);
  expect(layer.features.map(({ properties }) => properties.Source)).toEqual(["day1", "day2", "day3", "day4"]);
  await expect(importFiles({ ...files, "cut.gpx": GPX.slice(0, 99) })).rejects.toThrow(
    /^"cut.gpx": .*not valid XML/,
  );
});

test("an archive whose declared size exceeds the limit is rejected", async () => {
  const zip = await createZip({ "doc.kml": KML });
  zip.writeUInt32LE(600 * 2 ** 20, zip.indexOf("PK\x01\x02") + 24);

  await expect(importFile("large.kmz", zip)).rejects.toThrow("500 MB");
});

test.each([
  ["a.kml", KML],
  ["a.gpx", GPX],
  ["a.topojson", TOPOJSON],
  ["a.geojson", JSON.stringify(collection([point(1, 2, { name: "A" }), point(3, 4)]))],
  ["a.csv", 'id,wkt\n1,"POLYGON((0 0,1 0,1 1,0 0))"\n2,"GEOMETRYCOLLECTION(POINT(1 2),MULTIPOINT((3 4)))"\n'],
  ["a.shp", SHP, { "a.dbf": DBF }],
  ["a.dbf", DBF, { "a.shp": SHP }],
  ["a.kmz", createZip({ "doc.kml": KML })],
])(
  "a corrupted %s gives a valid map or an OrielError",
  async (name, content, others = {}) => {
    const original = Buffer.from(await content);
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 255, ...Buffer.from('09-e,[]{}()<>"')));
    const edits = fc.array(fc.tuple(fc.nat(), byte), { minLength: 1, maxLength: 3 });

    await fc.assert(
      fc.property(edits, fc.option(fc.nat(), { freq: 2 }), async (changes, truncation) => {
        const bytes = Buffer.from(original);
        for (const [offset, value] of changes) bytes[offset % bytes.length] = value;

        const length = truncation !== null && truncation % 4 === 0 ? truncation % bytes.length : undefined;
        const result = await importFiles({ ...others, [name]: bytes.subarray(0, length) }).catch(toUserError);
        if (result instanceof OrielError) return;

        expect(result).toBeInstanceOf(Array);
        for (const { bbox } of result.filter(({ featureCount }) => featureCount > 0)) {
          expect(bbox.every((side, index) => Math.abs(side) <= (index % 2 ? 90 : 180))).toBe(true);
        }
      }),
      { seed: SEED, numRuns: 60 },
    );
  },
  60_000,
);
