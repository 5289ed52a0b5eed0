import { OrielError } from "@oriel/core/worker";
import { GEOJSON_EXTENSIONS } from "./extensions.ts";

// eslint-disable-next-line no-control-regex -- a GeoJSON text sequence starts with a record separator
const JSON_START = /^[\s\x1e]*(\{|\[\s*[[{\]])/;
const TOPOLOGY = /"type"\s*:\s*"Topology"|"arcs"\s*:\s*\[/;
const FEATURES = /"type"\s*:\s*"Feature(Collection)?"|"features"\s*:\s*\[\s*\{[^]*"geometry"/i;
const BARE_GEOMETRY =
  /^[^{]*\{[^{]*("type"\s*:\s*"((Multi)?(Point|LineString|Polygon)|GeometryCollection)"|"coordinates"\s*:\s*\[\s*\[)/i;
const XML_ROOT = /<(?:\w+:)?(kml|gpx|Document|Folder|Placemark)[\s>/]/;

type Format = "topojson" | "geojson" | "kml" | "gpx" | "table";

/** Detects the format from `head`, the start of the file. `extension` is unreliable and only a fallback. */
export function detectFormat(head: string, extension: string): Format {
  if (JSON_START.test(head)) {
    if (FEATURES.test(head)) return "geojson";
    if (TOPOLOGY.test(head) || extension === ".topojson") return "topojson";

    const isGeometry = BARE_GEOMETRY.test(head) && /"(coordinates|geometries)"/.test(head);
    if (isGeometry) return "geojson";
  }

  if (head.trimStart().startsWith("<")) {
    const root = XML_ROOT.exec(head)?.[1];
    if (root) return root === "gpx" ? "gpx" : "kml";

    throw new OrielError(
      "invalid",
      "This is XML or HTML, but not KML or GPX. Convert it to one of those, or to GeoJSON.",
    );
  }

  if (head.startsWith("SQLite format 3")) {
    throw new OrielError("invalid", "This is a GeoPackage or another database. Export its layer as GeoJSON.");
  }

  if (GEOJSON_EXTENSIONS.includes(extension)) return "geojson";
  return extension === ".kml" ? "kml" : extension === ".gpx" ? "gpx" : "table";
}
