import polyline from "@mapbox/polyline";
import Feature from "ol/Feature.js";
import LineString from "ol/geom/LineString.js";
import Point from "ol/geom/Point.js";
import Circle from "ol/style/Circle.js";
import Fill from "ol/style/Fill.js";
import Stroke from "ol/style/Stroke.js";
import Style from "ol/style/Style.js";
import Text from "ol/style/Text.js";
import { LABEL_KINDS, TILE_UNITS, type BaseTile, type LabelKind } from "../../../schemas/basemap.ts";
import { fromUnitSquare } from "../coordinates.ts";
import type { Palette } from "../palette.ts";

const LABEL_STYLES: Record<LabelKind, { font: string; color: keyof Palette["base"]; uppercase?: boolean }> = {
  country: { font: "500 9.5px", color: "country", uppercase: true },
  city: { font: "11px", color: "place" },
  town: { font: "10px", color: "country" },
  district: { font: "500 9.5px", color: "country", uppercase: true },
  sea: { font: "italic 11px", color: "sea" },
  street: { font: "10px", color: "place" },
};

/** Above this zoom a town covers an area, so a dot would be misleading. */
const MAX_DOT_ZOOM = 9;

function createLabelStyle(kind: LabelKind, name: string, zoom: number, { base, font }: Palette): Style {
  const { font: fontSize, color, uppercase } = LABEL_STYLES[kind];
  const fill = new Fill({ color: base[color] });
  const hasDot = (kind === "city" || kind === "town") && zoom <= MAX_DOT_ZOOM;

  return new Style({
    image: hasDot ? new Circle({ radius: kind === "city" ? 2 : 1.5, fill }) : undefined,
    text: new Text({
      text: uppercase ? name.toUpperCase() : name,
      font: `${fontSize} ${font}`,
      fill,
      stroke: kind === "sea" ? undefined : new Stroke({ color: `${base.land}cc`, width: 2.5 }),
      offsetY: hasDot ? -9 : 0,
      padding: [4, 6, 4, 6],
      placement: kind === "street" ? "line" : "point",
    }),
  });
}

/** Creates the label features of `baseTiles` by descending priority, without `excludedNames`. */
export function createBaseLabels(
  baseTiles: BaseTile[],
  excludedNames: Set<string>,
  palette: Palette,
): Feature[] {
  return baseTiles
    .flatMap(({ tile, labels }) =>
      labels.map(([kind, name, path], rank) => ({ tile, kind, name, path, rank })),
    )
    .filter(({ name }) => !excludedNames.has(name))
    .sort((a, b) => LABEL_KINDS.indexOf(a.kind) - LABEL_KINDS.indexOf(b.kind) || a.rank - b.rank)
    .map(({ tile: [zoom, column, row], kind, name, path }) => {
      const [first = [], second] = polyline
        .decode(path, 0)
        .map(([x, y]) =>
          fromUnitSquare((column + x / TILE_UNITS) / 2 ** zoom, (row + y / TILE_UNITS) / 2 ** zoom),
        );

      const label = new Feature(second ? new LineString([first, second]) : new Point(first));
      label.setStyle(createLabelStyle(kind, name, zoom, palette));

      return label;
    });
}
