import { expect, test } from "vitest";
import { feature, importFile } from "../../test/features.ts";
import { createShp } from "../../test/formats.ts";

const toBuffer = (...arrays) => Buffer.concat(arrays.map(({ buffer }) => Buffer.from(buffer)));
const toGeoJson = (type, coordinates) => JSON.stringify(feature(type, coordinates));
const toWktCsv = (wkt) => `name,wkt\na,"${wkt}"\n`;
const toKml = (type, coordinates) =>
  `<kml><Placemark><${type}><coordinates>${coordinates}</coordinates></${type}></Placemark></kml>`;

const POINT = "[1,2,-30.5]";
const LINE = "[[1,2,0],[3,4,410.5]]";
const FLAT_LINE = "[[1,2],[3,4]]";
const POLYGON = "[[[0,0,1],[1,0,2],[1,1,3],[0,0,1]]]";

const GPX_TRACK = `<gpx><trk><trkseg>
  <trkpt lon="1" lat="2"><ele>0</ele></trkpt><trkpt lon="3" lat="4"><ele>410.5</ele></trkpt>
</trkseg></trk></gpx>`;

const createPointShp = (type) => createShp([toBuffer(Int32Array.of(type), Float64Array.of(1, 2, -30.5))]);

/** One part of two positions, then the range and the values of their heights or measures. */
const createLineShp = (type) =>
  createShp([
    toBuffer(
      Int32Array.of(type),
      Float64Array.of(1, 2, 3, 4),
      Int32Array.of(1, 2, 0),
      Float64Array.of(1, 2, 3, 4, 0, 410.5, 0, 410.5),
    ),
  ]);

test.each([
  ["a GeoJSON point", "a.geojson", toGeoJson("Point", JSON.parse(POINT)), POINT],
  ["a GeoJSON polygon", "a.geojson", toGeoJson("Polygon", JSON.parse(POLYGON)), POLYGON],
  ["a KML line", "a.kml", toKml("LineString", "1,2,0 3,4,410.5"), LINE],
  ["a KML line on the ground", "a.kml", toKml("LineString", "1,2,0 3,4,0"), FLAT_LINE],
  ["a GPX track", "a.gpx", GPX_TRACK, LINE],
  ["WKT with heights and measures", "a.csv", toWktCsv("LINESTRING ZM (1 2 0 7, 3 4 410.5 8)"), LINE],
  ["WKT with measures only", "a.csv", toWktCsv("LINESTRING M (1 2 7, 3 4 8)"), FLAT_LINE],
  ["a PointZ shape", "a.shp", createPointShp(11), POINT],
  ["a PointM shape", "a.shp", createPointShp(21), "[1,2]"],
  ["a PolyLineZ shape", "a.shp", createLineShp(13), LINE],
  ["a PolyLineM shape", "a.shp", createLineShp(23), FLAT_LINE],
])("the exported geometry of %s has exactly its heights", async (_, name, content, expected) => {
  const { features } = await importFile(name, content);

  expect(JSON.stringify(features[0].geometry.coordinates)).toBe(expected);
});
