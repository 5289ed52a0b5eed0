const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;

/** Degrees have no thousands separator, so a comma is a decimal separator. */
const DECIMAL_NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;

const COMPONENT = String.raw`(\d+(?:[.,]\d+)?)`;

/** Such as 48°51'24"N, N 48 51.4 or 2.35°E. */
const SEXAGESIMAL = new RegExp(
  String.raw`^([-+NSEW])? ?${COMPONENT}(?:(?: ?[°º˚d:] ?| )${COMPONENT}(?:(?: ?['′’:] ?| )${COMPONENT})?)? ?[°º˚'′’"″”]{0,2} ?([NSEW])?$`,
  "i",
);

const MAX_COORDINATE_LENGTH = 60;

/** Parses a decimal or sexagesimal coordinate. Returns NaN if `input` is invalid. */
export function parseDegrees(input: string): number {
  if (PLAIN_NUMBER.test(input)) return Number(input);

  const text = input
    .replace(/[＋-９]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .trim()
    .replace(/\s+/g, " ")
    .replace(/^[−–]/, "-");
  if (DECIMAL_NUMBER.test(text)) return Number(text.replace(",", "."));

  const match = text.length > MAX_COORDINATE_LENGTH ? null : SEXAGESIMAL.exec(text);
  if (!match) return NaN;

  const [, prefix = "", ...rest] = match;
  const suffix = rest.pop() ?? "";
  const [degrees = 0, minutes = 0, seconds = 0] = rest.map((part = "0") => Number(part.replace(",", ".")));
  if (minutes >= 60 || seconds > 60 || (prefix !== "" && suffix !== "")) return NaN;

  return (/[-SW]/i.test(prefix + suffix) ? -1 : 1) * (degrees + minutes / 60 + seconds / 3600);
}

/** Separators between two coordinates, most likely first. */
const SEPARATORS = [/;/, /, /, /,/, /(?<=\d[^\dNS]{0,3}[NS]) /i, / (?=[EW])/i, / /];

/** Parses a pair such as "48.85, 2.35". The latitude comes first in `input`, unless hemisphere letters say otherwise. */
export function parseCoordinatePair(input: string): [lon: number, lat: number] | undefined {
  if (input.length > 2 * MAX_COORDINATE_LENGTH || !/\d/.test(input)) return undefined;

  const text = input
    .replace(/[()[\]]/g, "")
    .replace(/\s+/g, " ")
    .trim();

  for (const separator of SEPARATORS) {
    const parts = text.split(separator);
    const [first = NaN, second = NaN] = parts.map(parseDegrees);
    if (parts.length !== 2 || Number.isNaN(first + second)) continue;

    return /[EW]/i.test(parts[0] ?? "") && /[NS]/i.test(parts[1] ?? "") ? [first, second] : [second, first];
  }

  return undefined;
}
