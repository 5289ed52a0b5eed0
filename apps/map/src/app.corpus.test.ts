import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { importFiles } from "../test/features.ts";
import { useMapServer } from "../test/server.ts";

const corpusDirectory = path.join(process.env.ORIEL_CORPUS, "maps");
const entries = JSON.parse(readFileSync(path.join(corpusDirectory, "expected.json"), "utf8"));

/** This shapefile does not declare its encoding. */
const LATIN_1_FILE = "shp-latin1-property.shp";

const server = useMapServer(corpusDirectory);

const showMap = (args) => server.callTool("show_map", args);

test.each(entries)("$file: $note", async (entry) => {
  const { file, featureCount, bbox, fitBbox, emptyFeatures = 0, firstProperties = {} } = entry;
  const encoding = file === LATIN_1_FILE ? "windows-1252" : undefined;

  expect((await showMap({ path: file, encoding })).structuredContent).toMatchObject({
    featureCount: Object.values(featureCount).reduce((sum, count) => sum + count),
    bbox: (fitBbox ?? bbox).map((side) => expect.closeTo(side, entry.crs ? 4 : 5)),
    skipped: emptyFeatures,
  });

  const parts = [file, ...(file === LATIN_1_FILE ? [file.replace(".shp", ".dbf")] : [])];
  const contents = Object.fromEntries(
    parts.map((name) => [name, readFileSync(path.join(corpusDirectory, name))]),
  );
  const [{ features }] = await importFiles(contents, { encoding });

  const types = {};
  for (const { geometry } of features) types[geometry.type] = (types[geometry.type] ?? 0) + 1;

  expect(types).toEqual(featureCount);
  expect(features[0].properties).toMatchObject(firstProperties);
});

test("a shapefile that declares no encoding asks for one", async () => {
  expect(await showMap({ path: LATIN_1_FILE })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("`encoding`") }],
  });
});
