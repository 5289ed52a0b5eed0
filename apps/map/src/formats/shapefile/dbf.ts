import { OrielError } from "@oriel/core/worker";
import { decodeText } from "@oriel/tabular";
import { isAscii } from "node:buffer";

const HEADER_BYTES = 32;
const FIELD_BYTES = 32;
const [END_OF_FIELDS, DELETED] = [0x0d, 0x2a];

/** Code pages by language driver ID. 0x57 is omitted: it means the writing system's default code page. */
const LANGUAGE_DRIVERS: Record<number, string> = {
  0x03: "1252",
  0x13: "932",
  0x26: "866",
  0x4d: "936",
  0x4e: "949",
  0x4f: "950",
  0x58: "1252",
  0x59: "1252",
  0x65: "866",
  0x78: "950",
  0x79: "949",
  0x7a: "936",
  0x7b: "932",
  0x7c: "874",
  0x7d: "1255",
  0x7e: "1256",
  0xc8: "1250",
  0xc9: "1251",
  0xca: "1254",
  0xcb: "1253",
  0xcc: "1257",
};

const CODE_PAGES: Record<string, string> = {
  866: "ibm866",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  65001: "utf-8",
};

/** A .cpg contains an encoding label, or a code page in ArcGIS style: "1252", "ANSI 1251", "88591". */
function toEncodingLabel(declared: string): string {
  const page = /^(?:ANSI|OEM|CP)? ?(\d+)$/i.exec(declared)?.[1];
  if (page === undefined) return declared;

  return CODE_PAGES[page] ?? (page.startsWith("8859") ? `iso-8859-${page.slice(4)}` : `windows-${page}`);
}

/** Writers truncate text to the field width, even inside a UTF-8 sequence. */
const TRUNCATED_CHARACTER = /([\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

function createDecoder(declared: string | undefined): (bytes: Buffer) => string {
  const label = declared && toEncodingLabel(declared);
  const isUtf8 = /^utf-?8$/i.test(label ?? "");

  return (field) => {
    const end = field.indexOf(0);
    const bytes = end === -1 ? field : field.subarray(0, end);
    const raw = bytes.toString("latin1");
    if (isAscii(bytes)) return raw.trim();

    const length = isUtf8 ? raw.replace(TRUNCATED_CHARACTER, "").length : raw.length;
    return decodeText(bytes.subarray(0, length), label).trim();
  };
}

function parseValue(type: string, text: string): unknown {
  if (text === "") return null;

  switch (type) {
    case "N":
    case "F": {
      // A missing number is filled with asterisks. An unsafe integer stays a string, to preserve its digits.
      const number = Number(text.replace(",", "."));
      if (!Number.isFinite(number)) return null;

      return /^-?\d+$/.test(text) && !Number.isSafeInteger(number) ? text : number;
    }
    case "L":
      return text === "?" ? null : /^[ty]/i.test(text);
    case "D":
      return /^0+$/.test(text) ? null : text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
    default:
      return text;
  }
}

/** Yields each row of the dBASE table `dbf`, or null for a row that is marked as deleted. */
export function* readDbfRows(dbf: Buffer, encoding?: string): Generator<Record<string, unknown> | null> {
  const corruptionError = new OrielError("invalid", "The .dbf file ends too early, or is damaged.");
  if (dbf.length < HEADER_BYTES) throw corruptionError;

  const [rowCount, dataOffset, rowBytes] = [dbf.readUInt32LE(4), dbf.readUInt16LE(8), dbf.readUInt16LE(10)];
  if (rowBytes === 0 || dataOffset + rowCount * rowBytes > dbf.length) throw corruptionError;

  const decode = createDecoder(encoding ?? LANGUAGE_DRIVERS[dbf.readUInt8(29)]);
  const fields = new Map<string, { type: string; from: number; to: number }>();
  let from = 1;

  for (
    let offset = HEADER_BYTES;
    offset + FIELD_BYTES <= dataOffset && dbf[offset] !== END_OF_FIELDS;
    offset += FIELD_BYTES
  ) {
    // Names are truncated to ten characters, so they can collide.
    const name = decode(dbf.subarray(offset, offset + 11));
    const to = from + dbf.readUInt8(offset + 16);

    fields.set(fields.has(name) ? `${name} (${fields.size + 1})` : name, {
      type: dbf.toString("latin1", offset + 11, offset + 12),
      from,
      to,
    });
    from = to;
  }

  if (from > rowBytes) throw corruptionError;

  for (let offset = dataOffset; offset < dataOffset + rowCount * rowBytes; offset += rowBytes) {
    const row: Record<string, unknown> = {};
    for (const [name, { type, from, to }] of fields)
      row[name] = parseValue(type, decode(dbf.subarray(offset + from, offset + to)));

    yield dbf[offset] === DELETED ? null : row;
  }
}
