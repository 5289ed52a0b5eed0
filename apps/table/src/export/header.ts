import type { Column } from "@oriel/tabular";

/** Returns the column's `name` with its `unit`, because numbers are exported without units. */
export function formatHeader({ name, unit }: Column): string {
  return unit && !name.includes(unit) ? `${name} (${unit})` : name;
}
