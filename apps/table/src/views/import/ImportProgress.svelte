<!-- @component The progress of an import, above a preview of its first rows. -->
<script lang="ts">
  import { cellText, counted, Header, type Host } from "@oriel/view";
  import type { Overview } from "../../presenters/overview.ts";
  import { isNumeric } from "../../schemas/query-rules.ts";

  let { table, host, oncancel }: { table: Overview; host: Host; oncancel: () => void } = $props();

  const { name, percent = 0, rowCount, columns, rows } = $derived(table);
  const formatCell = $derived(cellText(host));
  const isNumericAt = $derived(columns.map(isNumeric));
</script>

<Header title={name}>
  {#snippet detail()}
    <span role="status">
      {rowCount > 0 ? `Storing ${counted(rowCount, "row", host.format)}…` : "Checking every value…"}
    </span>
  {/snippet}

  <span class="muted numeric" aria-hidden="true">{percent}%</span>
  <button type="button" onclick={oncancel}>Cancel</button>
</Header>

<progress aria-label="Loading" value={percent} max="100"></progress>

{#if rows.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
  <section aria-label="First rows" tabindex="0">
    <table>
      <thead>
        <tr>
          {#each columns as column, columnIndex (columnIndex)}<th
              scope="col"
              class={{ numeric: isNumericAt[columnIndex] }}
            >
              {column.name}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, rowIndex (rowIndex)}
          <tr>
            {#each columns as column, columnIndex (columnIndex)}<td
                class={{ numeric: isNumericAt[columnIndex] }}
              >
                {formatCell(row[columnIndex], column)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  progress {
    flex: none;
    width: 100%;
  }

  section {
    max-height: 400px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  table {
    min-width: 100%;
    border-collapse: collapse;
    font-size: var(--dense);
  }

  th,
  td {
    max-width: 260px;
    padding: 4px 10px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th {
    background: var(--surface-raised);
    font-weight: var(--font-weight-semibold, 600);
  }

  th:not(.numeric) {
    text-align: left;
  }

  td {
    border-top: 1px solid var(--border);
  }
</style>
