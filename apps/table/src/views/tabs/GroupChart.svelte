<!-- @component The chart or table of one grouping `result`, with a note on the groups that it omits. -->
<script lang="ts">
  import { Chart, counted, Grid, type GridColumn, type GridRange, type Host } from "@oriel/view";
  import { describeGrouping, describeMeasure } from "../../presenters/describe-query.ts";
  import type { Grouping } from "../../schemas/query.ts";
  import type { Groups } from "../../engine/summary/groups.ts";
  import type { ClipboardState } from "../state/clipboard.svelte.ts";
  import type { TableState } from "../state/table-state.svelte.ts";
  import { roundAggregate, createAggregateFormatter } from "../state/formatters.ts";
  import { insertEmptyGroups } from "./empty-groups.ts";
  import { toChartPoints } from "./chart-data.ts";

  interface Props {
    table: TableState;
    host: Host;
    clipboard: ClipboardState;
    grouping: Grouping;
    result: Groups;
  }

  let { table, host, clipboard, grouping, result }: Props = $props();

  const { measure } = $derived(grouping);
  const groupColumn = $derived(table.findColumn(grouping.by));
  const measureColumn = $derived(measure === "count" ? undefined : table.findColumn(grouping.of));
  const label = $derived(describeGrouping({ ...grouping, interval: result.interval }, String));

  // The group of rows without a value has no position on an axis.
  const hasAxis = $derived(table.chart !== "table" && result.groups.some(({ place }) => place !== undefined));
  const nullGroup = $derived(hasAxis ? result.groups.find(({ key }) => key === null) : undefined);
  const plottedGroups = $derived(result.groups.filter((group) => group !== nullGroup));
  const groups = $derived(
    table.chart === "line" ? insertEmptyGroups({ ...result, groups: plottedGroups }, measure) : plottedGroups,
  );
  const points = $derived(
    groupColumn ? toChartPoints(host, groupColumn, { interval: result.interval, groups }) : [],
  );

  const columns: GridColumn[] = $derived([
    { name: grouping.by, type: "text" },
    ...(measureColumn
      ? [
          {
            ...measureColumn,
            name: describeMeasure(grouping, String),
            grouped: measure === "sum" || measureColumn.grouped,
          },
        ]
      : []),
    { name: "Number of rows", type: "integer", grouped: true },
  ]);

  const cells = $derived(
    groups.map(({ value, rows }, index) => [
      points[index]?.label ?? "",
      ...(measureColumn ? [value === null ? null : roundAggregate(value, measureColumn, measure)] : []),
      rows,
    ]),
  );

  function selectGroup(index: number): void {
    const filter = groups[index]?.filter;
    if (filter) table.drillDown({ column: grouping.by, ...filter });
  }

  function copyRange({ top, bottom, left, right }: GridRange): void {
    void clipboard.copy(cells.slice(top, bottom + 1).map((row) => row.slice(left, right + 1)));
  }
</script>

{#if table.chart === "table"}
  <Grid
    {label}
    {columns}
    rowCount={cells.length}
    rowAt={(index) => cells[index] && { number: index + 1, values: cells[index] }}
    oncopy={copyRange}
  />
{:else}
  <Chart
    {label}
    {points}
    kind={table.chart}
    text={measureColumn && createAggregateFormatter(host, measureColumn, measure)}
    onpick={selectGroup}
  />
{/if}

{#if result.groups.length < result.groupCount || nullGroup}
  <p class="small muted">
    {#if result.groups.length < result.groupCount}
      The first {host.format.number(result.groups.length)} of {counted(
        result.groupCount,
        "group",
        host.format,
      )}.
    {/if}
    {#if nullGroup}Not drawn: {counted(nullGroup.rows, "row", host.format)} with no {grouping.by}.{/if}
  </p>
{/if}
