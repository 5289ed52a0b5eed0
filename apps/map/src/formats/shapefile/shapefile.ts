import { OrielError } from "@oriel/core/worker";
import { counted } from "@oriel/tabular/wording";
import { assertFileSize, getBaseName, readBytes, readHead, type FileEntry } from "../file-entry.ts";
import { toBatches, type FeatureBatch, type FeatureSource, type SourceReport } from "../source.ts";
import { readDbfRows } from "./dbf.ts";
import { readShapes } from "./shp.ts";

const NO_DBF_NOTE = "There is no .dbf file beside the .shp, so the features have no properties.";
const NO_PRJ_NOTE =
  "There is no .prj file beside the .shp, so its coordinates are taken as WGS 84. `crs` changes that.";

/** Reads `shp` together with the sidecar files in `entries` that have the same base name. */
export async function readShapefile(
  shp: FileEntry,
  entries: FileEntry[],
  { encoding, crs }: { encoding?: string; crs?: string },
): Promise<FeatureSource> {
  const stem = shp.name.slice(0, -".shp".length).toLowerCase();
  const [dbf, shx, prj, cpg] = [".dbf", ".shx", ".prj", ".cpg"].map((extension) =>
    entries.find(({ name, size }) => name.toLowerCase() === stem + extension && size > 0),
  );

  for (const part of [shp, dbf, shx]) if (part) assertFileSize(part);

  const readSidecar = async (part?: FileEntry): Promise<string | undefined> =>
    (part && (await readHead(part)).trim()) || undefined;

  const declaredCrs = await readSidecar(prj);
  let deletedCount = 0;

  function* joinRecords(
    shapes: Iterable<unknown>,
    rows?: ReturnType<typeof readDbfRows>,
  ): Generator<FeatureBatch[number]> {
    const mismatchError = new OrielError(
      "invalid",
      "The .shp and the .dbf have different numbers of records, so they do not belong together.",
    );

    for (const geometry of shapes) {
      const row = rows?.next() ?? { done: false, value: {} };
      if (row.done) throw mismatchError;

      if (!row.value) deletedCount++;
      yield row.value && { geometry, properties: row.value };
    }

    if (rows && !rows.next().done) throw mismatchError;
  }

  async function* readBatches(): AsyncGenerator<FeatureBatch> {
    const rows = dbf && readDbfRows(await readBytes(dbf), encoding ?? (await readSidecar(cpg)));

    yield* toBatches(joinRecords(readShapes(await readBytes(shp), shx && (await readBytes(shx))), rows));
  }

  const getReport = (): SourceReport => ({
    notes: [
      ...(dbf ? [] : [NO_DBF_NOTE]),
      ...((declaredCrs ?? crs) ? [] : [NO_PRJ_NOTE]),
      ...(deletedCount > 0
        ? [`Left out ${counted(deletedCount, "record")} that the .dbf marks as deleted.`]
        : []),
    ],
  });

  return { name: getBaseName(shp), declaredCrs, readBatches, getReport };
}
