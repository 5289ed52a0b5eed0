/** The files to import from a directory. Includes unsupported types, so that they are reported and not silently skipped. */
export const IMPORT_EXTENSIONS = [
  ...[".xml", ".xsig", ".pdf", ".csv", ".tsv", ".xlsx"],
  ...[".jpg", ".jpeg", ".png", ".tif", ".tiff"],
  ...[".xls", ".ods", ".doc", ".docx", ".zip", ".p7m"],
];
