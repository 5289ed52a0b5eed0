import { OrielError, quoted } from "@oriel/core/worker";
import type { Table, Value } from "@oriel/tabular";
import { counted } from "@oriel/tabular/wording";
import type { PlaceMatch } from "../../gazetteer/lookup.ts";
import { formatFullName } from "../../gazetteer/model.ts";
import type { Aggregate, Totals } from "../../schemas/map.ts";
import type { ReadOptions } from "../../schemas/read-options.ts";
import { getGeoType } from "../json.ts";
import { FOUND_AS, type PlaceMatcher } from "../place-matcher.ts";
import {
  toBatches,
  type FeatureBatch,
  type FeatureSource,
  type SourceFeature,
  type SourceReport,
} from "../source.ts";
import { Aggregator } from "./aggregator.ts";
import { TotalRowFilter } from "./total-rows.ts";

const TOP_COUNT = 10;

interface PlaceTable {
  table: Table;
  matcher: PlaceMatcher;
  /** Returns `[name, ...qualifiers]` of `row`, or an empty array if it has no name. */
  getNames: (row: Value[]) => string[];
  getProperties: (row: Value[]) => Record<string, unknown>;
}

interface PlaceGroup {
  place: PlaceMatch;
  aggregator: Aggregator;
  /** The group's row, if it has exactly one. */
  row?: Value[];
}

/** Returns a function that reads column `name` of a row. For "count" it gives 1 for each non-null value. */
function createValueReader(
  { columns }: Table,
  name: string | undefined,
  aggregate: Aggregate,
): (row: Value[]) => number | null {
  const index = columns.findIndex((column) => column.name === name);
  const column = columns[index];

  if (aggregate === "count") return (row) => (row[index] === null ? null : 1);
  if (!column)
    throw new OrielError("invalid", `Set \`valueColumn\` to the column to take the ${aggregate} of.`);

  if (column.type !== "integer" && column.type !== "number") {
    const cause =
      column.ambiguous === "decimalMark"
        ? "the decimal separator is ambiguous. Set `decimalMark`."
        : column.doubt;

    throw new OrielError(
      "invalid",
      `The values in ${quoted(column.name)} cannot be totalled as numbers: ${cause ?? "it has none."}`,
    );
  }

  return (row) => (row[index] === null ? null : Number(row[index]));
}

function getValueLabel(column: string | undefined, aggregate: Aggregate): string {
  if (column === undefined) return "Rows";

  return aggregate === "sum" && column !== "name" ? column : `${column} (${aggregate})`;
}

