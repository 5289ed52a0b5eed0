import { OrielError, quoted } from "@oriel/core/worker";
import { previewTable, readTable, type RecordSource, type Table, type Value } from "@oriel/tabular";
import { openGazetteer } from "../../gazetteer/gazetteer.ts";
import { requireColumn } from "../../properties/column-names.ts";
import { toText } from "../../properties/names.ts";
import type { ReadContext } from "../../schemas/read-options.ts";
import { PlaceMatcher } from "../place-matcher.ts";
import type { FeatureBatch, FeatureSource, SourceReport } from "../source.ts";
import { aggregateByPlace, locateRows } from "./by-place.ts";
import { parseCellGeometry } from "./cell-geometry.ts";
import { detectLocationColumns, TableSample, type LocationColumns } from "./locate.ts";

const SAMPLE_ROW_COUNT = 1000;

async function readSample(
  records: RecordSource,
  options: Parameters<typeof readTable>[1] & object,
): Promise<TableSample> {
  const { columns } = await previewTable(records, options, SAMPLE_ROW_COUNT);
  const headings = columns.map(({ name }) => name);
  const preview = await previewTable(
    records,
    { ...options, readAs: createTextOverrides(headings) },
    SAMPLE_ROW_COUNT,
  );

  const rows: Value[][] = [];
  for await (const batch of preview.rows()) rows.push(...batch);

  return new TableSample(headings, rows);
}

const createTextOverrides = (columns: string[]): { column: string; as: "text" }[] =>
  [...new Set(columns)].map((column) => ({ column, as: "text" }));

function formatLocationNote(location: LocationColumns): string {
  const [first, ...others] = location.columns.map((column) => quoted(column, 60));

  if (location.by === "coordinates") return `Longitude is from ${first} and latitude from ${others.join()}.`;
  if (location.by === "geometry") return `Positions are from ${first}.`;

  const kind = location.kind ? ` as ${location.kind} names (\`placeKind\` changes that)` : "";
  return `Looked up ${first}${kind}${others.length > 0 ? `, within ${others.join(" and ")}` : ""}.`;
}

/** Returns a function that converts a row to properties, without `excludedColumns`. */
function createPropertyReader(
  { columns }: Table,
  excludedColumns: string[],
): (row: Value[]) => Record<string, unknown> {
  const included = columns.flatMap(({ name }, index) =>
    excludedColumns.includes(name) ? [] : { name, index },
  );

  return (row) => {
    const properties: Record<string, unknown> = {};
    for (const { name, index } of included) properties[name] = row[index];

    return properties;
  };
}

function createRowReader(
  table: Table,
  location: LocationColumns,
  context: ReadContext,
): Pick<FeatureSource, "readBatches" | "getReport"> {
  const { valueColumn, aggregate, within } = context;
  const headings = table.columns.map(({ name }) => name);
  const columnIndexes = location.columns.map((column) => headings.indexOf(requireColumn(headings, column)));

  if (location.by === "names") {
    const scope = { kind: location.kind, within: within === undefined ? [] : [within] };
    const matcher = new PlaceMatcher(openGazetteer(context.appDir), scope, location.likelyCountry);

    function getNames(row: Value[]): string[] {
      const names = columnIndexes.map((index) => toText(row[index]).trim());

      return names[0] === "" ? [] : names.filter((name) => name !== "");
    }

    const placeTable = { table, matcher, getNames, getProperties: createPropertyReader(table, []) };
    const isAggregated = (valueColumn ?? aggregate) !== undefined || (location.kind ?? "city") !== "city";
    const { readBatches, getReport } = isAggregated
      ? aggregateByPlace(placeTable, valueColumn && requireColumn(headings, valueColumn), context)
      : locateRows(placeTable);

    return { readBatches, getReport: () => matcher.extendReport(getReport?.() ?? {}) };
  }

  if (aggregate)
    throw new OrielError(
      "invalid",
      "`aggregate` totals by place: set `locationColumn` to a column of names.",
    );

  const [first = 0, second] = columnIndexes;
  const getProperties = createPropertyReader(table, location.columns);

  const getGeometry = (row: Value[]): unknown =>
    second === undefined
      ? parseCellGeometry(toText(row[first]))
      : { type: "Point", coordinates: [row[first], row[second]] };

  async function* readBatches(): AsyncGenerator<FeatureBatch> {
    for await (const rows of table.rows()) {
      yield rows.map((row) => ({ geometry: getGeometry(row), properties: getProperties(row) }));
    }
  }

  return { readBatches };
}

/** Reads the rows of `records` as features, located by coordinates, geometries or place names. */
export async function readRows(
  records: RecordSource,
  name: string,
  context: ReadContext,
): Promise<FeatureSource> {
  const { headerRow, headerLines, footerRows, keepTotals, decimalMark, dateOrder, missingValues } = context;
  const options = { headerRow, headerLines, footerRows, keepTotals, decimalMark, dateOrder, missingValues };

  const sample = await readSample(records, { ...options, footerRows: records.names ? undefined : 0 });
  const location = detectLocationColumns(sample, context, openGazetteer(context.appDir));

  // Location columns are read as text, so that 48.137 is not parsed as 48137, nor NO and NA as false and null.
  const otherOverrides = context.readAs?.filter(({ column }) => !location.columns.includes(column)) ?? [];
  const table = await readTable(records, {
    ...options,
    readAs: [...otherOverrides, ...createTextOverrides(location.columns)],
  });
  if (table.rowCount === 0)
    throw new OrielError("invalid", "The table has no rows, so there is nothing to show.");

  const rows = createRowReader(table, location, context);

  function getReport(): SourceReport {
    const rowReport = rows.getReport?.() ?? {};
    const ambiguousColumns = table.columns.flatMap(({ name, ambiguous }) => (ambiguous ? name : []));

    return {
      ...rowReport,
      ambiguousColumns,
      notes: [formatLocationNote(location), ...(rowReport.notes ?? []), ...table.notes],
    };
  }

  return { name, noun: "row", readBatches: rows.readBatches, getReport };
}
