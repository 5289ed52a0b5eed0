import { createWriteStream } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Column, Value } from "@oriel/tabular";
import { columnLetters } from "@oriel/tabular/wording";
import { ZipFile } from "yazl";
import { formatHeader } from "./header.ts";
import { formatCell, STYLE_INDEXES, formatTextCell } from "./xlsx-cells.ts";

const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMA_BASE = "http://schemas.openxmlformats.org";
const MAIN_NAMESPACE = `${SCHEMA_BASE}/spreadsheetml/2006/main`;
const RELATIONSHIP_NAMESPACE = `${SCHEMA_BASE}/officeDocument/2006/relationships`;
const MIME_PREFIX = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** Lower number format IDs are built into Excel. */
const FIRST_CUSTOM_FORMAT_ID = 164;
const NUMBER_FORMATS = ["yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss", "0", "0.0", "0.00", "0.000", "0.0000"];

const CHUNK_LENGTH = 64_000;

function formatRelationships(targets: Record<string, string>): string {
  const elements = Object.entries(targets).map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONSHIP_NAMESPACE}/${type}" Target="${target}"/>`,
  );

  return `<Relationships xmlns="${SCHEMA_BASE}/package/2006/relationships">${elements.join("")}</Relationships>`;
}

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMA_BASE}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${MIME_PREFIX}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${MIME_PREFIX}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${MIME_PREFIX}.styles+xml"/>
</Types>`,
  "_rels/.rels": formatRelationships({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": formatRelationships({
    worksheet: "worksheets/sheet1.xml",
    styles: "styles.xml",
  }),
  "xl/workbook.xml": `<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONSHIP_NAMESPACE}">
<sheets><sheet name="Data" sheetId="1" r:id="worksheet"/></sheets>
</workbook>`,
};

function getNumberFormatId({ type, decimals = 0 }: Column): number {
  const numberFormat = type === "integer" ? "0" : `0.${"0".repeat(decimals)}`;
  const code = type === "date" ? NUMBER_FORMATS[0] : type === "datetime" ? NUMBER_FORMATS[1] : numberFormat;
  const index = NUMBER_FORMATS.findIndex((format) => format === code);

  // Format 0 is General.
  return index < 0 ? 0 : FIRST_CUSTOM_FORMAT_ID + index;
}

function formatStyles(columns: Column[]): string {
  const formats = NUMBER_FORMATS.map(
    (code, index) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT_ID + index}" formatCode="${code}"/>`,
  );
  const cellStyles = [
    'numFmtId="0" fontId="0"',
    'numFmtId="0" fontId="1" applyFont="1" quotePrefix="1"',
    'numFmtId="0" fontId="0" quotePrefix="1"',
    ...columns.map((column) => `numFmtId="${getNumberFormatId(column)}" fontId="0" applyNumberFormat="1"`),
  ].map((attributes) => `<xf ${attributes} fillId="0" borderId="0" xfId="0"/>`);

  const font = '<sz val="11"/><name val="Calibri"/>';

  return `<styleSheet xmlns="${MAIN_NAMESPACE}">
<numFmts count="${formats.length}">${formats.join("")}</numFmts>
<fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${cellStyles.length}">${cellStyles.join("")}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;
}

function* generateSheet(columns: Column[], rows: Iterable<Value[]>): Generator<string> {
  const letters = columns.map((_, index) => columnLetters(index));
  const headerCells = columns.map((column, index) =>
    formatTextCell(`${letters[index]}1`, formatHeader(column), STYLE_INDEXES.header),
  );

  // A number or date that is wider than its column shows as ####.
  const widths = columns.map(({ type }, index) => {
    const width = type === "text" || type === "datetime" ? 21 : 16;

    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });

  let chunk = `${XML_DECLARATION}<worksheet xmlns="${MAIN_NAMESPACE}">
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${widths.join("")}</cols>
<sheetData><row r="1">${headerCells.join("")}</row>`;
  let rowNumber = 1;

  for (const row of rows) {
    chunk += `<row r="${++rowNumber}">`;
    for (const [index, column] of columns.entries()) {
      chunk += formatCell(`${letters[index]}${rowNumber}`, row[index] ?? null, column, index);
    }
    chunk += "</row>";

    if (chunk.length < CHUNK_LENGTH) continue;

    yield chunk;
    chunk = "";
  }

  yield `${chunk}</sheetData></worksheet>`;
}

/** Streams `rows` to `outputPath` as a workbook with one sheet. */
export async function writeXlsx(
  outputPath: string,
  columns: Column[],
  rows: Iterable<Value[]>,
): Promise<void> {
  const zip = new ZipFile();
  const content = Readable.from(generateSheet(columns, rows), { objectMode: false });

  for (const [name, xml] of Object.entries({ ...FIXED_PARTS, "xl/styles.xml": formatStyles(columns) })) {
    zip.addBuffer(Buffer.from(XML_DECLARATION + xml), name);
  }

  zip.addReadStream(content, "xl/worksheets/sheet1.xml", { compressionLevel: 2 });
  zip.end();

  // yazl does not forward the error of an input stream.
  const file = createWriteStream(outputPath, { flush: true });
  content.on("error", (error) => file.destroy(error));

  await pipeline(zip.outputStream, file).finally(() => content.destroy());
}