/** Creates one feature per place, with the aggregate of `column`. It sets the color of areas and the size of cities. */
export function aggregateByPlace(
  { table, matcher, getNames, getProperties }: PlaceTable,
  column: string | undefined,
  { aggregate: requestedAggregate, keepTotals }: ReadOptions,
): Pick<FeatureSource, "readBatches" | "getReport"> {
  const aggregate = requestedAggregate ?? (column === undefined ? "count" : "sum");
  const readValue = createValueReader(table, column, aggregate);
  const label = getValueLabel(column, aggregate);

  const groups = new Map<number, PlaceGroup>();
  const [matched, unmatched] = [new Aggregator(aggregate), new Aggregator(aggregate)];
  const totalRows = keepTotals ? undefined : new TotalRowFilter((name) => matcher.hasMatch(name));
  let [missingNameCount, missingValueCount, hasPoints] = [0, 0, false];

  /** True if no aggregate was requested and no place repeats. */
  const isPlainList = (): boolean =>
    column === undefined && !requestedAggregate && groups.size === matched.rowCount;

  function addRow(row: Value[], totalFilter?: TotalRowFilter): void {
    const [name, ...qualifiers] = getNames(row);
    if (totalFilter?.excludeUnplaced(name, row)) return;

    const place = name === undefined ? null : matcher.match(name, qualifiers);
    const value = readValue(row);
    if (place && aggregate !== "count" && totalFilter?.deferPlaced(place.id, row, value)) return;

    if (name === undefined) missingNameCount++;
    if (value === null) missingValueCount++;

    (place ? matched : unmatched).add(value);
    if (!place) return;

    const group = groups.get(place.id) ?? { place, aggregator: new Aggregator(aggregate), row };
    if (group.aggregator.rowCount === 0) groups.set(place.id, group);
    else group.row = undefined;

    group.aggregator.add(value);
  }

  function rankGroups(): (PlaceGroup & { value: number | null })[] {
    const withValues = [...groups.values()].map((group) => ({ ...group, value: group.aggregator.value }));

    return withValues.sort((a, b) => (b.value ?? -Number.MAX_VALUE) - (a.value ?? -Number.MAX_VALUE));
  }

  function* createFeatures(): Generator<SourceFeature> {
    const hasRepeats = groups.size < matched.rowCount;

    for (const { place, aggregator, row, value } of rankGroups()) {
      const geometry = matcher.takeGeometry(place);
      const totals = isPlainList()
        ? {}
        : { [label]: value, ...(hasRepeats && column !== undefined && { Rows: aggregator.rowCount }) };
      const placeProperties = {
        name: place.name,
        ...totals,
        ...(place.kind !== "country" && { [FOUND_AS]: formatFullName(place) }),
      };

      hasPoints ||= getGeoType(geometry) === "point";
      yield {
        geometry,
        properties: { ...placeProperties, ...(row && !hasRepeats && getProperties(row)), ...placeProperties },
        lookedUp: true,
      };
    }
  }

  async function* readBatches(): AsyncGenerator<FeatureBatch> {
    for await (const rows of table.rows()) for (const row of rows) addRow(row, totalRows);
    for (const row of totalRows?.releaseDeferred() ?? []) addRow(row);

    yield* toBatches(createFeatures());
  }

  function getReport(): SourceReport {
    const top = rankGroups().slice(0, TOP_COUNT);
    const toSubtotal = ({ rowCount, value }: Aggregator): Totals["matched"] => ({
      rows: rowCount,
      value: rowCount === 0 && aggregate === "sum" ? 0 : value,
    });

    const totals: Totals = {
      column: column ?? null,
      aggregate,
      top: top.flatMap(({ place, value }) => (value === null ? [] : { name: formatFullName(place), value })),
      matched: toSubtotal(matched),
      unmatched: toSubtotal(unmatched),
    };

    return {
      skipped: unmatched.rowCount,
      totals: isPlainList() ? null : totals,
      style: isPlainList() ? {} : { colorBy: label, sizeBy: hasPoints ? label : undefined },
      notes: [
        ...(totalRows?.notes ?? []),
        ...(missingNameCount > 0
          ? [`${counted(missingNameCount, "row")} not shown: the place is missing.`]
          : []),
        ...(missingValueCount > 0
          ? [`${counted(missingValueCount, "row")} had no value, and did not enter the ${aggregate}.`]
          : []),
      ],
    };
  }

  return { readBatches, getReport };
}

/** Creates one feature per row. */
export function locateRows({
  table,
  matcher,
  getNames,
  getProperties,
}: PlaceTable): Pick<FeatureSource, "readBatches" | "getReport"> {
  let skipped = 0;

  function toSourceFeature(row: Value[]): SourceFeature | null {
    const [name, ...qualifiers] = getNames(row);
    if (name === undefined) return { geometry: null, properties: {} };

    const place = matcher.match(name, qualifiers);
    if (!place) skipped++;

    return place && matcher.createFeature(place, name, getProperties(row));
  }

  async function* readBatches(): AsyncGenerator<FeatureBatch> {
    for await (const rows of table.rows()) yield rows.map(toSourceFeature);
  }

  return { readBatches, getReport: () => ({ skipped }) };
}
