import type { Coordinate } from "ol/coordinate.js";
import type { Extent } from "ol/extent.js";
import { HALF_SIZE } from "ol/proj/epsg3857.js";
import { bboxToExtent, roundDegrees, wrapLongitude } from "../../geometry/bbox.ts";
import { project, unproject } from "../../geometry/mercator.ts";
import type { Viewport } from "../../schemas/scene.ts";
import type { Box, LatLon } from "../../schemas/selection.ts";

/** The side of the world in map coordinates, which are Web Mercator meters. */
const WORLD_METERS = 2 * HALF_SIZE;

/** Fetched beyond each edge, so that a short pan reveals no empty area. */
const MARGIN_PIXELS = 160;

/** The server accepts a viewport of at most six world widths. */
const MAX_HALF_SIDE_WORLDS = 2.9;

export function fromUnitSquare(x: number, y: number): Coordinate {
  return [(x - 0.5) * WORLD_METERS, (0.5 - y) * WORLD_METERS];
}

export function fromDegrees(lon: number, lat: number): Coordinate {
  return fromUnitSquare(...project([lon, lat]));
}

export function bboxToMapExtent([west = 0, south = 0, east = 0, north = 0]: number[]): Extent {
  const [minX, minY, maxX, maxY] = bboxToExtent([west, south, east, north]);

  return [...fromDegrees(minX, minY), ...fromDegrees(maxX, maxY)];
}

/** Returns the multiple of the world width that moves `x` nearest to `targetX`. */
export function getWorldShift(x: number, targetX: number): number {
  return WORLD_METERS * Math.round((targetX - x) / WORLD_METERS);
}

export function createViewport(
  [x = 0, y = 0]: Coordinate,
  size: number[],
  resolution: number,
  zoom: number,
): Viewport {
  const [centerX, centerY] = [x / WORLD_METERS + 0.5, 0.5 - y / WORLD_METERS];
  const [halfWidth = 0, halfHeight = 0] = size.map((pixels) =>
    Math.min(MAX_HALF_SIDE_WORLDS, ((pixels / 2 + MARGIN_PIXELS) * resolution) / WORLD_METERS),
  );

  return {
    zoom: Math.round(zoom),
    box: [
      centerX - halfWidth,
      Math.max(0, centerY - halfHeight),
      centerX + halfWidth,
      Math.min(1, centerY + halfHeight),
    ],
  };
}

export function toUnitSquare([minX = 0, minY = 0, maxX = 0, maxY = 0]: Extent): Viewport["box"] {
  return [
    minX / WORLD_METERS + 0.5,
    0.5 - maxY / WORLD_METERS,
    maxX / WORLD_METERS + 0.5,
    0.5 - minY / WORLD_METERS,
  ];
}

export function toLatLon([x = 0, y = 0]: Coordinate): LatLon {
  const [lon, lat] = unproject([x / WORLD_METERS + 0.5, 0.5 - y / WORLD_METERS]);

  return { lat: roundDegrees(lat), lon: roundDegrees(wrapLongitude(lon)) };
}

/** Polar features are clamped to the map's edge, so an extent that reaches the edge is extended to the pole. */
export function mapExtentToBbox([minX = 0, minY = 0, maxX = 0, maxY = 0]: Extent): Box {
  const [from, to] = [toLatLon([minX, minY]), toLatLon([maxX, maxY])];
  const snapToPole = (y: number, lat: number): number =>
    Math.abs(y) > 0.999 * HALF_SIZE ? Math.sign(y) * 90 : lat;
  const [west, east] = maxX - minX >= WORLD_METERS ? [-180, 180] : [from.lon, to.lon];

  return [west, snapToPole(minY, from.lat), east, snapToPole(maxY, to.lat)];
}
