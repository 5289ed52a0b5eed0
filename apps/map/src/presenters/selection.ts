import { quoted } from "@oriel/core";
import { counted } from "@oriel/tabular/wording";
import { roundDegrees } from "../geometry/bbox.ts";
import { MAX_VALUE_LENGTH, type FeatureSearchResult, type Selection } from "../schemas/selection.ts";
import { formatBbox, formatFeature } from "./map.ts";

function formatProperties({
  properties,
  omittedProperties,
}: FeatureSearchResult["features"][number]): string[] {
  return [
    ...properties.map(({ name, value }) => `${quoted(name)}: ${quoted(value, MAX_VALUE_LENGTH)}`),
    ...(omittedProperties > 0 ? [`… and ${omittedProperties} more properties`] : []),
  ];
}

export function formatPicks({ mapId, picked, point, box }: Selection): string {
  const prefix = `On map ${mapId} the user picked`;
  const lines: string[] = [];

  if (picked) {
    lines.push(`${prefix} ${formatFeature(picked)}.`);
    if (picked.kind !== "point") lines.push(formatBbox(picked.bbox));
    lines.push(...formatProperties(picked).map((property) => `- ${property}`));
  }

  if (point)
    lines.push(`${prefix} the spot at lat ${roundDegrees(point.lat)}, lon ${roundDegrees(point.lon)}.`);

  if (box) {
    lines.push(`${prefix} a box with ${counted(box.featureCount, "feature")}. ${formatBbox(box.bbox)}`);
    lines.push(...box.features.map((feature) => `- ${formatFeature(feature)}`));
    if (box.featureCount > box.features.length) lines.push("… find_features gives the others.");
  }

  return lines.join("\n") || `Nothing is picked on map ${mapId}.`;
}

export function formatViewport(viewport: Selection["viewport"]): string {
  return viewport
    ? `Viewport at zoom ${viewport.zoom}. ${formatBbox(viewport.bbox)}`
    : "No view has shown it yet.";
}

export function formatSearchResult({ mapId, total, features, nextOffset }: FeatureSearchResult): string {
  const heading = features.length > 0 ? "Nearest first" : "Nothing lies that near";

  return [
    total === null
      ? `${heading} on map ${mapId}.`
      : `The box has ${counted(total, "feature")} of map ${mapId}.`,
    ...features.map((feature) => {
      const distance = feature.km === undefined ? "" : `, ${feature.km} km away`;
      const summary = `- ${formatFeature(feature)} in layer ${feature.layerId}${distance}`;

      return [summary, ...formatProperties(feature)].join("; ");
    }),
    ...(nextOffset === null ? [] : [`For more, set offset to ${nextOffset}.`]),
  ].join("\n");
}
