import { listFiles, quoted, takeWithin, tool } from "@oriel/core";
import * as z from "zod";
import { EXTENSIONS } from "../formats/extensions.ts";
import { addLayer, removeMapLayer, showMap, styleLayer } from "../maps/commands.ts";
import { deleteMapAndUploads } from "../maps/delete.ts";
import { formatMap } from "../presenters/map.ts";
import { LayerData } from "../schemas/layer-data.ts";
import { MapId, MapSummary } from "../schemas/map.ts";
import { ReadOptions } from "../schemas/read-options.ts";
import { StyleChange } from "../schemas/style.ts";
import { listMaps } from "../store/maps.ts";
import { listLayerFiles } from "../store/stored-files.ts";

const MAX_LIST_CHARACTERS = 8000;

const layerId = z.int().optional().describe("Not needed if the map has one layer");
const layerName = z.string().optional().describe("For the legend");

const newLayerShape = { ...LayerData.shape, layerName, style: StyleChange.optional(), ...ReadOptions.shape };

const mapResultOptions = {
  output: MapSummary,
  view: "Map",
  record: (map: MapSummary) => map.mapId,
  text: formatMap,
};

export const mapTools = {
  show_map: tool({
    title: "Show a map",
    storedFiles: listLayerFiles,
    description:
      "Show places, rows or a geo file on an offline world map. Give one of path, places, rows, geojson and mapId. " +
      "A table's coordinates or place names are found by themselves. For values by country, state or city, " +
      "also give locationColumn and valueColumn.",
    input: z.object({
      mapId: MapId.optional().describe("Show an earlier map again, or wait for one that is loading"),
      title: z.string().optional(),
      ...newLayerShape,
    }),
    ...mapResultOptions,
    destructive: false,
    examples: [
      { title: "Autumn tour", places: ["Lisboa", "Marrakesh", "Palermo, Italy", "Αθήνα", "Istanbul"] },
      { path: "larkspur-revenue.csv", locationColumn: "Country", valueColumn: "Revenue" },
      { path: "larkspur-freight.geojson" },
      { path: "larkspur-stores.csv", style: { colorBy: "Format", sizeBy: "Staff" } },
      { path: "pacific-survey.geojson" },
    ],
    run: showMap,
  }),

  add_layer: tool({
    title: "Add a layer to a map",
    description: "Put more data on a map, as a layer on top. It takes data as show_map does.",
    input: z.object({ mapId: MapId, ...newLayerShape }),
    ...mapResultOptions,
    destructive: false,
    run: addLayer,
  }),

  style_layer: tool({
    title: "Restyle a layer",
    description:
      "Colour, size, label, rename or hide a layer. What is left out stays, and null takes a setting away.",
    input: z.object({ mapId: MapId, layerId, layerName, ...StyleChange.shape }),
    ...mapResultOptions,
    destructive: false,
    idempotent: true,
    run: styleLayer,
  }),

  remove_layer: tool({
    title: "Remove a layer",
    description: "Take a layer off a map, or stop its import. The user's own file is not touched.",
    input: z.object({ mapId: MapId, layerId }),
    ...mapResultOptions,
    run: removeMapLayer,
  }),

  list_maps: tool({
    title: "List maps",
    description: "List the user's maps, newest first, with the space that each takes.",
    input: z.object({ offset: z.int().min(0).default(0) }),
    readOnly: true,
    run({ offset }, context) {
      const allMaps = listMaps(context);
      const maps = takeWithin(allMaps.slice(offset), MAX_LIST_CHARACTERS);
      const end = offset + maps.length;

      return { maps, total: allMaps.length, nextOffset: end < allMaps.length ? end : null };
    },
    text: ({ maps, total, nextOffset }) =>
      [
        `Maps: ${total}.`,
        ...maps.map(
          ({ title, mapId, createdAt, bytes }) =>
            `- ${quoted(title)} (mapId ${mapId}), ${(bytes / 1e6).toFixed(1)} MB, made ${createdAt}`,
        ),
        ...(nextOffset === null ? [] : [`For more, set offset to ${nextOffset}.`]),
      ].join("\n"),
  }),

  delete_map: tool({
    title: "Delete a map",
    description:
      "Delete a map and its layers, which frees their space. The user's own files are not touched.",
    input: z.object({ mapId: MapId }),
    run({ mapId }, context) {
      deleteMapAndUploads(context, mapId);

      return { deleted: mapId };
    },
    text: ({ deleted }) => `Deleted map ${deleted}.`,
  }),

  list_files: listFiles({ extensions: EXTENSIONS }),
};
