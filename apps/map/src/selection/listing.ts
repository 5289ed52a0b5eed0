import { takePage, type Page } from "@oriel/core";
import { fold } from "@oriel/tabular/fold";
import { formatPicks } from "../presenters/selection.ts";
import type { FeatureEntry } from "../schemas/map.ts";
import type { Box, ParsedPicks, Selection } from "../schemas/selection.ts";
import { findFeature, findLayerByFeature, listFeatures } from "../store/features.ts";
import type { StoredMap } from "../store/maps.ts";
import { getColorClass, parseNumber, toCategory } from "../style/values.ts";
import { getNumbersInBox, listFeaturesInBox } from "./find.ts";
import { getPicks, getSelection } from "./selection.ts";

/** A row of the view's list. `value` is the color or size value, so that color is never the only indicator. */
export interface ListRow extends FeatureEntry {
  layerId?: number;
  colorClass?: number | null;
  value?: number | string;
}

function toListRow(map: StoredMap, entry: FeatureEntry): ListRow {
  const layer = findLayerByFeature(map, entry.number);
  const { color, size } = layer?.legend ?? {};
  const column = (color ?? size)?.column;
  if (column === undefined) return { ...entry, layerId: layer?.id };

  const value = findFeature(map, entry.number)?.properties[column];

  return {
    ...entry,
    layerId: layer?.id,
    colorClass: color && getColorClass(color, value),
    value: (color?.scale === "categories" ? null : parseNumber(value)) ?? toCategory(value),
  };
}

/** Lists the features in `box`, or without `box` those whose name contains `search`. */
export function listRows(
  map: StoredMap,
  { box, search, ...range }: { box?: Box; search: string; offset: number; limit: number },
): Page<ListRow> {
  const { rows, total } = box
    ? listFeaturesInBox(map, box, range)
    : listFeatures(map, { ...range, search: fold(search.trim()) });

  return takePage(
    rows.map((entry) => toListRow(map, entry)),
    total,
  );
}

/** Returns the index of `feature` in the list for `box` or for the whole map, or -1. */
function findPickedRowIndex(map: StoredMap, { feature, box }: ParsedPicks): number {
  if (feature === undefined) return -1;
  if (box) return getNumbersInBox(map, box).indexOf(feature);

  let precedingCount = 0;

  for (const layer of map.layers) {
    if (layer === findLayerByFeature(map, feature)) return precedingCount + feature - layer.offset - 1;

    precedingCount += layer.metadata.featureCount;
  }

  return -1;
}

/** The selection with its list index (`row`) and its text for the model (`description`). */
export type ViewSelection = Selection & { row: number; description: string };

export function getViewSelection(map: StoredMap): ViewSelection {
  const selection = getSelection(map);

  return { ...selection, row: findPickedRowIndex(map, getPicks(map)), description: formatPicks(selection) };
}
