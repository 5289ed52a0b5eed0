import { EXTENSIONS as TABLE_EXTENSIONS } from "@oriel/tabular/formats";

export const GEOJSON_EXTENSIONS = [".geojson", ".geojsonl", ".geojsons"];

/** The files that accompany a .shp. */
export const SHAPEFILE_SIDECARS = [".dbf", ".shx", ".prj", ".cpg"];

export const GEO_EXTENSIONS = [...GEOJSON_EXTENSIONS, ".topojson", ".kml", ".gpx", ".shp"];

export const EXTENSIONS = [...GEO_EXTENSIONS, ".kmz", ".zip", ...TABLE_EXTENSIONS];

export const ACCEPTED_EXTENSIONS = [...EXTENSIONS, ...SHAPEFILE_SIDECARS];
