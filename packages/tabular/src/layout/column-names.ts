import { type Cells, TABLE_LIMITS } from "../model.ts";
import { citeSome } from "../text/messages.ts";
import { isFilled, isHorizontalRule } from "../values/cells.ts";

/** A merged cell is saved as its text followed by empty cells. Copies the text to each column that has a name `below`. */
function expandMergedCells(line: Cells, below: Cells): Cells {
  let group = "";

  return Array.from({ length: Math.max(line.length, below.length) }, (_, column) => {
    const cell = line[column];
    const isNamedBelow = isFilled(below[column]);
    const text = isFilled(cell) ? cell : isNamedBelow ? group : "";

    group = isNamedBelow ? text : "";
    return text;
  });
}

/** Joins the `header` rows into one heading for each of `width` columns. A heading may be empty. */
export function joinHeaderRows(header: Cells[], width: number): string[] {
  const lines = header.map((line, index) => expandMergedCells(line, header[index + 1] ?? []));

  return Array.from({ length: width }, (_, column) => {
    const parts = lines.map((line) => (line[column] ?? "").replace(/[\s\p{Cc}]+/gu, " ").trim());

    const nameParts = parts.filter(
      (part, index) => isFilled(part) && (index === 0 || !isHorizontalRule(part)),
    );

    return [...new Set(nameParts)].filter((part) => !nameParts[0]?.endsWith(`(${part})`)).join(" ");
  });
}

/** Converts `headings` to non-empty, length-limited, unique column `names`, with one of `notes` for each kind of change. */
export function uniqueNames(headings: string[]): { names: string[]; notes: string[] } {
  const maxLength = TABLE_LIMITS.nameCharacters;
  const originalNames = new Set(headings.map((heading) => heading.toLowerCase()));
  const usedNames = new Set<string>();
  const generatedNames: string[] = [];
  const changedNames: string[] = [];

  const names = headings.map((heading, column) => {
    const truncated =
      heading.length > maxLength ? `${heading.slice(0, maxLength).replace(/\p{Cs}$/u, "")}…` : heading;
    const baseName = truncated || `Column ${column + 1}`;
    const isAvailable = (name: string): boolean =>
      !usedNames.has(name.toLowerCase()) && (name === heading || !originalNames.has(name.toLowerCase()));

    let name = baseName;
    for (let suffix = 2; !isAvailable(name); suffix++) name = `${baseName} (${suffix})`;

    usedNames.add(name.toLowerCase());
    if (name !== heading) (heading ? changedNames : generatedNames).push(name);

    return name;
  });

  const notes = [];
  if (generatedNames.length > 0)
    notes.push(`Named the columns that had no name: ${citeSome(generatedNames)}.`);
  if (changedNames.length > 0)
    notes.push(`Renamed columns with a repeated or very long name: ${citeSome(changedNames)}.`);

  return { names, notes };
}
