// Builders of invalid input files. Large files are sparse or repeat one compressed block, so they are cheap to write.
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { constants, deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough, type ZipInputFile } from "fflate";

export const MB = 2 ** 20;

/** Creates a file or directory at the path `file`. */
export type FileWriter = (file: string) => void;

export const writeContent =
  (content: string | Uint8Array): FileWriter =>
  (file) =>
    writeFileSync(file, content);

export const writeSparse =
  (prefix: string, bytes: number): FileWriter =>
  (file) => {
    writeFileSync(file, prefix);
    truncateSync(file, bytes);
  };

export const writeDirectory =
  (count: number): FileWriter =>
  (directory) => {
    mkdirSync(directory);
    for (let n = 0; n < count; n++) writeFileSync(path.join(directory, `${n}.xml`), "");
  };

export const nestText = (open: string, close: string, depth: number, innerText = ""): string =>
  open.repeat(depth) + innerText + close.repeat(depth);

export function createNestedArrays(depth: number): unknown {
  return JSON.parse(nestText("[", "]", depth));
}

export function createWideCsv(columnCount: number): string {
  const names = ["lat", "lon", ...Array.from({ length: columnCount - 2 }, (_, n) => `c${n}`)];
  return `${names.join()}\n${names.map(() => 1).join()}\n`;
}

export const ENTITIES = '<!DOCTYPE a [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;&a;&a;">]>';

export const PNG = Buffer.concat([Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), Buffer.alloc(500)]);

/** A ZIP entry that inflates to `megabytes` of spaces. Its header declares `declaredBytes`, by default the true size. */
interface ZipBombEntry {
  megabytes: number;
  declaredBytes?: number;
}

export function createZip(entries: Record<string, string | ZipBombEntry>): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));

  for (const [filename, content] of Object.entries(entries)) {
    if (typeof content === "string") {
      const entry = new ZipPassThrough(filename);
      zip.add(entry);
      entry.push(Buffer.from(content), true);
    } else {
      const { megabytes, declaredBytes = megabytes * MB } = content;
      const block = deflateRawSync(Buffer.alloc(MB, " "), { finishFlush: constants.Z_FULL_FLUSH });
      const entry: ZipInputFile = { filename, size: declaredBytes, crc: 0, compression: 8 };

      zip.add(entry);
      entry.ondata?.(
        null,
        Buffer.concat([...Array<Buffer>(megabytes).fill(block), deflateRawSync("")]),
        true,
      );
    }
  }

  zip.end();
  return Buffer.concat(chunks);
}

export function createWorkbook(sheet: string | ZipBombEntry): Buffer {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const createRelationship = (kind: string, target: string): string =>
    `<Relationships><Relationship Id="r1" Type="${type}/${kind}" Target="${target}"/></Relationships>`;

  return createZip({
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": createRelationship("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": createRelationship("worksheet", "sheet.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets><sheet name="One" r:id="r1"/></sheets></workbook>`,
    "xl/sheet.xml": sheet,
  });
}
