import { OrielError } from "@oriel/core/worker";
import type { Value } from "@oriel/tabular";
import type { Gazetteer } from "../../gazetteer/gazetteer.ts";
import { inferPlaceKind } from "../../gazetteer/infer-kind.ts";
import { lookUpPlace } from "../../gazetteer/lookup.ts";
import { formatColumnList, requireColumn } from "../../properties/column-names.ts";
import { toText } from "../../properties/names.ts";
import type { PlaceKind } from "../../schemas/place.ts";
import type { ReadOptions } from "../../schemas/read-options.ts";
import { parseCoordinatePair } from "../degrees.ts";
import { isGeometryText } from "./cell-geometry.ts";
import { findCoordinatePairs, findPlaceHeadings, isPairHeading } from "./headings.ts";

export interface NameColumns {
  by: "names";
  /** The name column, followed by its qualifier columns. */
  columns: string[];
  kind?: PlaceKind;
  likelyCountry?: string;
}

/** The columns that locate the rows of a table. */
export type LocationColumns =
  | { by: "coordinates"; columns: [lon: string, lat: string] }
  | { by: "geometry"; columns: [string] }
  | NameColumns;

const MAX_SAMPLE_VALUES = 200;

/** Thresholds for detecting a name column by its values alone: nearly all must be countries or large places. */
const CONTENT_DETECTION = { minFraction: 0.8, minWeight: 100_000, maxColumns: 5 };

/** The first rows of a table, as text. */
export class TableSample {
  readonly headings: string[];
  readonly #rows: Value[][];

  constructor(headings: string[], rows: Value[][]) {
    this.headings = headings;
    this.#rows = rows;
  }

  /** Returns up to `MAX_SAMPLE_VALUES` distinct non-empty values of column `heading`. */
  getDistinctValues(heading: string): string[] {
    const index = this.headings.indexOf(heading);

    return [...new Set(this.#rows.flatMap((row) => toText(row[index]).trim() || []))].slice(
      0,
      MAX_SAMPLE_VALUES,
    );
  }

  /** Whether column `heading` has values, and at least `minFraction` of them satisfy `predicate`. */
  matches(heading: string, predicate: (value: string) => boolean, minFraction = 0.5): boolean {
    const values = this.getDistinctValues(heading);

    return values.length > 0 && values.filter(predicate).length >= minFraction * values.length;
  }
}

const isCoordinatePair = (value: string): boolean =>
  parseCoordinatePair(value) !== undefined && /[.°]/.test(value);

function resolveNameColumns(
  column: string,
  sample: TableSample,
  options: ReadOptions,
  gazetteer: Gazetteer,
): NameColumns {
  const headings = findPlaceHeadings(sample.headings);
  const placeHeading = headings.find(({ heading }) => heading === column);
  const within = options.within === undefined ? [] : [options.within];

  const scope = inferPlaceKind(gazetteer, sample.getDistinctValues(column), {
    kind: options.placeKind,
    heading: placeHeading?.kind === "place" ? undefined : placeHeading?.kind,
    within,
  });

  // A "Region" column with EMEA and APAC, or a "State" column with open and closed, is not a qualifier.
  const qualifierKinds =
    scope.kind === "country" ? [] : scope.kind === "region" ? ["country"] : ["region", "country"];
  const createKindPredicate = (kind: string) => (value: string) =>
    gazetteer.findByName(value).some((place) => place.kind === kind);

  const qualifiers = qualifierKinds.flatMap((qualifierKind) => {
    const qualifier = headings.find(
      ({ heading, kind, rest }) =>
        kind === qualifierKind &&
        heading !== column &&
        rest === (placeHeading?.rest ?? "") &&
        sample.matches(heading, createKindPredicate(kind)),
    );

    // Neither is a column of compass directions, although some countries have regions with those names.
    const isCompassDirection = (value: string): boolean =>
      /^(central|(north|south)?[ -]?(east|west)?(ern)?)$/i.test(value);
    return qualifier && !sample.matches(qualifier.heading, isCompassDirection) ? qualifier.heading : [];
  });

  return { by: "names", columns: [column, ...qualifiers], ...scope };
}

function detectNameColumn(sample: TableSample, gazetteer: Gazetteer): string | undefined {
  const isKnown = (value: string): boolean =>
    gazetteer.findByName(value).length > 0 || lookUpPlace(gazetteer, value).length > 0;
  const isLarge = (value: string): boolean => {
    const [place] = lookUpPlace(gazetteer, value);

    return place !== undefined && place.weight >= CONTENT_DETECTION.minWeight && !/\d/.test(value);
  };

  // Prefer "Country" to "Region", which often contains values such as "West" or "EMEA".
  const candidates = findPlaceHeadings(sample.headings).filter(({ heading }) =>
    sample.matches(heading, isKnown, 0.3),
  );
  const [first] = candidates;
  const best =
    first?.kind === "region" ? (candidates.find(({ kind }) => kind === "country") ?? first) : first;
  const isOneCountry =
    best !== undefined && best !== first && sample.getDistinctValues(best.heading).length === 1;

  return (
    (isOneCountry ? first : best)?.heading ??
    sample.headings
      .slice(0, CONTENT_DETECTION.maxColumns)
      .find((heading) => sample.matches(heading, isLarge, CONTENT_DETECTION.minFraction))
  );
}

/** Uses the columns that `options` names, or else detects coordinates, geometries and names, in that order. */
export function detectLocationColumns(
  sample: TableSample,
  options: ReadOptions,
  gazetteer: Gazetteer,
): LocationColumns {
  const { latColumn, lonColumn, locationColumn, aggregate } = options;
  const resolveColumn = (requested: string): string => requireColumn(sample.headings, requested);

  if (latColumn !== undefined && lonColumn !== undefined) {
    return { by: "coordinates", columns: [resolveColumn(lonColumn), resolveColumn(latColumn)] };
  }

  if (latColumn !== undefined || lonColumn !== undefined) {
    throw new OrielError("invalid", "Give both `latColumn` and `lonColumn`, or neither.");
  }

  if (locationColumn !== undefined) {
    const column = resolveColumn(locationColumn);
    const isGeometry = sample.matches(column, (value) => isGeometryText(value) || isCoordinatePair(value));

    return isGeometry
      ? { by: "geometry", columns: [column] }
      : resolveNameColumns(column, sample, options, gazetteer);
  }

  const pairs = aggregate ? [] : findCoordinatePairs(sample.headings);
  const filledPair = pairs.find((pair) =>
    pair.every((heading) => sample.getDistinctValues(heading).some((value) => /\d/.test(value))),
  );
  if (filledPair) return { by: "coordinates", columns: filledPair };

  const geometry = (aggregate ? [] : sample.headings).find(
    (heading) =>
      sample.matches(heading, isGeometryText) ||
      (isPairHeading(heading) && sample.matches(heading, isCoordinatePair)),
  );
  if (geometry !== undefined) return { by: "geometry", columns: [geometry] };

  // Coordinate columns that are empty in the sample may have values in later rows.
  if (pairs[0]) return { by: "coordinates", columns: pairs[0] };

  const column = detectNameColumn(sample, gazetteer);
  if (column !== undefined) return resolveNameColumns(column, sample, options, gazetteer);

  throw new OrielError(
    "invalid",
    "No location column was detected. Set `latColumn` and `lonColumn`, or `locationColumn` for names. " +
      formatColumnList(sample.headings),
  );
}
