import type { Context } from "@oriel/core";
import { eq } from "drizzle-orm";
import { getLayerPath } from "./layer-file.ts";
import { layers } from "./schema.ts";

/** The file of every ready layer, for all users. */
export function listLayerFiles({ db, dataDir }: Pick<Context, "db" | "dataDir">): string[] {
  const rows = db
    .select({ mapId: layers.mapId, id: layers.id })
    .from(layers)
    .where(eq(layers.status, "ready"))
    .all();

  return rows.map(({ mapId, id }) => getLayerPath(dataDir, mapId, id));
}
