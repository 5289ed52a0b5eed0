import { expect, test } from "vitest";
import { getViewSizes } from "./view-bytes.ts";

test.each(getViewSizes())("$view stays within $budget bytes", ({ bytes, budget }) => {
  expect(bytes).toBeLessThanOrEqual(budget);
});
