import { OrielError } from "@oriel/core";

type FileType = "xml" | "pdf" | "image" | "xlsx" | "csv";

/** JPEG, PNG, and TIFF in both byte orders. */
const IMAGE_SIGNATURES = ["\xff\xd8\xff", "\x89PNG", "II*\0", "MM\0*"];

/** PDF viewers accept a "%PDF-" header anywhere in this many leading bytes. */
const HEADER_BYTES = 1024;

/** Detects the type from `bytes`. CSV has no signature and is detected by `name`. Unknown files go to the XML parser, which reports them. */
export function detectFileType({ name, bytes }: { name: string; bytes: Buffer }): FileType {
  const header = bytes.toString("latin1", 0, HEADER_BYTES);

  if (/^[\xef\xbb\xbf\xfe\xff\s]*</.test(header.replaceAll("\0", ""))) return "xml";
  if (IMAGE_SIGNATURES.some((signature) => header.startsWith(signature))) return "image";

  if (header.startsWith("PK\x03\x04")) {
    if (bytes.includes("xl/workbook.xml") || /\.xlsx$/i.test(name)) return "xlsx";
    throw new OrielError(
      "invalid",
      "This is a ZIP archive or an Office document. Unpack it, or save it as PDF or XLSX.",
    );
  }

  if (header.startsWith("\xd0\xcf\x11\xe0")) {
    throw new OrielError(
      "invalid",
      "This is an older or password-protected Office file. Save it as XLSX, CSV or PDF, without a password.",
    );
  }

  if (header.includes("%PDF-")) return "pdf";
  return bytes.length > 0 && /\.(csv|tsv|txt|xlsx?)$/i.test(name) ? "csv" : "xml";
}
