<script lang="ts">
  import { counted, Header, type Host, Icon, IconButton, ICONS, SearchBox } from "@oriel/view";
  import type { Snippet } from "svelte";
  import { QUERY_LIMITS } from "../../schemas/query-rules.ts";
  import type { PanelName } from "../panels/Panel.svelte";
  import type { TableState } from "../state/table-state.svelte.ts";

  interface Props {
    table: TableState;
    host: Host;
    openPanel: PanelName | undefined;
    actions?: Snippet;
    ontoggle: (panel: PanelName) => void;
  }

  let { table, host, openPanel, actions, ontoggle }: Props = $props();

  const { name, columns, rowCount } = $derived(table.source);

  const ambiguousCount = $derived(columns.filter((column) => column.ambiguous).length);

  const sizeText = $derived.by(() => {
    const rows = counted(rowCount, "row", host.format);
    if (table.isPending && table.isFiltered) return `Searching ${rows}…`;
    if (table.isFiltered && table.rows.total !== undefined)
      return `${host.format.number(table.total)} of ${rows}`;

    const visiblePrefix =
      table.visibleColumns.length < columns.length
        ? `${host.format.number(table.visibleColumns.length)} of `
        : "";
    return `${rows} · ${visiblePrefix}${counted(columns.length, "column", host.format)}`;
  });
</script>

{#snippet panelButton(panel: PanelName, path: string)}
  <IconButton label={panel} {path} aria-expanded={openPanel === panel} onclick={() => ontoggle(panel)} />
{/snippet}

<Header title={name}>
  {#snippet detail()}<span role="status">{sizeText}</span>{/snippet}

  {@render actions?.()}

  {#if ambiguousCount}
    <button
      type="button"
      class="ambiguous"
      aria-expanded={openPanel === "Notes"}
      onclick={() => ontoggle("Notes")}
    >
      <Icon path={ICONS.notes} />
      {ambiguousCount} unclear
    </button>
  {/if}

  <div class="tools">
    <SearchBox
      label="Search"
      maxlength={QUERY_LIMITS.textCharacters}
      value={table.query.search}
      onsearch={(search) => table.updateQuery({ search })}
    />

    {@render panelButton("Filter", ICONS.filter)}
    {@render panelButton("Columns", ICONS.columns)}
    {@render panelButton("Export", ICONS.download)}
    {#if !ambiguousCount}{@render panelButton("Notes", ICONS.notes)}{/if}
  </div>
</Header>

<style>
  .tools {
    display: contents;
  }

  .ambiguous {
    display: flex;
    align-items: center;
    gap: 6px;
    border-color: transparent;
    background: var(--warning-soft);
    color: var(--warning);
  }

  @media (max-width: 640px) {
    .tools {
      --search-width: none;
      display: flex;
      order: 1;
      gap: inherit;
      width: 100%;
    }
  }
</style>
