import { assertColumnLimit } from "../../values/cells.ts";
import type { Cells } from "../../model.ts";
import { formatDouble } from "../../values/doubles.ts";
import { splitContainer, parseStringLiteral } from "./scanner.ts";

/** One key path in the rows. */
interface Field {
  name: string;
  column?: number;
  isFilled?: boolean;
  /** Keyed both by the key's literal in the file and by its `JSON.stringify` form. */
  children?: Map<string, Field>;
  /** The field for a further occurrence of the same key in one object. */
  duplicate?: Field;
}

/** Flattens JSON rows into cells. Every key is a column, and a nested key is named by its path, as in `address.city`. */
export class JsonFlattener {
  readonly names: string[] = [];
  /** The indexes of the columns that contain a non-integer JSON number. */
  readonly fractionalColumns = new Set<number>();

  readonly #root: Field = { name: "value" };

  /** Converts the value `json` to a cell string for type inference. An array stays JSON, on one line. */
  toCell(json: string, column: number): string {
    const firstCharacter = json.charAt(0);
    if (firstCharacter === '"') return parseStringLiteral(json);
    if (firstCharacter === "n") return "";
    if (firstCharacter > "9") return json.includes("\n") ? json.replace(/\r?\n\s*/g, "") : json;

    // Without the JSON type, 12E3 would be mistaken for a part number.
    const text =
      /^-?\d+[eE]/.test(json) && Number.isFinite(Number(json)) && Number(json) !== 0
        ? formatDouble(Number(json))
        : json;
    if (text.includes(".")) this.fractionalColumns.add(column);

    return text;
  }

  toRecord(json: string): Cells {
    const cells: (string | undefined)[] = [];
    this.#addValue(cells, this.#root, json);

    return Array.from(cells, (cell) => cell ?? "");
  }

  #addValue(cells: (string | undefined)[], field: Field, json: string): void {
    if (json.startsWith("{")) {
      const parts = splitContainer(json);

      for (let index = 0; index < parts.length; index += 2) {
        this.#addValue(cells, this.#getChild(field, parts[index] ?? ""), parts[index + 1] ?? "");
      }

      if (parts.length > 0 || field === this.#root) return;
    }

    const isEmpty = json === "null" || json.startsWith("{");
    if (isEmpty && (field.children || field === this.#root)) return;

    const column = (field.column ??= this.names.push(field.name) - 1);
    assertColumnLimit(this.names.length);
    if (isEmpty) return;

    field.isFilled = true;
    if (cells[column] === undefined) cells[column] = this.toCell(json, column);
    else this.#addValue(cells, (field.duplicate ??= { name: field.name }), json);
  }

  #getChild(parent: Field, literal: string): Field {
    const children = (parent.children ??= new Map<string, Field>());
    const existing = children.get(literal);
    if (existing) return existing;

    const key = parseStringLiteral(literal);
    const child = children.get(JSON.stringify(key)) ?? {
      name: parent === this.#root ? key : `${parent.name}.${key}`,
    };
    children.set(literal, child).set(JSON.stringify(key), child);

    // A key that was only null so far holds objects, so its first child takes over its column.
    if (parent.column !== undefined && !parent.isFilled) {
      this.names[(child.column = parent.column)] = child.name;
      parent.column = undefined;
    }

    return child;
  }
}
