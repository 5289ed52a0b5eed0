<!-- @component Checkboxes for a column's most frequent values, with their row counts under the other filters. -->
<script lang="ts">
  import type { Column } from "@oriel/tabular";
  import { type Host, Loaded } from "@oriel/view";
  import { untrack } from "svelte";
  import type { Filter } from "../../schemas/query.ts";
  import { toggleItem } from "../state/query-edits.ts";
  import type { TableState } from "../state/table-state.svelte.ts";

  type Options = NonNullable<Filter["oneOf"]>;

  interface Props {
    table: TableState;
    host: Host;
    column: Column;
    selected: Options;
    onchange: (selected: Options) => void;
  }

  let { table, host, column, selected, onchange }: Props = $props();

  // Checking a value changes neither the list nor its counts.
  const otherFilters = untrack(() => table.query.filters.filter((filter) => filter.column !== column.name));
  const initiallySelected = untrack(() => selected);
  const search = $derived(table.query.search);

  const summary = new Loaded((signal) => {
    const { call, datasetId } = table.source;
    const isCategorical = column.type === "text" || column.type === "boolean";

    if (isCategorical)
      return call.table_summary(
        { datasetId, column: column.name, filters: otherFilters, search },
        { signal },
      );
  });

  const counts = $derived(
    new Map(
      summary.value?.groups.flatMap(({ filter, rows }) => filter?.oneOf?.map((value) => [value, rows]) ?? []),
    ),
  );

  const isComplete = $derived(summary.value?.distinct === counts.size);

  const options = $derived.by(() => {
    const knownValues = column.type === "boolean" ? [true, false] : (column.choices ?? []);
    // Unique values are omitted from an incomplete list: an arbitrary few IDs are of no use.
    const frequentValues = [...counts].flatMap(([value, rows]) => (rows > 1 || isComplete ? value : []));

    return [...new Set([...knownValues, ...initiallySelected, ...frequentValues, ...selected])];
  });
</script>

{#if options.length > 0}
  <div class="options wide" role="group" aria-label="Values">
    {#each options as option (option)}
      {const rows = $derived(counts.get(option) ?? (isComplete ? 0 : undefined))}
      <label>
        <input
          type="checkbox"
          bind:checked={
            () => selected.includes(option), (isChecked) => onchange(toggleItem(selected, option, isChecked))
          }
        />
        <span class="ellipsis">{option}</span>
        {#if rows !== undefined}<small class="small muted">{host.format.number(rows)}</small>{/if}
      </label>
    {/each}
  </div>
{/if}

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .options label {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: min(100%, 260px);
    min-height: calc(var(--control) - 4px);
    padding-inline: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }

  .options label:has(:checked) {
    border-color: var(--accent);
  }

  small {
    flex: none;
  }
</style>
