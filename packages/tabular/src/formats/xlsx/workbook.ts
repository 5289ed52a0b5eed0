import path from "node:path/posix";
import { ReadError } from "../../errors.ts";
import type { Archive, Attributes } from "./archive.ts";
import { parseNumberFormat, type NumberFormat } from "./number-formats.ts";

export interface Sheet {
  name: string;
  part: string;
  hidden: boolean;
}

/** The data that all sheets of a workbook share. */
export interface Workbook {
  sheets: Sheet[];
  strings: string[];
  /** Indexed by a cell's style attribute. */
  formats: NumberFormat[];
  calendar: 1900 | 1904;
}

interface Relationship {
  id?: string;
  kind: string;
  part: string;
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true";
}

/** Decodes escapes such as `_x000D_`, which represent characters that XML cannot contain. */
export function unescapeXmlText(text: string): string {
  if (!text.includes("_x")) return text;

  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

async function readRelationships(archive: Archive, part: string): Promise<Relationship[]> {
  const directory = path.dirname(part);
  const relationshipsPart = path.join(directory, "_rels", `${path.basename(part)}.rels`);
  const relationships: Relationship[] = [];
  if (!archive.has(relationshipsPart)) return relationships;

  await archive.parse(relationshipsPart, {
    open(name, { Id, Type = "", Target = "" }) {
      if (name !== "Relationship") return;

      const target = Target.startsWith("/") ? Target : path.join(directory, Target);
      relationships.push({ id: Id, kind: path.basename(Type), part: target });
    },
  });

  return relationships;
}

/** A string can consist of several styled runs, and of phonetic runs (`rPh`) that are not part of its text. */
async function readSharedStrings(archive: Archive, part: string): Promise<string[]> {
  const strings: string[] = [];
  let current = "";
  let inText = false;
  let inPhoneticRun = false;

  await archive.parse(part, {
    open(name) {
      inText = name === "t" && !inPhoneticRun;
      inPhoneticRun ||= name === "rPh";
    },
    text(text) {
      if (inText) current += text;
    },
    close(name) {
      inText = false;
      if (name === "rPh") inPhoneticRun = false;
      if (name !== "si") return;

      strings.push(unescapeXmlText(current));
      current = "";
    },
  });

  return strings;
}

async function readFormats(archive: Archive, part: string): Promise<NumberFormat[]> {
  const codes = new Map<number, string | undefined>();
  const ids: number[] = [];
  let currentList = "";

  await archive.parse(part, {
    open(name, { numFmtId = "0", formatCode }) {
      if (name === "numFmts" || name === "cellXfs") currentList = name;
      if (name === "numFmt" && currentList === "numFmts") codes.set(Number(numFmtId), formatCode);
      if (name === "xf" && currentList === "cellXfs") ids.push(Number(numFmtId));
    },
    close(name) {
      if (name === currentList) currentList = "";
    },
  });

  return ids.map((id) => parseNumberFormat(id, codes.get(id)));
}

function getRelationshipId(attributes: Attributes): string | undefined {
  return Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
}

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  const mainRelationship = (await readRelationships(archive, "")).find(
    ({ kind }) => kind === "officeDocument",
  );
  const mainPart = mainRelationship?.part ?? "xl/workbook.xml";

  if (!archive.has(mainPart) || !/workbook[^/]*\.xml$/i.test(mainPart)) {
    throw new ReadError(
      "The file is a zip archive, but not an XLSX workbook. Unpack it, or save it as XLSX or CSV.",
    );
  }

  const relationships = await readRelationships(archive, mainPart);
  const workbook: Workbook = { sheets: [], strings: [], formats: [], calendar: 1900 };

  await archive.parse(mainPart, {
    open(element, attributes) {
      if (element === "workbookPr" && isTrue(attributes.date1904)) workbook.calendar = 1904;
      if (element !== "sheet") return;

      const { name = "", state = "visible" } = attributes;
      const relationship = relationships.find(({ id }) => id === getRelationshipId(attributes));

      // The other kinds are chart, dialog and macro sheets.
      if (relationship?.kind === "worksheet") {
        workbook.sheets.push({
          name: unescapeXmlText(name),
          part: relationship.part,
          hidden: state !== "visible",
        });
      }
    },
  });

  for (const { kind, part } of relationships.filter(({ part }) => archive.has(part))) {
    if (kind === "sharedStrings") workbook.strings = await readSharedStrings(archive, part);
    if (kind === "styles") workbook.formats = await readFormats(archive, part);
  }

  return workbook;
}
