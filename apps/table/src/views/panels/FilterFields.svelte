<!-- @component The filter fields for one column's type. A selection applies immediately, and typed text after a pause. -->
<script lang="ts">
  import type { Column } from "@oriel/tabular";
  import { afterTyping, type Host } from "@oriel/view";
  import { untrack } from "svelte";
  import { isNumeric, isTemporal, QUERY_LIMITS } from "../../schemas/query-rules.ts";
  import type { Filter } from "../../schemas/query.ts";
  import { withFilter } from "../state/query-edits.ts";
  import type { TableState } from "../state/table-state.svelte.ts";
  import FilterValues from "./FilterValues.svelte";

  interface Props {
    table: TableState;
    host: Host;
    column: Column;
    /** The filter to edit, if the column has several. */
    filter?: Filter;
  }

  let { table, host, column, filter }: Props = $props();

  // `filter` only initializes the fields, so that they keep incomplete input such as "1.".
  const initial: Filter = untrack(() => {
    const columnFilters = table.query.filters.filter((other) => other.column === column.name);

    return columnFilters.find((other) => other === filter) ?? columnFilters[0] ?? { column: column.name };
  });

  let edited = $state.raw(initial);
  let applied = initial;

  function applyFilter(): void {
    if (edited === applied) return;

    table.updateQuery({ filters: withFilter(table.query.filters, edited, applied) });
    applied = edited;
  }

  const applyDebounced = afterTyping(applyFilter);

  const isDate = $derived(isTemporal(column));
  const bounds = $derived([
    { bound: "min", label: isDate ? "From" : "At least" },
    { bound: "max", label: isDate ? "To" : "At most" },
  ] as const);

  function updateNow(changes: Partial<Filter>): void {
    edited = { ...edited, ...changes };
    applyFilter();
  }

  function updateDebounced(changes: Partial<Filter>): void {
    edited = { ...edited, ...changes };
    applyDebounced();
  }

  function readBound(input: HTMLInputElement): string | number | undefined {
    if (input.value === "" || !input.validity.valid) return undefined;

    return isDate ? input.value : input.valueAsNumber;
  }
</script>

{#if isNumeric(column) || isDate}
  {#each bounds as { bound, label } (bound)}
    {const hasTime = $derived(String(initial[bound]).includes("T"))}
    <label>
      {label}
      <input
        type={hasTime ? "datetime-local" : isDate ? "date" : "number"}
        step="any"
        max={isDate ? `9999-12-31${hasTime ? "T23:59" : ""}` : undefined}
        defaultValue={initial[bound] ?? ""}
        oninput={({ currentTarget }) => updateDebounced({ [bound]: readBound(currentTarget) })}
      />
    </label>
  {/each}
{:else if column.type === "text"}
  <label>
    Contains
    <input
      maxlength={QUERY_LIMITS.textCharacters}
      defaultValue={initial.contains ?? ""}
      oninput={({ currentTarget }) => updateDebounced({ contains: currentTarget.value || undefined })}
    />
  </label>
{/if}

<label>
  Empty cells
  <select bind:value={() => edited.empty ?? null, (empty) => updateNow({ empty: empty ?? undefined })}>
    <option value={null}>Any</option>
    <option value={false}>Not empty</option>
    <option value={true}>Only empty</option>
  </select>
</label>

<label>
  Matching rows
  <select
    bind:value={() => edited.exclude ?? false, (exclude) => updateNow({ exclude: exclude || undefined })}
  >
    <option value={false}>Keep</option>
    <option value={true}>Leave out</option>
  </select>
</label>

<FilterValues
  {table}
  {host}
  {column}
  selected={edited.oneOf ?? []}
  onchange={(selected) => updateNow({ oneOf: selected.length > 0 ? selected : undefined })}
/>
