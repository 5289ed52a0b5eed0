import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

/**
 * Each layer is one immutable SQLite file, so an import holds no lock that blocks a request, and removing a layer frees
 * its space immediately. Degrees are WGS 84; x and y are on the unit Mercator square.
 */
export const LAYER_SCHEMA = `
  -- Consecutive features per row: see feature-blocks.ts.
  CREATE TABLE blocks (first INTEGER PRIMARY KEY, folded TEXT, names TEXT, anchors BLOB, properties TEXT);
  -- The geometry of every feature except a 2D point.
  CREATE TABLE outlines (number INTEGER PRIMARY KEY, kind TEXT, bbox TEXT, geometry TEXT);
  -- The points, by quadkey: see point-tiles.ts.
  CREATE TABLE tiles (key INTEGER PRIMARY KEY, leaf INTEGER, entries BLOB);
  -- One connected part of a line or area per row. maxX exceeds 1 across 180°. size is the longer side.
  CREATE TABLE shapes (
    key INTEGER PRIMARY KEY, feature INTEGER, kind TEXT,
    minX REAL, minY REAL, maxX REAL, maxY REAL, size REAL, paths BLOB
  );
  -- The dots that replace shapes too small to draw. size is that of the feature's largest shape.
  CREATE TABLE dots (feature INTEGER, x REAL, y REAL, size REAL);
  CREATE TABLE columns (name TEXT PRIMARY KEY, profile TEXT);
`;

export const LAYER_INDEXES = `
  CREATE INDEX shapes_by_size ON shapes (size, feature, minX, minY, maxX, maxY);
  CREATE INDEX dots_by_position ON dots (x, y, size, feature);
`;

export interface ShapeRow {
  feature: number;
  kind: "line" | "area" | "fill";
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  size: number;
  paths: Buffer;
}

export interface DotRow {
  feature: number;
  x: number;
  y: number;
  size: number;
}

export const getLayersDirectory = (dataDir: string): string => path.join(dataDir, "layers");

export function getLayerPath(dataDir: string, mapId: string, layerId: number): string {
  return path.join(getLayersDirectory(dataDir), `${mapId}-${layerId}.db`);
}

/** The files of map `mapId`, including any that a killed import renamed into place and did not commit. */
export function listFilesOfMap(dataDir: string, mapId: string): string[] {
  const directory = getLayersDirectory(dataDir);
  const names = existsSync(directory) ? readdirSync(directory) : [];
  const pattern = new RegExp(`^${RegExp.escape(mapId)}-\\d+\\.db$`);

  return names.filter((name) => pattern.test(name)).map((name) => path.join(directory, name));
}
