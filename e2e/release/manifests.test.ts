import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readManifest, ROOT } from "../../release/manifest.ts";

const readManifests = (parent) =>
  readdirSync(path.join(ROOT, parent)).map((name) => readManifest(path.join(ROOT, parent, name)));

const root = readManifest(ROOT);
const { catalog } = parse(readFileSync(path.join(ROOT, "pnpm-workspace.yaml"), "utf8"));

test.each(readManifests("packages"))("$name is packed by the release scripts", (manifest) => {
  expect(manifest).toMatchObject({
    version: root.version,
    publishConfig: { directory: ".package", linkDirectory: false },
    scripts: { prepack: "node ../../release/prepack.ts" },
  });
});

test.each(readManifests("packages"))(
  "$name has the catalog's version ranges, for a git install",
  (manifest) => {
    const ranges = Object.entries(manifest.dependencies);

    expect(ranges).toEqual(ranges.map(([name]) => [name, catalog[name]]));
  },
);

// An installer would look for a required peer on the registry, where these names belong to others.
test.each(readManifests("packages"))("$name has only optional peers, at the current version", (manifest) => {
  const peers = Object.entries(manifest.peerDependencies ?? {});

  expect(peers.map(([name, range]) => [range, manifest.peerDependenciesMeta[name].optional])).toEqual(
    peers.map(() => [root.version, true]),
  );
});

test("the root has the catalog's version ranges, for npm", () => {
  const ranges = Object.entries({ ...root.dependencies, ...root.devDependencies });

  expect(ranges.filter(([, range]) => range.includes(":"))).toEqual([]);
  expect(ranges).toEqual(ranges.map(([name, range]) => [name, catalog[name] ?? range]));
});

test("the root depends on exactly what the command and the built apps load", () => {
  const bundled = ["cli", "host"].map((name) => readManifest(path.join(ROOT, "packages", name)));
  const loaded = [...bundled, ...readManifests("apps")].flatMap(({ dependencies = {} }) =>
    Object.keys(dependencies),
  );

  expect(new Set(Object.keys(root.dependencies))).toEqual(new Set(loaded));
});
