import { ReadError } from "../errors.ts";
import { joinHeaderRows, uniqueNames } from "./column-names.ts";
import type { Cells, Column, DecimalMark, ReadOptions, RecordSource } from "../model.ts";
import type { ColumnReading } from "../schemas.ts";
import type { ColumnProfile, ParseConventions } from "../values/column-profile.ts";
import type { ColumnParser } from "../values/column-parser.ts";
import { cite, citeSome, counted } from "../text/messages.ts";

export interface PlannedColumn extends ColumnParser {
  column: Column;
  /** The index of its cell in a record. */
  recordIndex: number;
}

export interface ColumnPlan {
  columns: PlannedColumn[];
  /** Why columns were kept as text. */
  warnings: string[];
  notes: string[];
}

const DATE_COLUMN_NAME =
  /datum|(?<!\p{L})(?:dates?|datetime|timestamp|day|tag|fecha|data|due|dob|born|since|until|start|end|created|updated|shipped|ordered|issued|joined|hired|modified|opened|closed|posted|booked|delivered|expires|expiry|birthday|deadline)(?!\p{L})|[_ ](?:at|on|am)$/iu;

/** Names of columns that are numbered like 1.9, 1.10, 1.11. */
const VERSION_COLUMN_NAME =
  /(?<!\p{L})(?:version|ver|release|revision|section|chapter|kapitel|paragraph|clause|wbs|icd|code|id)\d*\.?$/iu;

function splitCamelCase(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
}

/** Returns the only defined value in `values`, `fallback` if none is defined, and `undefined` if they differ. */
function getConsensus<T>(values: (T | undefined)[], fallback?: T): T | undefined {
  const distinctValues = new Set(values.filter((value) => value !== undefined));

  return distinctValues.size > 1 ? undefined : ([...distinctValues][0] ?? fallback);
}

function inferConventions(
  profiles: ColumnProfile[],
  options: ReadOptions,
  defaultSeparator?: DecimalMark,
): ParseConventions {
  const separators = profiles
    .filter(({ kind }) => kind === "number")
    .map(({ numbers }) => numbers.inferredSeparator);
  const orders = profiles.filter(({ kind }) => kind === "date").map(({ dates }) => dates.inferredOrder);

  return {
    decimalMark: options.decimalMark ?? getConsensus(separators, defaultSeparator),
    explicitDateOrder: options.dateOrder,
    inferredDateOrder: getConsensus(orders),
    exact: options.exactNumbers,
  };
}

/** Merges identical notes of several columns into one note that lists their names. */
function groupNotes(
  plannedColumns: PlannedColumn[],
  getNotes: (column: PlannedColumn) => string[],
): string[] {
  const namesByNote = new Map<string, string[]>();

  for (const column of plannedColumns) {
    for (const note of getNotes(column))
      namesByNote.set(note, [...(namesByNote.get(note) ?? []), column.column.name]);
  }

  return [...namesByNote].map(([note, names]) => `${citeSome(names)}: ${note}`);
}

function createReadAsError(column: string, requested: ColumnReading, readings: ColumnReading[]): ReadError {
  return new ReadError(
    `Not every value of ${cite(column)} can be read as "${requested}". \`readAs\` can be ${citeSome(readings)} there.`,
  );
}

/** A spreadsheet date that lost its cell format is a serial number, such as 46053. */
function getSerialDateNotes(name: string, { numbers, kind }: ColumnProfile): string[] {
  if (kind !== "number" || !DATE_COLUMN_NAME.test(splitCamelCase(name))) return [];

  return numbers.areSerialDates("likely")
    ? ['read as numbers, but they may be dates as Excel counts them. If so, set `readAs` to "excel-date".']
    : [];
}

/** Returns a note if a numeric column holds version or section numbers, and so must be kept as text. */
function getVersionNote(name: string, { numbers, kind }: ColumnProfile): string | undefined {
  if (kind !== "number" || !numbers.trailingZeroExample || !VERSION_COLUMN_NAME.test(splitCamelCase(name)))
    return undefined;

  return `kept as text, so that ${cite(numbers.trailingZeroExample)} keeps its last zero. \`readAs\` changes that.`;
}

/** Determines the name, type and parser of each column from the `header` rows and the `profiles` of a scan. */
export function planColumns(
  header: Cells[],
  profiles: ColumnProfile[],
  options: ReadOptions,
  source: RecordSource,
): ColumnPlan {
  const headings = joinHeaderRows(header, profiles.length);
  const allColumns = profiles.map((profile, recordIndex) => ({
    profile,
    recordIndex,
    heading: headings[recordIndex] ?? "",
    stored: source.storedAs?.(recordIndex) ?? {},
  }));

  const isUsed = allColumns.map(({ profile, heading }) => heading !== "" || profile.filledCount > 0);
  const usedColumns = allColumns.slice(isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1);

  const { names, notes } = uniqueNames(usedColumns.map(({ heading }) => heading));
  const unusedCount = profiles.length - usedColumns.length;
  if (unusedCount > 0) notes.push(`Left out ${counted(unusedCount, "column")} with no name and no values.`);

  const readAsByName = new Map(options.readAs?.map(({ column, as }) => [column, as]));
  const unknownName = [...readAsByName.keys()].find((name) => !names.includes(name));
  if (unknownName !== undefined) {
    throw new ReadError(`\`readAs\` names ${cite(unknownName)}, but the columns are ${citeSome(names)}.`);
  }

  // Natively typed numbers are no evidence of the decimal separator in columns that are stored as text.
  const textProfiles = usedColumns.filter(({ stored }) => !stored.fractions).map(({ profile }) => profile);
  const conventions = inferConventions(textProfiles, options, source.usualDecimalMark);

  const plannedColumns = usedColumns.map(({ profile, recordIndex, stored }, index) => {
    const name = names[index] ?? "";
    const readAs = readAsByName.get(name);
    const readings = profile.getReadings(stored);
    if (readAs && !readings.includes(readAs)) throw createReadAsError(name, readAs, readings);

    const versionNote = (readAs ?? stored.fractions) ? undefined : getVersionNote(name, profile);
    const parser = profile.createParser(conventions, stored, versionNote ? "text" : readAs);
    const columnNotes = readAs
      ? parser.notes
      : [...parser.notes, ...(versionNote ? [versionNote] : getSerialDateNotes(name, profile))];

    return { ...parser, recordIndex, notes: columnNotes, column: { name, ...parser.column, readings } };
  });

  return {
    columns: plannedColumns,
    warnings: groupNotes(plannedColumns, ({ column: { doubt } }) =>
      doubt ? [`kept as text, because ${doubt}`] : [],
    ),
    notes: [...notes, ...groupNotes(plannedColumns, (column) => column.notes)],
  };
}
