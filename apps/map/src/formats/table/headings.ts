import { fold } from "@oriel/tabular/fold";
import type { PlaceKind } from "../../schemas/place.ts";

/** Splits a `heading` such as "pickupLatitude" or "Lat. (deg)" into lowercase words. */
function splitHeading(heading: string): string[] {
  return fold(heading.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

type AxisPatterns = [lon: RegExp, lat: RegExp];

/** Best first. */
const AXIS_PATTERNS: AxisPatterns[] = [
  [
    /^(lon|lng|long|longitude|longitud|longitudine|lange|laenge|langengrad|laengengrad|lengtegraad|dlugosc|intptlong?|долгота|経度|经度|경도)$/,
    /^(lat|latitude|latitud|latitudine|breite|breitengrad|breedtegraad|szerokosc|intptlat|широта|緯度|纬度|위도)$/,
  ],
  [/^(eastings?|rechtswert|xcoord)$/, /^(northings?|hochwert|ycoord)$/],
  [/^x$/, /^y$/],
];

/** Returns the longitude and latitude pairs in `headings`, best first. A pair differs only in its axis word. */
export function findCoordinatePairs(headings: string[]): [lon: string, lat: string][] {
  const words = headings.map((heading) => ({ heading, words: splitHeading(heading) }));

  function findByAxis(axis: RegExp): { heading: string; rest: string }[] {
    return words
      .filter(({ words }) => words.some((word) => axis.test(word)))
      .map(({ heading, words }) => ({ heading, rest: words.filter((word) => !axis.test(word)).join(" ") }))
      .sort((a, b) => Number(a.rest !== "") - Number(b.rest !== ""));
  }

  return AXIS_PATTERNS.flatMap(([lonWord, latWord], rank) => {
    const [lons, lats] = [findByAxis(lonWord), findByAxis(latWord)];

    const pairs = lons.flatMap((lon): [string, string][] => {
      const lat = lats.find(({ heading, rest }) => rest === lon.rest && heading !== lon.heading);
      return lat ? [[lon.heading, lat.heading]] : [];
    });

    // A single pair may differ in other words too, as "Latitude (°N)" and "Longitude (°E)" do.
    const [lon, lat] = [lons[0]?.heading, lats[0]?.heading];
    const isOnlyPair = rank === 0 && lons.length === 1 && lats.length === 1 && lon !== lat;

    return isOnlyPair && lon && lat ? [[lon, lat]] : pairs;
  });
}

const KIND_PATTERNS: [PlaceKind | "place", RegExp][] = [
  [
    "city",
    /^(city|cities|town|municipality|stadt|ort|ville|ciudad|cidade|citta|stad|plaats|miasto|город|都市|城市)$/,
  ],
  ["place", /^(place|location|destination|standort|lieu|lugar)$/],
  ["region", /^(state|province|region|prefecture|canton|kanton|bundesland|provincia|provincie|estado)$/],
  ["country", /^(country|countries|nation|iso|land|pays|pais|paese|kraj|страна|国|国家)$/],
];

/** Words that do not change the meaning of a place heading. */
const FILLER_WORD = /^(name|code|iso|alpha|a|[23]|3166|1|or|region|area|territory)$/;

interface PlaceHeading {
  heading: string;
  kind: PlaceKind | "place";
  /** The remaining words, such as "billing" in "Billing city". */
  rest: string;
}

/** Returns the `headings` of place columns, from city to country, and unqualified headings first. */
export function findPlaceHeadings(headings: string[]): PlaceHeading[] {
  const found = headings.flatMap((heading) => {
    const words = splitHeading(heading);
    const kinds = KIND_PATTERNS.filter(([, pattern]) => words.some((word) => pattern.test(word)));

    // "Country/Region" holds countries.
    const [kind, pattern] = kinds.find(([kind]) => kind !== "region") ?? kinds[0] ?? [];
    if (!kind || !pattern) return [];

    return {
      heading,
      kind,
      rest: words.filter((word) => !pattern.test(word) && !FILLER_WORD.test(word)).join(" "),
    };
  });

  const getRank = ({ kind, rest }: PlaceHeading): number =>
    2 * KIND_PATTERNS.findIndex(([other]) => other === kind) + Number(rest !== "");

  return found.sort((a, b) => getRank(a) - getRank(b));
}

export function isPairHeading(heading: string): boolean {
  return /coord|koord|latl|lat l|position|location|point|geo|gps/.test(splitHeading(heading).join(" "));
}
