import { OrielError } from "@oriel/core";
import { open } from "node:fs/promises";
import { Compression, PMTiles, SharedPromiseCache, TileType } from "pmtiles";
import * as z from "zod";
import { isKnownLayer } from "./layers.ts";
import { parseAttribution, type TileSource } from "./tile-source.ts";

const SOURCE_NAME = "The --pmtiles file";
const MAX_READ_BYTES = 50_000_000;

const Metadata = z.object({
  attribution: z.string().optional(),
  vector_layers: z.array(z.object({ id: z.string() })).optional(),
});

const createError = (reason: string, cause?: unknown): OrielError =>
  new OrielError("unavailable", `${SOURCE_NAME} ${reason}.`, { cause });

async function readRange(file: string, offset: number, length: number): Promise<{ data: ArrayBuffer }> {
  const handle = await open(file).catch((cause: unknown) => {
    throw createError("cannot be opened. Check its path", cause);
  });

  try {
    const bytes = new Uint8Array(Math.min(length, MAX_READ_BYTES));
    const { bytesRead } = await handle.read(bytes, 0, bytes.length, offset);

    return { data: bytes.buffer.slice(0, bytesRead) };
  } finally {
    await handle.close();
  }
}

function throwCorruptionError(cause: unknown): never {
  throw cause instanceof OrielError ? cause : createError("is damaged, or is not PMTiles version 3", cause);
}

export async function openPmtiles(file: string): Promise<TileSource> {
  const cache = new SharedPromiseCache();

  // The key separates the users' cached directories, each of which covers one region.
  const createReader = (user: string): PMTiles =>
    new PMTiles(
      { getKey: () => JSON.stringify(user), getBytes: (offset, length) => readRange(file, offset, length) },
      cache,
    );

  const archive = createReader("");
  const header = await archive.getHeader().catch(throwCorruptionError);

  if (header.tileType !== TileType.Mvt) throw createError("does not hold Mapbox vector tiles");
  if ([Compression.Brotli, Compression.Zstd].includes(header.tileCompression)) {
    throw createError("is compressed with Brotli or Zstandard, and only gzip is read");
  }

  const metadata = Metadata.safeParse(await archive.getMetadata().catch(throwCorruptionError)).data;

  if (metadata?.vector_layers?.some(({ id }) => isKnownLayer(id)) === false) {
    throw createError("has neither the Protomaps nor the OpenMapTiles layers");
  }

  return {
    name: SOURCE_NAME,
    minZoom: header.minZoom,
    maxZoom: header.maxZoom,
    credit: parseAttribution(metadata?.attribution),
    async read(tile, user) {
      const response = await createReader(user)
        .getZxy(...tile)
        .catch(throwCorruptionError);

      return response && new Uint8Array(response.data);
    },
  };
}
