import { OrielError, takeWithin, type Db } from "@oriel/core";
import { Picks, VisibleArea, type Box, type ParsedPicks, type Selection } from "../schemas/selection.ts";
import { findLayerByFeature } from "../store/features.ts";
import { saveViewState, type StoredMap } from "../store/maps.ts";
import { getFeatureDetail } from "./detail.ts";
import { listFeaturesInBox } from "./find.ts";

/** Fits in a model result, so that the model and the view get the same properties. */
const MAX_PROPERTY_CHARACTERS = 6000;
const BOX_PREVIEW_RANGE = { offset: 0, limit: 10 };
const MAX_BOX_CHARACTERS = 1500;

/** Returns the stored picks of `map`, without a feature whose layer is now hidden or removed. */
export function getPicks(map: StoredMap): ParsedPicks {
  const { feature, ...pointAndBox } = Picks.parse(map.selection ?? {});

  return feature !== undefined && findLayerByFeature(map, feature)
    ? { feature, ...pointAndBox }
    : pointAndBox;
}

function summarizeBox(map: StoredMap, bbox: Box): Selection["box"] {
  const { rows, total } = listFeaturesInBox(map, bbox, BOX_PREVIEW_RANGE);

  return { bbox, featureCount: total, features: takeWithin(rows, MAX_BOX_CHARACTERS) };
}

export function getSelection(map: StoredMap): Selection {
  const { feature, point = null, box } = getPicks(map);

  return {
    mapId: map.id,
    picked: feature === undefined ? null : (getFeatureDetail(map, feature, MAX_PROPERTY_CHARACTERS) ?? null),
    point,
    box: box ? summarizeBox(map, box) : null,
    viewport: VisibleArea.nullable().parse(map.viewport),
  };
}

/** Replaces the picks of `map` with `selection`, and returns the updated map. */
export function savePicks(db: Db, map: StoredMap, selection: ParsedPicks): StoredMap {
  if (selection.feature !== undefined && !findLayerByFeature(map, selection.feature)) {
    throw new OrielError("not_found", `The map shows no feature number ${selection.feature}.`);
  }

  saveViewState(db, map, { selection });

  return { ...map, selection };
}
