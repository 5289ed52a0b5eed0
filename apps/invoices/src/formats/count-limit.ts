import { OrielError } from "@oriel/core";

export function assertWithinLimit(count: number, limit: number, unit: string): void {
  if (count <= limit) return;

  throw new OrielError(
    "too_large",
    `The file has more than the limit of ${limit.toLocaleString("en")} ${unit}.`,
  );
}
