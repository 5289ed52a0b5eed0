<script lang="ts">
  import { FieldGrid, type Host } from "@oriel/view";
  import type { Filter } from "../../schemas/query.ts";
  import type { TableState } from "../state/table-state.svelte.ts";
  import FilterFields from "./FilterFields.svelte";

  interface Props {
    table: TableState;
    host: Host;
    /** The initial column and filter. */
    column?: string;
    filter?: Filter;
  }

  let { table, host, column: initialName, filter }: Props = $props();

  // svelte-ignore state_referenced_locally
  let name = $state(initialName ?? table.visibleColumns[0]?.name);
  const column = $derived(table.findColumn(name));
</script>

<FieldGrid>
  <label>
    Column
    <select bind:value={name}>
      {#each table.source.columns as { name } (name)}<option value={name}>{name}</option>{/each}
    </select>
  </label>

  {#key column}
    {#if column}<FilterFields {table} {host} {column} {filter} />{/if}
  {/key}
</FieldGrid>
