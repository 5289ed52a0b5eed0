/** The encodings to offer for a file that is not UTF-8, each with a label for its region. */
export const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "iso-8859-2": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  macintosh: "Older Mac",
  "utf-16le": "Unicode",
  shift_jis: "Japanese",
  gb18030: "Chinese",
};
