import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { point, withLayers } from "../../test/features.ts";

test.each([
  ["data.geojson", JSON.stringify(point(1, 2))],
  ["data.csv", "lat,lon\n2,1\n"],
])("%s is not read once its resolved path has become a link", async (name, content) => {
  function createInput(directory) {
    const file = path.join(directory, name);
    writeFileSync(path.join(directory, "secret"), content);
    symlinkSync("secret", file);

    return { name, files: [{ name, file }] };
  }

  await expect(withLayers(createInput, {}, (layers) => layers)).rejects.toThrow("was moved or replaced");
});
