import { ReadError } from "../../errors.ts";
import { cite, citeSome } from "../../text/messages.ts";

const MAX_LISTED_SHEETS = 30;

/** Selects one of `sheets` by exact name, then case-insensitive name, then one-based position. Throws if none matches. */
export function selectSheet<Sheet extends { name: string }>(
  sheets: Sheet[],
  selector: string | number,
): Sheet {
  const requested = String(selector);
  const normalizeName = (name: string): string => name.normalize().trim().toLowerCase();
  const sheet =
    sheets.find(({ name }) => name === requested) ??
    sheets.find(({ name }) => normalizeName(name) === normalizeName(requested)) ??
    (/^\d+$/.test(requested) ? sheets[Number(requested) - 1] : undefined);
  if (sheet) return sheet;

  const names = sheets.map(({ name }) => name);
  throw new ReadError(
    `\`sheet\` is ${cite(requested)}, but the file has ${citeSome(names, 60, MAX_LISTED_SHEETS)}.`,
  );
}

export function getSheetNotes(noun: string, selectedName: string, names: string[]): string[] {
  const otherNames = names.filter((name) => name !== selectedName);
  if (otherNames.length === 0) return [];

  return [
    `Read the ${noun} ${cite(selectedName, 60)}. \`sheet\` opens another: ${citeSome(otherNames, 60, MAX_LISTED_SHEETS)}.`,
  ];
}
