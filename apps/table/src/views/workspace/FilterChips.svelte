<script lang="ts">
  import { cellText, type Host, Icon, ICONS } from "@oriel/view";
  import { describeFilter, type Formatters } from "../../presenters/describe-query.ts";
  import type { Filter } from "../../schemas/query.ts";
  import { toggleItem } from "../state/query-edits.ts";
  import type { TableState } from "../state/table-state.svelte.ts";

  interface Props {
    table: TableState;
    host: Host;
    onedit: (filter: Filter) => void;
    onremove: () => void;
  }

  let { table, host, onedit, onremove }: Props = $props();

  const formatCell = $derived(cellText(host));

  const formatters: Formatters = {
    name: String,
    value(value, name) {
      const column = table.findColumn(name);
      if (column?.type !== "date" && column?.type !== "datetime")
        return column ? formatCell(value, column) : String(value);

      // A bound is a date, with an optional time of any precision.
      const [day = "", ...time] = String(value).split("T");
      return [host.format.date(day), ...time].join(" ");
    },
  };

  function removeFilter(filter: Filter): void {
    table.updateQuery({ filters: toggleItem(table.query.filters, filter, false) });
    onremove();
  }
</script>

{#if table.query.filters.length > 0}
  <ul aria-label="Filters">
    {#each table.query.filters as filter, index (index)}
      {const description = $derived(describeFilter(filter, formatters))}
      <li>
        <button type="button" class="description ellipsis" title={description} onclick={() => onedit(filter)}>
          {description}
        </button>
        <button
          type="button"
          aria-label="Remove the filter on {filter.column}"
          onclick={() => removeFilter(filter)}
        >
          <Icon path={ICONS.close} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex: none;
    gap: 6px;
    margin: 0;
    padding: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  li {
    display: flex;
    flex: none;
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--dense);
  }

  button {
    display: grid;
    place-items: center;
    min-width: calc(var(--control) - 4px);
    min-height: calc(var(--control) - 4px);
    padding: 0;
    border: 0;
    outline-offset: -2px;
    background: none;
  }

  .description {
    display: block;
    max-width: 280px;
    padding-left: 10px;
  }
</style>
