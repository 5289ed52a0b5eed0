import polyline from "@mapbox/polyline";
import type { Coordinate } from "ol/coordinate.js";
import type Geometry from "ol/geom/Geometry.js";
import MultiLineString from "ol/geom/MultiLineString.js";
import Point from "ol/geom/Point.js";
import Polygon from "ol/geom/Polygon.js";
import type { LayerEntry } from "../../../schemas/map.ts";
import type { FeatureSymbol, Scene, SceneShape, Viewport } from "../../../schemas/scene.ts";
import { fromUnitSquare } from "../coordinates.ts";

/** A layer with at least this many visible items is drawn with smaller dots and thinner lines. */
const MIN_DENSE_COUNT = 150;

/** One part of a feature, in map coordinates. */
export interface SceneItem {
  feature: number;
  kind: "point" | SceneShape[1];
  geometry: Geometry;
  layer: LayerEntry;
  symbol: FeatureSymbol;
  isDense: boolean;
}

export function toMapCoordinate({ step }: Scene, { box }: Viewport, x: number, y: number): Coordinate {
  return fromUnitSquare(box[0] + x * step, box[1] + y * step);
}

/** An area cannot be scaled, so its size value is drawn as a circle in its largest part. */
function createSizeCircles(shapes: SceneItem[]): SceneItem[] {
  const largest = new Map(shapes.toReversed().map((shape) => [shape.feature, shape]));

  return [...largest.values()].flatMap(({ geometry, ...item }): SceneItem[] =>
    geometry instanceof Polygon && item.symbol[1] != null
      ? [
          {
            ...item,
            kind: "point",
            geometry: new Point(geometry.getInteriorPoint().getCoordinates().slice(0, 2)),
          },
        ]
      : [],
  );
}

/** Decodes the points of `scene`, then its shapes. Each group is ordered by layer, then by descending size. */
export function decodeScene(scene: Scene, viewport: Viewport, layers: LayerEntry[]): SceneItem[] {
  const decodePath = (path: string): Coordinate[] =>
    polyline.decode(path, 0).map(([x, y]) => toMapCoordinate(scene, viewport, x, y));

  const byLayer = scene.layers.flatMap(([layerId, first, last]) => {
    const layer = layers.find((entry) => entry.layerId === layerId);
    if (!layer) return [];

    const isInLayer = ([feature]: [number, ...unknown[]]): boolean => feature >= first && feature <= last;
    const [layerPoints, layerShapes] = [scene.points.filter(isInLayer), scene.shapes.filter(isInLayer)];
    const isDense = layerPoints.length + layerShapes.length >= MIN_DENSE_COUNT;

    const shapes = layerShapes.map(([feature, kind, symbol, ...paths]): SceneItem => {
      const geometry = new (kind === "line" ? MultiLineString : Polygon)(paths.map(decodePath));

      return { feature, kind, geometry, layer, symbol, isDense };
    });

    const points = layerPoints.map(([feature, x, y, ...symbol]): SceneItem => {
      return {
        feature,
        kind: "point",
        geometry: new Point(toMapCoordinate(scene, viewport, x, y)),
        layer,
        symbol,
        isDense,
      };
    });

    const getSize = ({ symbol: [, size] }: SceneItem): number => size ?? 0;
    return [
      { shapes, points: [...points, ...createSizeCircles(shapes)].sort((a, b) => getSize(b) - getSize(a)) },
    ];
  });

  return [...byLayer.flatMap(({ points }) => points), ...byLayer.flatMap(({ shapes }) => shapes)];
}
