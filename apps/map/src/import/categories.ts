import { inThread } from "@oriel/core/background";
import type { Legend } from "../schemas/style.ts";
import type { findTopCategories } from "../store/top-categories.ts";
import { createCategoryClasses, MAX_CATEGORIES } from "../style/legend.ts";

/**
 * Fills in a category legend that has only "Other", because the import does not count high-cardinality columns. The
 * most frequent values come from `layer.legend` if it has them, or else from a scan of `layer.file` in a worker.
 */
export async function resolveCategories(
  legend: Legend,
  layer: { file: string; legend?: Legend },
  workerOptions: { appDir: string; signal: AbortSignal },
): Promise<Legend> {
  const { color } = legend;
  if (!color?.classes[0]?.other) return legend;

  const current = layer.legend?.color;
  if (current?.column === color.column && current.scale === color.scale) return { ...legend, color: current };

  // One extra value shows whether the legend needs "Other".
  const job = { file: layer.file, column: color.column, limit: MAX_CATEGORIES + 1 };
  const categories = await inThread<typeof findTopCategories>("top-categories", job, workerOptions);

  return { ...legend, color: { ...color, classes: createCategoryClasses({ categories, more: false }) } };
}
