import { buffer } from "node:stream/consumers";
import yazl from "yazl";

export function createZip(contents: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new yazl.ZipFile();

  for (const [name, content] of Object.entries(contents)) zip.addBuffer(Buffer.from(content), name);
  zip.end();

  return buffer(zip.outputStream);
}

const encodeIntegers = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
const encodeDoubles = (...values: number[]) => Buffer.from(Float64Array.from(values).buffer);
const encodeBigEndian = (...values: number[]) => encodeIntegers(...values).swap32();

export const NULL_SHAPE = encodeIntegers(0);
export const createPointShape = (x, y, type = 1) =>
  Buffer.concat([encodeIntegers(type), encodeDoubles(x, y, 7, 7)]);

/** Encodes a polyline (`type` 3) or a polygon (`type` 5). */
export function createPartsShape(type: number, parts: number[][][]): Buffer {
  const starts = parts.map((_, index) => parts.slice(0, index).flat().length);
  const counts = encodeIntegers(parts.length, parts.flat().length, ...starts);

  return Buffer.concat([
    encodeIntegers(type),
    encodeDoubles(0, 0, 0, 0),
    counts,
    encodeDoubles(...parts.flat(2)),
  ]);
}

export function createShp(shapes: Buffer[]): Buffer {
  const records = Buffer.concat(
    shapes.flatMap((shape, index) => [encodeBigEndian(index + 1, shape.length / 2), shape]),
  );

  return Buffer.concat([
    encodeBigEndian(9994, 0, 0, 0, 0, 0, 50 + records.length / 2),
    Buffer.alloc(72),
    records,
  ]);
}

/** Each of `rows` starts with its deletion flag. Each character is encoded as one byte. */
export function createDbf(
  fields: [name: string, type: string, width: number][],
  rows: string[][],
  driver = 0,
): Buffer {
  const header = Buffer.alloc(32 * (fields.length + 1) + 1);

  header.writeUInt32LE(rows.length, 4);
  header.writeUInt16LE(header.length, 8);
  header.writeUInt16LE(1 + fields.reduce((sum, [, , width]) => sum + width, 0), 10);
  header[29] = driver;
  header[header.length - 1] = 0x0d;

  fields.forEach(([name, type, width], index) => {
    header.write(name.padEnd(11, "\0") + type, 32 * (index + 1));
    header[32 * (index + 1) + 16] = width;
  });

  const lines = rows.map(
    ([deletionFlag, ...cells]) =>
      deletionFlag + cells.map((cell, index) => cell.padEnd(fields[index][2])).join(""),
  );

  return Buffer.concat([header, Buffer.from(lines.join(""), "latin1")]);
}

export const KML = `
<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"><Document>
  <Folder><name>Depots</name>
    <Placemark><name>Café &amp; yard</name><description><![CDATA[<b>Open</b>]]></description>
      <ExtendedData><Data name="staff"><value>12</value></Data>
        <SchemaData><SimpleData name="zone">B</SimpleData></SchemaData></ExtendedData>
      <Point><coordinates> 9.5, 53.5, 10 </coordinates></Point></Placemark>
  </Folder>
  <Placemark><Polygon>
    <innerBoundaryIs><LinearRing><coordinates>2,2 2,3 3,3 2,2</coordinates></LinearRing></innerBoundaryIs>
    <outerBoundaryIs><LinearRing><coordinates>1,1 5,1 5,5 1,5 1,1</coordinates></LinearRing></outerBoundaryIs>
  </Polygon></Placemark>
  <Placemark><gx:Track><gx:coord>6 7 0</gx:coord><gx:coord/><gx:coord>8 9 0</gx:coord></gx:Track></Placemark>
  <Placemark><name>Nowhere</name><LookAt><longitude>1</longitude></LookAt></Placemark>
  <GroundOverlay/><NetworkLink><Link><href>more.kml</href></Link></NetworkLink>
</Document></kml>`;

export const GPX = `<gpx version="1.1">
  <metadata><name>Walk</name></metadata>
  <wpt lat="47.5" lon="8.5"><ele>410.5</ele><name>Start</name><extensions><x:depth>3</x:depth></extensions></wpt>
  <wpt lon="8.5"/>
  <rte><name>Plan</name><rtept lat="1" lon="2"><name>Turn</name></rtept><rtept lat="3" lon="4"/></rte>
  <trk><name>Day</name>
    <trkseg><trkpt lat="5" lon="6"><time>2027-05-01T08:00:00Z</time></trkpt><trkpt lat="7" lon="8"/></trkseg>
    <trkseg/>
    <trkseg><trkpt lat="9" lon="10"/><trkpt lat="11" lon="12"><time>2027-05-01T09:00:00Z</time></trkpt></trkseg>
  </trk>
  <trk><name>Empty</name></trk>
</gpx>`;

export const TOPOJSON = JSON.stringify({
  type: "Topology",
  transform: { scale: [0.5, 0.5], translate: [10, 20] },
  objects: {
    plots: {
      type: "GeometryCollection",
      geometries: [
        { type: "Polygon", arcs: [[0]], id: "a", properties: { name: "Plot" } },
        { type: null },
        { type: "LineString", arcs: [9] },
      ],
    },
    well: { type: "Point", coordinates: [2, 2] },
  },
  arcs: [
    [
      [0, 0],
      [4, 0],
      [0, 4],
      [-4, -4],
    ],
  ],
});
