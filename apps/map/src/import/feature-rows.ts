import { wrapLongitude } from "../geometry/bbox.ts";
import { project } from "../geometry/mercator.ts";
import { getAnchor, getExtent, type GeometryPart, type Position } from "../geometry/parts.ts";
import type { DotRow, ShapeRow } from "../store/layer-file.ts";
import { packPaths } from "../store/paths.ts";

/** The layer file rows of one feature, and its representative position in degrees. */
export interface FeatureRows {
  /** A marker with `size` 0 is a point. Any other is the dot of a shape. */
  markers: DotRow[];
  shapes: ShapeRow[];
  anchor: Position;
}

/** A multipart feature gets one marker per occupied grid cell. The cell side is this multiple of its largest part. */
const MARKER_SPACING = 8;

function createMarkerRow([lon, lat]: Position, feature: number, size: number): DotRow {
  const [x, y] = project([wrapLongitude(lon), lat]);

  return { feature, x, y, size };
}

function createShapeRow({ paths }: GeometryPart, kind: ShapeRow["kind"], feature: number): ShapeRow {
  const [west, south, east, north] = getExtent(paths[0]);
  const lonOffset = 360 * Math.floor((west + 180) / 360);
  const toSquare = ([lon, lat]: Position): Position => project([lon - lonOffset, lat]);

  const [minX, minY] = toSquare([west, north]);
  const [maxX, maxY] = toSquare([east, south]);
  const size = Math.max(maxX - minX, maxY - minY);

  return { feature, kind, minX, minY, maxX, maxY, size, paths: packPaths(paths, toSquare) };
}

export function createFeatureRows(feature: number, parts: [GeometryPart, ...GeometryPart[]]): FeatureRows {
  const markers: DotRow[] = [];
  const shapeParts: { part: GeometryPart; row: ShapeRow }[] = [];

  for (const part of parts) {
    if (part.kind === "point") markers.push(createMarkerRow(getAnchor(part), feature, 0));
    else shapeParts.push({ part, row: createShapeRow(part, part.kind, feature) });
  }

  const [largest, ...others] = shapeParts.sort((a, b) => b.row.size - a.row.size);
  const anchor = getAnchor(largest?.part ?? parts[0]);

  if (largest) {
    const { size } = largest.row;
    const getCellKey = ({ minX, minY }: ShapeRow): string =>
      [minX - largest.row.minX, minY - largest.row.minY]
        .map((offset) => Math.round(offset / size / MARKER_SPACING))
        .join();

    const outlying = new Map(others.map(({ part, row }) => [getCellKey(row), part]));
    outlying.delete("0,0");

    markers.push(createMarkerRow(anchor, feature, size));
    for (const part of outlying.values()) markers.push(createMarkerRow(getAnchor(part), feature, size));
  }

  return { markers, shapes: shapeParts.map(({ row }) => row), anchor: [wrapLongitude(anchor[0]), anchor[1]] };
}
