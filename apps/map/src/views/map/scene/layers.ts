import type { Coordinate } from "ol/coordinate.js";
import type { Extent } from "ol/extent.js";
import Feature from "ol/Feature.js";
import type Geometry from "ol/geom/Geometry.js";
import Point from "ol/geom/Point.js";
import { fromExtent } from "ol/geom/Polygon.js";
import type Style from "ol/style/Style.js";
import type { LayerEntry } from "../../../schemas/map.ts";
import type { Scene, Viewport } from "../../../schemas/scene.ts";
import { createVectorLayer, setFeatures } from "../vector-layer.ts";
import { decodeScene, toMapCoordinate, type SceneItem } from "./items.ts";
import { createLabelPlacer, getLabelGeometry, wrapLabel, type Dot } from "./label-placement.ts";
import { truncateLabel, type StyleFactory } from "./styles.ts";

/** The width of the controls at the map's left edge, in pixels. Labels avoid this strip. */
const CONTROLS_WIDTH = 44;

/** A hit test result: a `feature` number, or the `count` of a cluster. */
export interface Hit {
  feature?: number;
  count?: number;
}

interface ViewFrame {
  extent: Extent;
  resolution: number;
}

function createFeature(geometry: Geometry, style: Style | Style[], hit: Hit = {}): Feature {
  const feature = new Feature({ geometry, ...hit });
  feature.setStyle(style);

  return feature;
}

/** The OpenLayers layers that render a scene. */
export class DataLayers {
  readonly areas = createVectorLayer();
  readonly lines = createVectorLayer();
  readonly highlightedShapes = createVectorLayer();
  readonly shapeLabels = createVectorLayer({ declutter: true });
  readonly pointLabels = createVectorLayer({ declutter: true });
  readonly points = createVectorLayer({ declutter: true });
  readonly highlightedPoints = createVectorLayer();
  readonly picks = createVectorLayer({ wrapX: true });

  #items: SceneItem[] = [];

  draw(scene: Scene, viewport: Viewport, layers: LayerEntry[], styles: StyleFactory, frame: ViewFrame): void {
    this.#items = decodeScene(scene, viewport, layers);

    const createFeatures = (...kinds: SceneItem["kind"][]): Feature[] =>
      this.#items
        .filter(({ kind }) => kinds.includes(kind))
        .map((item) => createFeature(item.geometry, styles.getStyle(item), { feature: item.feature }));

    const clusters = scene.clusters.map(([count, x, y, layerId]) => {
      const layer = layers.find((entry) => entry.layerId === layerId);

      return createFeature(
        new Point(toMapCoordinate(scene, viewport, x, y)),
        styles.createClusterStyle(count, layer),
        { count },
      );
    });

    setFeatures(this.areas, createFeatures("area", "fill"));
    setFeatures(this.lines, createFeatures("line"));
    setFeatures(this.points, [...clusters, ...createFeatures("point")]);
    this.#drawLabels(new Map(scene.labels), styles, frame);
  }

  /** Labels every point, but only the largest shape of each feature. */
  #drawLabels(names: Map<number, string>, styles: StyleFactory, { extent, resolution }: ViewFrame): void {
    const dots = new Map<SceneItem, Dot>();

    for (const item of this.#items) {
      const [x = 0, y = 0] = item.geometry.getExtent();
      if (item.kind === "point") dots.set(item, [x / resolution, y / resolution, styles.getRadius(item)]);
    }

    const placeLabel = createLabelPlacer(
      [...dots.values()],
      extent.map((meters, side) => meters / resolution + (side === 0 ? CONTROLS_WIDTH : 0)),
    );
    const [pointLabels, shapeLabels]: [Feature[], Feature[]] = [[], []];

    for (const item of this.#items) {
      const { feature, geometry, layer } = item;
      const name = truncateLabel(names.get(feature) ?? "");
      if (name === "") continue;

      const dot = dots.get(item);
      const text = dot ? wrapLabel(name) : name;

      if (dot)
        pointLabels.push(
          createFeature(geometry, styles.createPointLabelStyle(item, text, placeLabel(dot, text)), {
            feature,
          }),
        );
      else
        shapeLabels.push(
          createFeature(getLabelGeometry(geometry, resolution), styles.createShapeLabelStyle(item, text)),
        );

      if (!dot || layer.kinds.point === 0) names.delete(feature);
    }

    setFeatures(this.pointLabels, pointLabels);
    setFeatures(this.shapeLabels, shapeLabels);
  }

  /** Highlights `features`. One that is hidden in a cluster gets a marker at its `position`. */
  highlight(features: { number: number; position?: Coordinate }[], styles: StyleFactory): void {
    const [points, shapes]: [Feature[], Feature[]] = [[], []];

    for (const { number, position } of features) {
      const items = this.#items.filter(({ feature }) => feature === number);
      if (items.length === 0 && position) points.push(createFeature(new Point(position), styles.pickStyle));

      for (const item of items) {
        (item.kind === "point" ? points : shapes).push(
          createFeature(item.geometry, styles.createHighlightStyle(item)),
        );
      }
    }

    setFeatures(this.highlightedPoints, points);
    setFeatures(this.highlightedShapes, shapes);
  }

  showPicks(point: Coordinate | null, box: Extent | null, styles: StyleFactory): void {
    const geometries = [box && fromExtent(box), point && new Point(point)].filter(
      (picked) => picked !== null,
    );

    setFeatures(
      this.picks,
      geometries.map((geometry) => createFeature(geometry, styles.pickStyle)),
    );
  }
}
