import { OrielError } from "@oriel/core/worker";
import { parseCoordinatePair } from "../degrees.ts";
import { JsonSplitter } from "../json-splitter.ts";
import { isArray, isObject } from "../json.ts";

const WKT_START =
  /^\s*(SRID=\d+;)?\s*((MULTI)?(POINT|LINESTRING|POLYGON)|GEOMETRYCOLLECTION)\s*(ZM|Z|M)?\s*(\(|EMPTY\b)/i;
const JSON_START = /^\s*\{[^]*"coordinates"/;

/** Whether `text` is WKT or a GeoJSON geometry. */
export const isGeometryText = (text: string): boolean => WKT_START.test(text) || JSON_START.test(text);

/** Rewrites `wkt` as nested JSON arrays. A geometry becomes its type string followed by its coordinate array. */
function wktToJson(wkt: string): string {
  // With the marker M alone, the third number is a measure and not a height.
  const dimensionCount = /(?<!Z)M\s*\(/i.test(wkt) ? 2 : 3;

  return wkt
    .replace(/^\s*SRID=\d+;/i, "")
    .replace(/\s+/g, " ")
    .replace(/ ?(ZM|Z|M)? ?(?=\(|EMPTY)/gi, "")
    .replace(/EMPTY/gi, "()")
    .replace(/([a-z]{5,20})(?=\()|[-+.\d][^,()]*/gi, (match, type?: string) =>
      type ? `"${type.toLowerCase()}",` : JSON.stringify(match.trim().split(" ", dimensionCount)),
    )
    .replaceAll("(", "[")
    .replaceAll(")", "]");
}

function toGeometries(items: unknown[]): unknown[] {
  return items.flatMap((type, index) => {
    const list = items[index + 1];
    if (typeof type !== "string" || !isArray(list)) return [];

    if (type === "geometrycollection") return { type, geometries: toGeometries(list) };
    if (type === "point") return { type, coordinates: list[0] };

    // The members of a MULTIPOINT may have their own parentheses.
    const unwrapMember = (member: unknown): unknown =>
      isArray(member) && isArray(member[0]) ? member[0] : member;
    return { type, coordinates: type === "multipoint" ? list.map(unwrapMember) : list };
  });
}

function parseJson(json: string): unknown[] {
  const splitter = new JsonSplitter();
  const values = splitter.push(json);
  splitter.end();

  return values;
}

/** Parses `text` as WKT, GeoJSON or "latitude, longitude". The result is not validated. */
export function parseCellGeometry(text: string): unknown {
  try {
    if (WKT_START.test(text)) return toGeometries(parseJson(`[${wktToJson(text)}]`))[0];

    if (JSON_START.test(text)) {
      const [value] = parseJson(text);
      return isObject(value) && "geometry" in value ? value.geometry : value;
    }
  } catch (error) {
    if (!(error instanceof OrielError)) throw error;

    return "malformed";
  }

  // Square brackets mean a GeoJSON position, which has its longitude first.
  const pair = parseCoordinatePair(text);
  return { type: "Point", coordinates: (text.startsWith("[") ? pair?.toReversed() : pair) ?? [text, text] };
}
