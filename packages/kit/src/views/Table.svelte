<script lang="ts">
  import { counted, Grid, type GridSelection, Notice, PagedRows, SearchBox } from "@oriel/view";
  import { untrack } from "svelte";
  import type { RowQuery } from "../table/rows.ts";
  import type { TableTools } from "../table/table.ts";
  import { createRoleCalls, type KitProps } from "./shared/calls.ts";
  import RefreshFrame from "./shared/RefreshFrame.svelte";

  const props: KitProps<TableTools> = $props();
  const { data, call, host } = untrack(() => props);

  const tools = createRoleCalls<TableTools>(call, data.tool);
  let snapshot = $state.raw(data);
  let query = $state.raw<RowQuery>({});
  let selection = $state<GridSelection>();
  let grid = $state<ReturnType<typeof Grid>>();

  const rows = new PagedRows((range, signal) =>
    tools.rows(
      {
        ...range,
        ...query,
        arguments: data.arguments,
        at: snapshot.at,
        columns: snapshot.columns.map(({ name }) => name),
      },
      { signal },
    ),
  );

  const matchCount = $derived(rows.total ?? snapshot.rowCount);
  const countLabel = $derived(
    (matchCount === snapshot.rowCount ? "" : `${host.format.number(matchCount)} of `) +
      counted(snapshot.rowCount, "row", host.format),
  );

  async function refresh(): Promise<void> {
    snapshot = await tools.show(data.arguments);
    rows.refresh();
  }

  function updateQuery(changes: RowQuery): void {
    query = { ...query, ...changes };
    selection = undefined;
    grid?.scrollTo(0);
    rows.refresh();
    host.tellModel(`The person has arranged ${data.tool} like this: ${JSON.stringify(query)}`);
  }

  function onsort(column: string): void {
    const { sort } = query;

    if (sort?.column !== column) updateQuery({ sort: { column } });
    else updateQuery({ sort: sort.descending ? undefined : { column, descending: true } });
  }
</script>

<RefreshFrame
  title={data.title}
  loadedAt={snapshot.at}
  refreshSeconds={data.refreshSeconds}
  {countLabel}
  {host}
  {refresh}
>
  {#snippet controls()}
    <SearchBox
      label="Search"
      maxlength={200}
      value={query.search ?? ""}
      onsearch={(search) => updateQuery({ search })}
    />
  {/snippet}

  {#if rows.error}<Notice tone="danger" action="Try again" onaction={() => rows.refresh()}>
      {rows.error}
    </Notice>{/if}

  {#if snapshot.rowCount > 0}
    <Grid
      bind:this={grid}
      bind:selection
      label={data.title}
      columns={snapshot.columns}
      rowCount={matchCount}
      maxRowNumber={snapshot.rowCount}
      rowAt={(position) => rows.at(position)}
      sort={query.sort ? [query.sort] : []}
      onview={(top, visible) => rows.want(top, top + visible + 1)}
      {onsort}
    />
  {/if}
</RefreshFrame>
