// Child process that indexes the points of a GeoJSON file, with supercluster or with the map app's point index.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import Supercluster, { type PointFeature } from "supercluster";
import { project } from "../../apps/map/src/geometry/mercator.ts";
import { LayerWriter } from "../../apps/map/src/store/layer-writer.ts";
import { visitPoints } from "../../apps/map/src/store/viewport.ts";

export interface IndexResult {
  /** CPU time on all threads. */
  readMs: number;
  indexMs: number;
  /** Peak RSS of the process. `indexMb` is the RSS added while indexing. */
  peakMb: number;
  indexMb: number;
  points: number;
}

type Point = PointFeature<object>;

/** Each indexer returns a function that counts the points in its index. */
const INDEXERS: Record<string, (points: Point[], outputFile: string) => () => number> = {
  supercluster(points) {
    const index = new Supercluster().load(points);
    const getPointCount = ({ properties }: Point): number =>
      "point_count" in properties ? Number(properties.point_count) : 1;

    return () =>
      index.getClusters([-180, -90, 180, 90], 0).reduce((sum, cluster) => sum + getPointCount(cluster), 0);
  },

  oriel(points, outputFile) {
    const writer = new LayerWriter(outputFile);

    points.forEach(({ geometry: { coordinates } }, index) => {
      const [x, y] = project([coordinates[0] ?? NaN, coordinates[1] ?? NaN]);
      writer.points.add(x, y, index + 1);
    });
    writer.finish([]);

    return () => {
      let count = 0;
      visitPoints(
        { file: outputFile, offset: 0 },
        [0, 0, 1, 1],
        1,
        (_x, _y, points) => void (count += points),
      );

      return count;
    };
  },
};

function getCpuMs(): number {
  const { user, system } = process.cpuUsage();

  return (user + system) / 1000;
}

const [name = "", file = "", outputFile = ""] = process.argv.slice(2);

// The cast is safe because `writePoints` generated the file.
const readFeatures = (): Point[] =>
  (JSON.parse(readFileSync(file, "utf8")) as { features: Point[] }).features;

const start = getCpuMs();
const features = readFeatures();
const readMs = getCpuMs() - start;

// Free the file's text first, or the index could reuse that memory and appear smaller.
globalThis.gc?.();
await setTimeout(500);

const before = { ms: getCpuMs(), mb: process.memoryUsage.rss() / 2 ** 20 };
const countPoints = INDEXERS[name]?.(features, outputFile);
const after = { ms: getCpuMs(), mb: process.memoryUsage.rss() / 2 ** 20 };

const result: IndexResult = {
  readMs,
  indexMs: after.ms - before.ms,
  peakMb: process.resourceUsage().maxRSS / 1024,
  indexMb: after.mb - before.mb,
  points: features.length === countPoints?.() ? features.length : NaN,
};

process.send?.(result);
