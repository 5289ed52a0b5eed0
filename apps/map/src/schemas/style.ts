import * as z from "zod";

export const COLORS = ["blue", "orange", "green", "purple", "red", "teal", "yellow", "grey"] as const;
const Color = z.enum(COLORS);
const Scale = z.enum(["categories", "sequential", "diverging"]);

/** Returns the default color of layer `layerId`. Consecutive layers cycle through `COLORS`. */
export const getDefaultColor = (layerId: number): Style["color"] =>
  COLORS[(layerId - 1) % COLORS.length] ?? COLORS[0];

const ColumnName = z.string().max(300).nullish();

/** A partial style update: an omitted key is unchanged, and null clears it. */
export const StyleChange = z.object({
  color: Color.optional().describe("One colour for the layer"),
  colorBy: ColumnName.describe("A column to colour by"),
  scale: Scale.nullish().describe("For colorBy. The default follows the values"),
  sizeBy: ColumnName.describe("A column of numbers to size by"),
  labelBy: ColumnName.describe("A column to label by"),
  hidden: z.boolean().optional(),
});
export type StyleChange = z.infer<typeof StyleChange>;

export interface Style {
  color: z.infer<typeof Color>;
  colorBy?: string;
  scale?: z.infer<typeof Scale>;
  sizeBy?: string;
  labelBy?: string;
  hidden?: boolean;
}

const ColorClass = z.object({
  label: z.string(),
  from: z.number().optional(),
  to: z.number().optional(),
  other: z.boolean().optional(),
});
export type ColorClass = z.infer<typeof ColorClass>;

const ColorLegend = z.object({
  column: z.string(),
  scale: Scale,
  classes: z.array(ColorClass),
  missing: z.boolean().describe("Whether some features have no value"),
});
export type ColorLegend = z.infer<typeof ColorLegend>;

const SizeLegend = z.object({ column: z.string(), min: z.number(), max: z.number() });
export type SizeLegend = z.infer<typeof SizeLegend>;

export const Legend = z.object({ color: ColorLegend.nullable(), size: SizeLegend.nullable() });
export type Legend = z.infer<typeof Legend>;
