import { quoted } from "@oriel/core";
import { formatFullName } from "../gazetteer/model.ts";
import type { PlaceSearchResult } from "../schemas/place.ts";

export function formatPlaces({ query, places, ambiguous, doubtful }: PlaceSearchResult): string {
  if (places.length === 0) {
    return `No country, region or city is called ${quoted(query)}. Check the spelling. Streets and landmarks are not known.`;
  }

  const lines = places.map((place) => {
    const population = place.population ? `, ${place.population.toLocaleString("en")} people` : "";

    return `- ${formatFullName(place)} (${place.kind}${population}): lat ${place.lat}, lon ${place.lon}`;
  });

  return [
    `${quoted(query)}, best first${ambiguous ? ". The first has close alternatives" : ""}:`,
    ...lines,
    ...(doubtful ? ["Landmarks are not known. If one is meant, these may be namesakes far from it."] : []),
  ].join("\n");
}
