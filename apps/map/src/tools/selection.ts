import { OrielError, SavedFile, tool, whereSaved } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import * as z from "zod";
import { formatPicks, formatSearchResult, formatViewport } from "../presenters/selection.ts";
import { MapId } from "../schemas/map.ts";
import { Box, EXPORT_SCOPES, FeatureSearchResult, LatLon, Selection } from "../schemas/selection.ts";
import { exportGeoJson } from "../selection/export.ts";
import { findInBox, findNear } from "../selection/find.ts";
import { getSelection } from "../selection/selection.ts";
import { requireMap } from "../store/maps.ts";

export const selectionTools = {
  get_map_selection: tool({
    title: "Read what is picked on a map",
    description:
      "Read the feature, point or box that the user has picked on a map, and the area that they see.",
    input: z.object({ mapId: MapId }),
    output: Selection,
    readOnly: true,
    run(input, context) {
      return getSelection(requireMap(context, input.mapId));
    },
    text: (selection) => `${formatPicks(selection)}\n${formatViewport(selection.viewport)}`,
  }),

  find_features: tool({
    title: "Find features in a box or near a point",
    description:
      "List what a map's shown layers have in a box, or nearest to a point, with properties. Give bbox or near.",
    input: z.object({
      mapId: MapId,
      bbox: Box.optional(),
      near: LatLon.optional().describe("A point. find_place gives a city's"),
      withinKm: z.number().positive().optional().describe("With near: how far to look"),
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(100).default(10),
    }),
    output: FeatureSearchResult,
    readOnly: true,
    run({ mapId, bbox, near, withinKm, ...range }, context) {
      const map = requireMap(context, mapId);

      if (near && !bbox) return findNear(map, near, range, withinKm);
      if (bbox && !near && withinKm === undefined) return findInBox(map, bbox, range);

      throw new OrielError("invalid", "Give either `bbox`, or `near` with an optional `withinKm`.");
    },
    text: formatSearchResult,
  }),

  export_geojson: tool({
    title: "Export GeoJSON",
    description: "Save what the user has picked on a map, or all its shown layers, as a GeoJSON file.",
    input: z.object({
      mapId: MapId,
      scope: z
        .enum(EXPORT_SCOPES)
        .optional()
        .describe("The default is the picked feature, else the point, else the box"),
    }),
    output: z.object({ file: SavedFile, featureCount: z.int() }),
    destructive: false,
    run({ mapId, scope }, context) {
      return exportGeoJson(requireMap(context, mapId), scope, context);
    },
    text: ({ file, featureCount }) => `Saved ${counted(featureCount, "feature")} ${whereSaved(file)}`,
  }),
};
