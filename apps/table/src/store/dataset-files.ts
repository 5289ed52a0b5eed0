import path from "node:path";

export function getDatasetsDirectory(dataDir: string): string {
  return path.join(dataDir, "datasets");
}

export function getDatasetPath(dataDir: string, id: string): string {
  return path.join(getDatasetsDirectory(dataDir), `${id}.sqlite`);
}

/** Returns the path of a dataset's file while it is built in the directory `stagingPath`. */
export function getStagedPath(stagingPath: string): string {
  return path.join(stagingPath, "cells.sqlite");
}
