import { bboxToExtent, computeBbox, type Bbox } from "../geometry/bbox.ts";
import type { LayerMetadata } from "./map.ts";

export const EMPTY_METADATA: LayerMetadata = {
  featureCount: 0,
  kinds: { point: 0, line: 0, area: 0 },
  bbox: null,
  properties: [],
  skipped: 0,
  unresolved: [],
  unresolvedCount: 0,
  ambiguous: [],
  ambiguousCount: 0,
  totals: null,
  credits: [],
  notes: [],
};

/** Merges the metadata of several sources or layers. */
export function mergeMetadata(items: LayerMetadata[]): LayerMetadata {
  const sumCounts = (getCount: (metadata: LayerMetadata) => number): number =>
    items.reduce((sum, metadata) => sum + getCount(metadata), 0);
  const mergeLists = (getList: (metadata: LayerMetadata) => string[]): string[] => [
    ...new Set(items.flatMap(getList)),
  ];

  // The schema validates that `bbox` has four numbers, but types it as an array.
  const boxes = items.flatMap(({ bbox }) => (bbox ? [bbox as Bbox] : []));

  return {
    featureCount: sumCounts((metadata) => metadata.featureCount),
    kinds: {
      point: sumCounts((metadata) => metadata.kinds.point),
      line: sumCounts((metadata) => metadata.kinds.line),
      area: sumCounts((metadata) => metadata.kinds.area),
    },
    bbox: boxes.length > 1 ? computeBbox(boxes.map(bboxToExtent)) : (boxes[0] ?? null),
    properties: mergeLists((metadata) => metadata.properties),
    skipped: sumCounts((metadata) => metadata.skipped),
    unresolved: mergeLists((metadata) => metadata.unresolved),
    unresolvedCount: sumCounts((metadata) => metadata.unresolvedCount),
    ambiguous: items.flatMap((metadata) => metadata.ambiguous),
    ambiguousCount: sumCounts((metadata) => metadata.ambiguousCount),
    totals: items.findLast((metadata) => metadata.totals)?.totals ?? null,
    credits: mergeLists((metadata) => metadata.credits),
    notes: mergeLists((metadata) => metadata.notes),
  };
}
