<!-- @component Shows, hides, pins and sorts by each column. Its sort buttons add sort keys without the Shift key. -->
<script lang="ts">
  import { fold } from "@oriel/tabular/fold";
  import { Buttons, IconButton, ICONS, SearchBox } from "@oriel/view";
  import { cycleSort, toggleItem } from "../state/query-edits.ts";
  import type { TableState } from "../state/table-state.svelte.ts";

  let { table }: { table: TableState } = $props();

  const SEARCH_THRESHOLD = 12;
  const MAX_LISTED_COLUMNS = 100;

  let searchText = $state("");

  const { hidden, pinned } = $derived(table.layout);
  const allNames = $derived(table.source.columns.map(({ name }) => name));
  const matchingNames = $derived(allNames.filter((name) => fold(name).includes(fold(searchText.trim()))));

  function hideMatching(): void {
    const remaining =
      table.visibleColumns.find(({ name }) => !matchingNames.includes(name)) ?? table.visibleColumns[0];

    table.updateLayout({
      hidden: [...new Set([...hidden, ...matchingNames])].filter((name) => name !== remaining?.name),
    });
  }
</script>

<Buttons>
  {#if allNames.length > SEARCH_THRESHOLD}
    <SearchBox instant label="Find a column" value={searchText} onsearch={(text) => (searchText = text)} />
  {/if}
  <button
    type="button"
    onclick={() => table.updateLayout({ hidden: hidden.filter((name) => !matchingNames.includes(name)) })}
  >
    Show all
  </button>
  <button type="button" onclick={hideMatching}>Hide all</button>
</Buttons>

<ul>
  {#each matchingNames.slice(0, MAX_LISTED_COLUMNS) as name (name)}
    {const isVisible = $derived(!hidden.includes(name))}
    {const sortKey = $derived(table.query.sort.find(({ column }) => column === name))}
    <li>
      <label title={name}>
        <input
          type="checkbox"
          disabled={isVisible && table.visibleColumns.length === 1}
          bind:checked={
            () => isVisible,
            (isChecked) => table.updateLayout({ hidden: toggleItem(hidden, name, !isChecked) })
          }
        />
        <span class="ellipsis">{name}</span>
      </label>
      <IconButton
        label="Sort by {name}{sortKey?.descending ? ', descending' : ''}"
        path={sortKey?.descending ? ICONS.descending : ICONS.ascending}
        aria-pressed={sortKey !== undefined}
        onclick={() => table.updateQuery({ sort: cycleSort(table.query.sort, name, true) })}
      />
      <IconButton
        label="Pin {name}"
        path={ICONS.pin}
        aria-pressed={pinned.includes(name)}
        onclick={() => table.updateLayout({ pinned: toggleItem(pinned, name, !pinned.includes(name)) })}
      />
    </li>
  {/each}
</ul>

{#if matchingNames.length > MAX_LISTED_COLUMNS}
  <p class="muted">
    And {matchingNames.length - MAX_LISTED_COLUMNS} more. Type a part of a name to find one.
  </p>
{:else if matchingNames.length === 0}
  <p class="muted">No column has that name.</p>
{/if}

<style>
  li,
  label {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    gap: 0 16px;
    margin: 6px 0 0;
    padding: 0;
  }

  label {
    flex: 1;
    gap: 8px;
    align-self: stretch;
    cursor: pointer;
  }

  li :global(button) {
    color: var(--text-muted);
  }

  li :global([aria-pressed="true"]) {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
