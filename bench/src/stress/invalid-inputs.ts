import {
  ENTITIES,
  writeDirectory,
  writeContent,
  MB,
  nestText,
  createNestedArrays,
  PNG,
  writeSparse,
} from "./invalid-files.ts";
import { createWideCsv, createWorkbook, createZip, type FileWriter } from "./invalid-files.ts";
import type { AppName } from "./environment.ts";

/** `input` is a file writer or the arguments of the app's import tool. The error message must match `expectedError`. */
export type InvalidInput = [name: string, input: FileWriter | object, expectedError: RegExp];

const EXCESSIVE_DEPTH = 100_000;
const DEPTH_ERROR = /200 levels/;
const CORRUPT_FILE_ERROR = /damaged|cut short|incomplete|ends too early|never closed|unclosed/;
const ENCODING_ERROR = /not valid UTF-8 text/;

const INVOICE_START_TAG = '<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2">';
const POINT = '{"type":"Feature","properties":{},"geometry":{"type":"Point","coordinates":[1,2]}}';
const COLLECTION_PREFIX = '{"type":"FeatureCollection","features":[';

const createWorksheet = (rows: string): string => `<worksheet><sheetData>${rows}</sheetData></worksheet>`;

const REQUEST_INPUTS: InvalidInput[] = [
  ["request over 4 MiB", { encoding: "x".repeat(4 * MB) }, /4 MiB|4,?194,?304/],
];

/** All three apps read workbooks. */
const WORKBOOK_INPUTS: InvalidInput[] = [
  ["swelling.xlsx", writeContent(createWorkbook({ megabytes: 501 })), /500 MB/],
  [
    "understated.xlsx",
    writeContent(createWorkbook({ megabytes: 2000, declaredBytes: 1000 })),
    /500 MB|damaged/,
  ],
  [
    "entities.xlsx",
    writeContent(createWorkbook(ENTITIES + createWorksheet("&b;"))),
    /document type declaration/,
  ],
  [
    "deep.xlsx",
    writeContent(createWorkbook(createWorksheet(nestText("<a>", "</a>", EXCESSIVE_DEPTH)))),
    DEPTH_ERROR,
  ],
  ["cut.xlsx", writeContent(createWorkbook(createWorksheet("")).subarray(0, 400)), CORRUPT_FILE_ERROR],
  ["wide.csv", writeContent(createWideCsv(1001)), /1,?000/],
];

/** The table and map apps share the readers of these formats. */
const TABULAR_INPUTS: InvalidInput[] = [
  ["large.xlsx", (file: string) => writeContent(createWorkbook(" ".repeat(50 * MB)))(file), /50 MB/],
  ["deep.json", writeContent(nestText("[", "]", EXCESSIVE_DEPTH)), DEPTH_ERROR],
  ["deep.jsonl", writeContent(`${nestText('{"a":', "}", 201, "1")}\n`.repeat(2)), DEPTH_ERROR],
  ["deep rows", { rows: [{ lat: 1, lon: 2, a: createNestedArrays(2000) }] }, DEPTH_ERROR],
  ["cut.json", writeContent('[{"lat":1,"lon":2},{"lat":3,"lo'), CORRUPT_FILE_ERROR],
  ["cut.parquet", writeContent("PAR1\x15\x04\x15\x10\x15\x14\x4c\x15\x02\x15\x00"), CORRUPT_FILE_ERROR],
  ["picture.csv", writeContent(PNG), /is a picture/],
  ["picture.parquet", writeContent(PNG), /is a picture/],
  ["nothing.csv", writeContent(""), /empty|no rows/],
];

export const INVALID_INPUTS: Record<AppName, InvalidInput[]> = {
  invoices: [
    ...REQUEST_INPUTS,
    ...WORKBOOK_INPUTS,
    ["large.xml", writeSparse(INVOICE_START_TAG, 25 * MB + 1), /25 MB/],
    ["huge.pdf", writeSparse("%PDF-1.7\n", 3000 * MB), /25 MB/],
    ["10,001 files", writeDirectory(10_001), /10,000 files/],
    ["deep.xml", writeContent(`${INVOICE_START_TAG}${nestText("<a>", "</a>", 200)}</Invoice>`), DEPTH_ERROR],
    ["deeper.xml", writeContent(INVOICE_START_TAG + "<a>".repeat(5_000_000)), DEPTH_ERROR],
    ["entities.xml", writeContent(`${ENTITIES}${INVOICE_START_TAG}&b;</Invoice>`), /entities/],
    ["cut.xml", writeContent(`${INVOICE_START_TAG}<ID>1`), CORRUPT_FILE_ERROR],
    ["cut.pdf", writeContent("%PDF-1.7\n1 0 obj\n<< /Type /Catalog /Pages 2 0"), CORRUPT_FILE_ERROR],
    ["page.pdf", writeContent("<!DOCTYPE html><html><body>Sign in</body></html>"), /not an? |web page|HTML/],
  ],
  table: [
    ...REQUEST_INPUTS,
    ...WORKBOOK_INPUTS,
    ...TABULAR_INPUTS,
    ["large.csv", writeSparse("a,b\n1,2\n", 2048 * MB + 1), /2 GB/],
    ["large.jsonl", writeSparse('{"a":1}\n', 2048 * MB + 1), /2 GB/],
    ["large.parquet", writeSparse("PAR1", 2048 * MB + 1), /2 GB/],
    ["unclosed.csv", writeContent(`a,b\n1,"${"x".repeat(30 * MB)}`), /10,000,000|quot/],
  ],
  map: [
    ...REQUEST_INPUTS,
    ...WORKBOOK_INPUTS,
    ...TABULAR_INPUTS,
    ["large.geojson", writeSparse(COLLECTION_PREFIX, 200 * MB + 1), /200 MB/],
    ["large.kml", writeSparse("<kml>", 200 * MB + 1), /200 MB/],
    ["large.csv", writeSparse("lat,lon\n1,2\n", 2048 * MB + 1), /200 MB|2 GB/],
    ["swelling.kmz", writeContent(createZip({ "doc.kml": { megabytes: 501 } })), /500 MB/],
    [
      "understated.kmz",
      writeContent(createZip({ "doc.kml": { megabytes: 2000, declaredBytes: 1000 } })),
      /500 MB|damaged/,
    ],
    [
      "deep.geojson",
      writeContent(nestText('{"type":"GeometryCollection","geometries":[', "]}", EXCESSIVE_DEPTH)),
      DEPTH_ERROR,
    ],
    [
      "deep.kml",
      writeContent(`<kml>${nestText("<Folder>", "</Folder>", EXCESSIVE_DEPTH)}</kml>`),
      DEPTH_ERROR,
    ],
    ["entities.gpx", writeContent(`${ENTITIES}<gpx>&b;</gpx>`), /entities/],
    ["cut.geojson", writeContent(`${COLLECTION_PREFIX}${POINT},${POINT.slice(0, 40)}`), CORRUPT_FILE_ERROR],
    [
      "cut.kml",
      writeContent("<kml><Placemark><Point><coordinates>1,2</coordinates></Point></Placemark><Pl"),
      CORRUPT_FILE_ERROR,
    ],
    ["picture.shp", writeContent(PNG), /not a |damaged/],
    ["picture.geojson", writeContent(PNG), ENCODING_ERROR],
  ],
};
