import { citeSome } from "../../text/messages.ts";
import { selectSheet, getSheetNotes } from "../common/sheets.ts";
import { splitMembers, splitContainer } from "./scanner.ts";

type Members = [key: string, value: string][];

interface RowArray {
  name: string;
  json: string;
  siblings: Members;
}

/** The table in a file that is one JSON object. */
export interface DocumentTable {
  /** The JSON text of each row. */
  items: string[];
  /** The JSON array of column names, if the rows are arrays and the object has one. */
  header?: string;
  sheet?: string;
  sheets: string[];
  notes: string[];
}

const MAX_ARRAY_DEPTH = 4;

/** The `sheet` value that selects the root object. */
const ROOT_SHEET = "$";

const isObject = (json: string): boolean => json.startsWith("{");
const isArray = (json: string): boolean => json.startsWith("[");
/** Arrays nested three deep are coordinates or a matrix, so they are the last choice. */
const isGeometry = (array: string): boolean => /^\[\s*\[\s*\[/.test(array);
const toObjectJson = (members: Members): string =>
  `{${members.map(([key, value]) => `${JSON.stringify(key)}:${value}`).join()}}`;

/** Finds the arrays of objects or arrays in `members`, named by their key path. */
function findRowArrays(members: Members, path: string[] = []): RowArray[] {
  return members.flatMap(([key, json]) => {
    if (/^\[\s*[[{]/.test(json)) {
      return [
        { name: [...path, key].join("."), json, siblings: members.filter(([otherKey]) => otherKey !== key) },
      ];
    }

    return isObject(json) && path.length < MAX_ARRAY_DEPTH
      ? findRowArrays(splitMembers(json), [...path, key])
      : [];
  });
}

/** Parses `{"a": [1, 2], "b": [3, 4]}`, and the default format of pandas: `{"a": {"0": 1, "1": 2}, …}`. */
function parseColumnOriented(members: Members): string[] | undefined {
  const columns = members.map(([, json]) => {
    if (isArray(json)) return splitContainer(json);

    const cells = isObject(json) ? splitMembers(json) : undefined;
    return cells?.every(([key], index) => key === String(index))
      ? cells.map(([, value]) => value)
      : undefined;
  });

  const [firstColumn] = columns;
  if (!firstColumn?.length || columns.some((cells) => cells?.length !== firstColumn.length)) return undefined;

  return firstColumn.map((_, row) =>
    toObjectJson(members.map(([key], index) => [key, columns[index]?.[row] ?? "null"])),
  );
}

/** `{"ada": {"age": 36}, "bo": {"age": 4}}`: each member is a row, with its key as a first column. */
function parseKeyedRows(members: Members): string[] | undefined {
  if (members.length < 2 || !members.every(([, json]) => isObject(json))) return undefined;

  return members.map(([key, json]) => toObjectJson([["key", JSON.stringify(key)], ...splitMembers(json)]));
}

/** If there are many `arrays` and every member is an object, the arrays are fields of rows and none is the table. */
function isKeyedByRow(members: Members, arrays: unknown[]): boolean {
  return arrays.length > 10 && members.every(([, json]) => isObject(json));
}

function compareByLikelihood(a: RowArray, b: RowArray): number {
  return Number(isGeometry(a.json)) - Number(isGeometry(b.json)) || b.json.length - a.json.length;
}

/** Finds the rows in the object `json`: `requestedSheet`, or else the largest array, or else the object itself. */
export function parseDocument(json: string, requestedSheet?: string | number): DocumentTable {
  const members = splitMembers(json);
  const allArrays = findRowArrays(members);
  const arrays = isKeyedByRow(members, allArrays) ? [] : allArrays;
  const sheets = arrays.length > 0 ? [...arrays.map(({ name }) => name), ROOT_SHEET] : [];

  const choices = [...arrays, { name: ROOT_SHEET }];
  const selected =
    requestedSheet === undefined || arrays.length === 0 ? undefined : selectSheet(choices, requestedSheet);
  const array = selected
    ? arrays.find((candidate) => candidate === selected)
    : arrays.toSorted(compareByLikelihood)[0];

  if (!array) {
    const items = (arrays.length === 0 && (parseColumnOriented(members) ?? parseKeyedRows(members))) || [
      json,
    ];

    return { items, sheet: sheets.at(-1), sheets, notes: [] };
  }

  const items = splitContainer(array.json);
  const isHeader = ([key, value]: Members[number]): boolean =>
    /^(?:columns|fields|headers?)$/i.test(key) && /^\[\s*"/.test(value) && isArray(items[0] ?? "");
  const header = array.siblings.find(isHeader);

  const otherKeys = members.map(([key]) => key).filter((key) => key !== array.name && key !== header?.[0]);
  const omittedKeys = otherKeys.filter((key) => !array.name.startsWith(`${key}.`));
  const notes = getSheetNotes("list", array.name, sheets.slice(0, -1));
  if (omittedKeys.length > 0)
    notes.push(
      `Left out the rest of the object, which \`sheet\` "${ROOT_SHEET}" shows: ${citeSome(omittedKeys)}.`,
    );

  return { items, header: header?.[1], sheet: array.name, sheets, notes };
}
