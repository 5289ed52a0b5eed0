import { appTool, pageInput } from "@oriel/core";
import * as z from "zod";
import { getBaseTiles } from "../basemap/base-tiles.ts";
import { summarizeMap } from "../maps/summary.ts";
import { formatViewport } from "../presenters/selection.ts";
import { renderScene } from "../render/scene.ts";
import { getRevision } from "../render/symbols.ts";
import { MAX_TILE_ZOOM, MAX_TILES_PER_CALL } from "../schemas/basemap.ts";
import { Viewport } from "../schemas/scene.ts";
import { Box, Picks, VisibleArea } from "../schemas/selection.ts";
import { getViewSelection, listRows } from "../selection/listing.ts";
import { savePicks } from "../selection/selection.ts";
import { requireMap, saveViewState } from "../store/maps.ts";

const mapId = z.string();
const index = z.int().min(0);

const TileCoord = z
  .tuple([index.max(MAX_TILE_ZOOM), index, index])
  .refine(([zoom, ...position]) => Math.max(...position) < 2 ** zoom, "No such tile at this zoom");

export const viewTools = {
  map_state: appTool({
    description: "The current state of a map: its layers, their import progress and the selection.",
    input: z.object({ mapId }),
    readOnly: true,
    run(input, context) {
      const map = requireMap(context, input.mapId);

      return { summary: summarizeMap(map), revision: getRevision(map), selection: getViewSelection(map) };
    },
  }),

  map_base: appTool({
    description: "The base map data of the first tiles, as many as fit in a result.",
    input: z.object({ tiles: z.array(TileCoord).min(1).max(MAX_TILES_PER_CALL) }),
    readOnly: true,
    openWorld: true,
    async run({ tiles }, context) {
      return { sheets: await getBaseTiles(tiles, context) };
    },
  }),

  map_scene: appTool({
    description: "The render data of one viewport.",
    input: z.object({ mapId, viewport: Viewport }),
    readOnly: true,
    run(input, context) {
      return renderScene(requireMap(context, input.mapId), input.viewport);
    },
  }),

  map_features: appTool({
    description: "A page of a map's features: all, those in a box, or those whose name contains some text.",
    input: z.object({ mapId, ...pageInput, box: Box.optional(), search: z.string().max(200).default("") }),
    readOnly: true,
    run({ mapId, ...query }, context) {
      return listRows(requireMap(context, mapId), query);
    },
  }),

  map_pick: appTool({
    description: "Record the feature, point or box that the user picked, in place of those before.",
    input: Picks.extend({ mapId }),
    destructive: false,
    idempotent: true,
    run({ mapId, ...picks }, context) {
      return getViewSelection(savePicks(context.db, requireMap(context, mapId), picks));
    },
  }),

  map_look: appTool({
    description: "Record the user's viewport.",
    input: VisibleArea.extend({ mapId }),
    destructive: false,
    idempotent: true,
    run({ mapId, ...viewport }, context) {
      saveViewState(context.db, requireMap(context, mapId), { viewport });

      return { description: formatViewport(viewport) };
    },
  }),
};
