import { strToU8, zipSync } from "fflate";
import { escapeXml } from "./documents.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** Returns an XLSX workbook. `sheets` maps each sheet name to rows of strings, numbers and dates. */
export function createXlsx(sheets) {
  const names = Object.keys(sheets);
  const joinSheets = (formatSheet) => names.map((name, index) => formatSheet(index + 1, name)).join("");
  const relation = (id, type, target) =>
    `<Relationship Id="r${id}" Type="${RELATION}/${type}" Target="${target}"/>`;
  const relations = (content) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${content}</Relationships>`;
  const override = (part, type) => `<Override PartName="/xl/${part}.xml" ContentType="${TYPE}.${type}+xml"/>`;

  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${override("workbook", "sheet.main")}${override("styles", "styles")}
      ${joinSheets((n) => override(`worksheets/sheet${n}`, "worksheet"))}</Types>`,
    "_rels/.rels": relations(relation(0, "officeDocument", "xl/workbook.xml")),
    "xl/_rels/workbook.xml.rels": relations(
      relation(0, "styles", "styles.xml") +
        joinSheets((n) => relation(n, "worksheet", `worksheets/sheet${n}.xml`)),
    ),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>
      ${joinSheets((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><fonts><font/></fonts><fills><fill/></fills><borders><border/></borders>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14" applyNumberFormat="1"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [`xl/worksheets/sheet${index + 1}.xml`, createSheetXml(sheets[name])]),
    ),
  };

  const entries = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2026-12-01" }));
}

function createSheetXml(rows) {
  const content = rows
    .map((row, index) => `<row r="${index + 1}">${row.map(createCellXml).join("")}</row>`)
    .join("");
  return `<worksheet ${MAIN}><sheetData>${content}</sheetData></worksheet>`;
}

function createCellXml(value) {
  if (value instanceof Date) return `<c s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === "number") return `<c><v>${value}</v></c>`;

  return `<c t="inlineStr"><is><t>${escapeXml(value)}</t></is></c>`;
}
