import type { LayerEntry } from "../../schemas/map.ts";
import type { Palette, Rgb, Theme } from "./palette.ts";

type Themed<Value> = Record<Theme, Value>;

const NAMED_COLORS: Record<Exclude<LayerEntry["color"], "blue">, Themed<number>> = {
  orange: { light: 0xc96a00, dark: 0xf5a83c },
  green: { light: 0x00825f, dark: 0x3cc79c },
  purple: { light: 0x9b45a8, dark: 0xdb9be3 },
  red: { light: 0xc4321c, dark: 0xff8772 },
  teal: { light: 0x0b8099, dark: 0x5fd0e6 },
  yellow: { light: 0xb08f00, dark: 0xf0e442 },
  grey: { light: 0x6e727a, dark: 0xa4a8b0 },
};

/** The Okabe-Ito palette, which is distinguishable with the common color vision deficiencies. */
const CATEGORY_COLORS: Themed<number[]> = {
  light: [0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xf0e442],
  dark: [0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0xd55e00, 0x0072b2],
};

/**
 * Lightness moves steadily away from that of the land, so the ramps work without hue. The light ramps are
 * ColorBrewer's YlGnBu and PuOr, and the dark sequential ramp is viridis.
 */
const RAMPS: Record<"sequential" | "diverging", Themed<number[]>> = {
  sequential: {
    light: [0xc7e9b4, 0x7fcdbb, 0x41b6c4, 0x2c7fb8, 0x253494],
    dark: [0x414487, 0x2a788e, 0x22a884, 0x7ad151, 0xfde725],
  },
  diverging: {
    light: [0xb35806, 0xf1a340, 0xfee0b6, 0xd8daeb, 0x998ec3, 0x542788],
    dark: [0xffb45c, 0xc9792b, 0x75552f, 0x514b85, 0x8175cf, 0xc9bfff],
  },
};

const MISSING_COLOR: Themed<number> = { light: 0xcfcfcf, dark: 0x55585f };
const RADIUS_PIXELS = { min: 2.5, max: 17 };

const toRgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

function interpolateRamp(ramp: number[], fraction: number): Rgb {
  const position = fraction * (ramp.length - 1);
  const [from, to] = [toRgb(ramp[Math.floor(position)] ?? 0), toRgb(ramp[Math.ceil(position)] ?? 0)];
  const mixChannel = (channel: 0 | 1 | 2): number =>
    Math.round(from[channel] + (to[channel] - from[channel]) * (position % 1));

  return [mixChannel(0), mixChannel(1), mixChannel(2)];
}

/** Returns a layer's base color. "blue", the first layer's default, is the host's accent color. */
export function getLayerColor({ color }: Pick<LayerEntry, "color">, { accent, theme }: Palette): Rgb {
  return color === "blue" ? accent : toRgb(NAMED_COLORS[color][theme]);
}

/** Returns the color of class `colorClass` of `layer`. A nullish `colorClass` means a missing value. */
export function getClassColor(
  layer: LayerEntry,
  colorClass: number | null | undefined,
  palette: Palette,
): Rgb {
  const { theme } = palette;
  if (!layer.legend.color) return getLayerColor(layer, palette);
  if (colorClass == null) return toRgb(MISSING_COLOR[theme]);

  const { scale, classes } = layer.legend.color;
  if (scale !== "categories") {
    return interpolateRamp(
      RAMPS[scale][theme],
      classes.length > 1 ? Math.min(1, colorClass / (classes.length - 1)) : 0.75,
    );
  }

  const category = CATEGORY_COLORS[theme][colorClass];
  if (classes[colorClass]?.other) return toRgb(NAMED_COLORS.grey[theme]);

  return category === undefined ? palette.text : toRgb(category);
}

/** Returns the radius in pixels for a `size` from 0 to 100. */
export function getSymbolRadius(size: number): number {
  return Math.max(RADIUS_PIXELS.min, (RADIUS_PIXELS.max * size) / 100);
}

/** Returns the width in pixels for a `size` from 0 to 100. It is linear in the value, as a circle's area is. */
export function getLineWidth(size: number): number {
  return 1 + 7 * (size / 100) ** 2;
}
