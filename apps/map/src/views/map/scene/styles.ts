import Circle from "ol/style/Circle.js";
import Fill from "ol/style/Fill.js";
import Stroke from "ol/style/Stroke.js";
import Style from "ol/style/Style.js";
import Text, { type Options as TextOptions } from "ol/style/Text.js";
import type { LayerEntry } from "../../../schemas/map.ts";
import type { Palette, Rgb } from "../palette.ts";
import { getClassColor, getLayerColor, getLineWidth, getSymbolRadius } from "../scales.ts";
import type { SceneItem } from "./items.ts";
import { LABEL_GAP, type Side } from "./label-placement.ts";

const MAX_LABEL_LENGTH = 32;

const createFill = (color: Rgb, alpha = 1): Fill => new Fill({ color: [...color, alpha] });
const createStroke = (color: Rgb, width: number, alpha = 1): Stroke =>
  new Stroke({ color: [...color, alpha], width });

/** A dot is a declutter obstacle: it is always drawn, and labels avoid it. */
const createDot = (radius: number, fill: Fill, outline?: Stroke): Circle =>
  new Circle({ radius, fill, stroke: outline, declutterMode: "obstacle" });

export function truncateLabel(name: string): string {
  const characters = [...name];

  return characters.length > MAX_LABEL_LENGTH
    ? `${characters.slice(0, MAX_LABEL_LENGTH - 1).join("")}…`
    : name;
}

/** Creates and caches the OpenLayers styles of scene items. */
export class StyleFactory {
  readonly #palette: Palette;
  readonly #compactFormat: Intl.NumberFormat;
  readonly #cache = new Map<string, Style>();

  constructor(palette: Palette, locale: string) {
    this.#palette = palette;
    this.#compactFormat = new Intl.NumberFormat(locale, { notation: "compact" });
  }

  getRadius({ layer, symbol: [, size], isDense }: SceneItem): number {
    if (layer.legend.size) return getSymbolRadius(size ?? 0);

    return isDense || layer.kinds.point === 0 ? 3.5 : 5.5;
  }

  getStyle(item: SceneItem): Style {
    const key = [item.kind, item.layer.layerId, ...item.symbol].join();
    const style = this.#cache.get(key) ?? this.#createStyle(item);
    this.#cache.set(key, style);

    return style;
  }

  /** The highlight adds an outline, so that it does not rely on color alone. */
  createHighlightStyle(item: SceneItem): Style[] {
    const { surface, text } = this.#palette;
    const color = this.#getColor(item);

    if (item.kind === "point") {
      const radius = Math.max(6, this.getRadius(item));

      return [
        new Style({
          image: new Circle({
            radius: radius + 4,
            fill: createFill(surface),
            stroke: createStroke(text, 1.75),
          }),
        }),
        new Style({ image: new Circle({ radius, fill: createFill(color) }) }),
      ];
    }

    if (item.kind === "fill") return [new Style({ fill: createFill(color, 0.2) })];

    const [innerColor, width] = item.kind === "line" ? [color, this.#getWidth(item) + 2] : [text, 1.5];
    return [
      new Style({ stroke: createStroke(surface, width + 2.5) }),
      new Style({ stroke: createStroke(innerColor, width) }),
    ];
  }

  /** A cluster of several layers or color classes is gray. */
  createClusterStyle(count: number, layer: LayerEntry | undefined): Style {
    const { surface, font } = this.#palette;
    const color = getLayerColor(layer && !layer.legend.color ? layer : { color: "grey" }, this.#palette);

    return new Style({
      image: createDot(9 + 2 * Math.log10(count), createFill(color), createStroke(color, 6, 0.25)),
      text: new Text({
        text: this.#compactFormat.format(count),
        font: `600 10px ${font}`,
        fill: createFill(surface),
        offsetY: 0.5,
        declutterMode: "none",
      }),
    });
  }

  createPointLabelStyle(item: SceneItem, name: string, side: Side): Style {
    const gap = this.getRadius(item) + LABEL_GAP;
    const sides: Record<Side, TextOptions> = {
      right: { textAlign: "left", offsetX: gap },
      // OpenLayers pads a right-aligned label on its right, and would hide it for overlapping its own dot.
      left: { textAlign: "right", offsetX: -gap - 3 },
      above: { textBaseline: "bottom", offsetY: -gap },
      below: { textBaseline: "top", offsetY: gap },
    };

    return this.#createLabelStyle(
      name,
      item.layer.kinds.point > 0 ? "600 11.5px" : "500 10.5px",
      sides[side],
    );
  }

  createShapeLabelStyle(item: SceneItem, name: string): Style {
    const lineOptions: TextOptions = { placement: "line", offsetY: -8 - this.#getWidth(item) };

    return this.#createLabelStyle(
      name,
      "500 11px",
      item.kind === "line" ? lineOptions : { padding: [3, 3, 3, 3] },
    );
  }

  /** The style of the picked point or box. */
  get pickStyle(): Style[] {
    const { surface, text } = this.#palette;

    return [
      new Style({
        image: new Circle({ radius: 8, fill: createFill(surface, 0.85), stroke: createStroke(text, 2) }),
        stroke: createStroke(surface, 3.5, 0.8),
        fill: createFill(text, 0.05),
      }),
      new Style({
        image: new Circle({ radius: 2.5, fill: createFill(text) }),
        stroke: new Stroke({ color: text, width: 1.5, lineDash: [5, 4] }),
      }),
    ];
  }

  #getColor({ layer, symbol: [colorClass] }: SceneItem): Rgb {
    return getClassColor(layer, colorClass, this.#palette);
  }

  #getWidth({ layer, symbol: [, size], isDense }: SceneItem): number {
    if (layer.legend.size) return getLineWidth(size ?? 0);

    return (isDense ? 1.25 : 2) + (layer.legend.color ? 0.75 : 0);
  }

  #createStyle(item: SceneItem): Style {
    const { surface, text } = this.#palette;
    const { kind, layer, isDense } = item;
    const color = this.#getColor(item);
    const hasColorLegend = layer.legend.color !== null;

    if (kind === "line") return new Style({ stroke: createStroke(color, this.#getWidth(item), 0.9) });

    if (kind === "point") {
      // The light end of a color scale needs a dark outline for contrast with the land.
      const outline = hasColorLegend
        ? createStroke(text, 0.75, 0.55)
        : createStroke(surface, isDense ? 1 : 1.5);

      return new Style({
        image: createDot(this.getRadius(item), createFill(color, layer.legend.size ? 0.8 : 1), outline),
      });
    }

    const outline = hasColorLegend
      ? createStroke(surface, 0.6, 0.9)
      : createStroke(color, isDense ? 0.75 : 1.25, 0.7);
    return new Style({
      fill: createFill(color, hasColorLegend ? 0.9 : 0.2),
      stroke: kind === "area" ? outline : undefined,
    });
  }

  #createLabelStyle(text: string, size: string, options: TextOptions): Style {
    const { base, font, text: textColor } = this.#palette;
    const halo = new Stroke({ color: `${base.land}e0`, width: 3 });

    return new Style({
      text: new Text({
        ...options,
        text,
        font: `${size} ${font}`,
        fill: createFill(textColor),
        stroke: halo,
      }),
    });
  }
}
