import { strToU8, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";

const RELATIONSHIPS_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Returns the XML parts of a workbook with `sheets`. Style 1 is a date, 2 a datetime, 3 a percentage and 4 a postal code. */
export function createWorkbookParts(sheets, { strings = [], properties = "" } = {}) {
  const names = Object.keys(sheets);
  const createRelationship = (id, kind, target) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS_NAMESPACE}/${kind}" Target="${target}"/>`;
  const getSheetState = (name) => (name.startsWith("hidden") ? "hidden" : "visible");

  return {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONSHIPS_NAMESPACE}"><workbookPr ${properties}/><sheets>${names
      .map((name, index) => `<sheet name="${name}" state="${getSheetState(name)}" r:id="s${index}"/>`)
      .join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names
      .map((_, index) => createRelationship(`s${index}`, "worksheet", `sheet${index}.xml`))
      .join(
        "",
      )}${createRelationship("t", "sharedStrings", "strings.xml")}${createRelationship("f", "styles", "styles.xml")}</Relationships>`,
    "xl/strings.xml": `<sst>${strings.map((item) => `<si>${item}</si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs>${[
      0, 14, 22, 9, 164,
    ]
      .map((id) => `<xf numFmtId="${id}"/>`)
      .join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/sheet${index}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export function createZip(parts) {
  const entries = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === "string" ? strToU8(part) : part,
  ]);

  return zipSync(Object.fromEntries(entries), { mtime: "2026-01-01" });
}

/** Returns the XML of a sheet row. Each of `cells` is a number, a string or raw XML. */
export function createRow(...cells) {
  const toCellXml = (cell) => {
    if (typeof cell === "number") return `<c><v>${cell}</v></c>`;

    return cell.startsWith("<") ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  };

  return `<row>${cells.map(toCellXml).join("")}</row>`;
}

/** Each of `columns` is a tuple of name, values and schema element. */
export function createParquet(columns, options = {}) {
  const schema = columns.map(([name, , element]) => ({ name, repetition_type: "OPTIONAL", ...element }));

  return new Uint8Array(
    parquetWriteBuffer({
      columnData: columns.map(([name, data]) => ({ name, data })),
      schema: [{ name: "root", num_children: columns.length }, ...schema],
      ...options,
    }),
  );
}
