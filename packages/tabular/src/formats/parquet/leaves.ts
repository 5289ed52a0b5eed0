import { isUtf8 } from "node:buffer";
import type { SchemaElement, SchemaTree } from "hyparquet";
import type { StoredAs } from "../../model.ts";
import { formatDouble } from "../../values/doubles.ts";
import { isoOf } from "./times.ts";

/** One column of the table. The fields of a struct each have their own; lists and maps become JSON. */
export interface Leaf {
  path: string[];
  stored: StoredAs;
  /** A value as the text that the column's typing reads. */
  textOf: (value: unknown) => string;
}

/** Older writers store text as plain bytes. */
function textOfBytes(value: Uint8Array): string {
  const bytes = Buffer.from(value.buffer, value.byteOffset, value.length);

  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : `0x${bytes.toString("hex")}`;
}

function plainText(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return formatDouble(value);
  if (typeof value === "bigint") return String(value);
  if (value instanceof Uint8Array) return textOfBytes(value);

  return JSON.stringify(value, (_, inner: unknown) => {
    if (typeof inner === "bigint") return Number.isSafeInteger(Number(inner)) ? Number(inner) : String(inner);
    if (typeof inner === "number" && !Number.isFinite(inner)) return String(inner);

    return inner instanceof Uint8Array ? textOfBytes(inner) : (inner ?? null);
  });
}

function wholeOf(value: unknown): bigint {
  return typeof value === "bigint" ? value : BigInt(plainText(value));
}

function decimalText(value: unknown, scale: number): string {
  const unscaled =
    value instanceof Uint8Array
      ? BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString("hex")}`))
      : wholeOf(value);
  const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, "0");

  return (
    (unscaled < 0n ? "-" : "") + (scale > 0 ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits)
  );
}

/** The shortest text that gives the same 32 bits: 0.1, not 0.10000000149011612. */
function floatText(value: unknown): string {
  for (let digits = 6; digits < 10; digits++) {
    const short = Number(Number(value).toPrecision(digits));
    if (Math.fround(short) === value) return formatDouble(short);
  }

  return plainText(value);
}

function readerOf(element: SchemaElement): Omit<Leaf, "path"> {
  const { type, converted_type: converted = "", logical_type: logical } = element;

  if (converted === "DECIMAL" || logical?.type === "DECIMAL") {
    const scale = logical?.type === "DECIMAL" ? logical.scale : (element.scale ?? 0);

    // Or the library would round it to a double.
    element.converted_type = element.logical_type = undefined;
    return { stored: { fractions: true }, textOf: (value) => decimalText(value, scale) };
  }

  if (logical?.type === "TIME" || converted === "TIME_MILLIS" || converted === "TIME_MICROS") {
    const unit = logical?.type === "TIME" ? logical.unit : converted === "TIME_MILLIS" ? "MILLIS" : "MICROS";
    return { stored: {}, textOf: (value) => isoOf(wholeOf(value), unit).slice(11) };
  }

  if (logical?.type === "TIMESTAMP" || converted.startsWith("TIMESTAMP")) {
    const { unit, isAdjustedToUTC } =
      logical?.type === "TIMESTAMP"
        ? logical
        : ({ unit: converted === "TIMESTAMP_MILLIS" ? "MILLIS" : "MICROS", isAdjustedToUTC: true } as const);

    // Or the library would write out a whole page of them, and the texts would live long enough to be dear to collect.
    element.converted_type = element.logical_type = undefined;
    return { stored: {}, textOf: (value) => isoOf(wholeOf(value), unit) + (isAdjustedToUTC ? "Z" : "") };
  }

  const isText = type === "BYTE_ARRAY" && converted !== "JSON";
  return {
    stored: isText ? { text: "always" } : { fractions: true },
    textOf: type === "FLOAT" ? floatText : plainText,
  };
}

export function leavesOf({ element, children, path }: SchemaTree): Leaf[] {
  const isRepeated = path.length > 0 && element.repetition_type === "REPEATED";
  if (!isRepeated && children.length === 0 && path.length > 0) return [{ path, ...readerOf(element) }];

  const isStruct = !isRepeated && !element.converted_type && !element.logical_type;
  return isStruct || path.length === 0
    ? children.flatMap(leavesOf)
    : [{ path, stored: {}, textOf: plainText }];
}

/** The leaf's cell, given the value of its top column. */
export function cellOf({ path, textOf }: Leaf, top: unknown): string {
  let value = top;
  for (let at = 1; at < path.length && value; at++) value = Reflect.get(Object(value), path[at] ?? "");

  return value === null || value === undefined ? "" : textOf(value);
}
