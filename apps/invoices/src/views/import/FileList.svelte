<!-- @component A paged list of files, each with its reason and action buttons. -->
<script lang="ts" generics="Row extends { file: string; reason: string }">
  import { Pager, type Host, type PagedRows } from "@oriel/view";
  import type { Snippet } from "svelte";
  import { toUserMessage } from "./labels.ts";

  interface Props {
    label: string;
    rows: PagedRows<Row>;
    host: Host;
    /** The page size for regular list rows. File rows are taller, so fewer are shown. */
    size: number;
    emptyText: string;
    actions: Snippet<[Row, name: string]>;
  }

  let { label, rows, host, size, emptyText, actions }: Props = $props();
</script>

<Pager {rows} size={Math.ceil(size * 0.6)}>
  {#snippet children(page)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
    <ul aria-label={label} tabindex={host.fills ? 0 : undefined}>
      {#each page as row (row)}
        {const name = $derived(row.file.split(/[\\/]/).findLast(Boolean) ?? row.file)}
        <li>
          <div class="description">
            <p class="name" title={row.file}>{name}</p>
            <p class="small muted">{toUserMessage(row.reason)}</p>
          </div>
          <div class="actions">{@render actions(row, name)}</div>
        </li>
      {/each}
    </ul>
  {/snippet}

  {#snippet empty()}{emptyText}{/snippet}
</Pager>

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  li,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  li {
    padding: 7px 4px;
    border-bottom: 1px solid var(--border);
  }

  .description {
    flex: 1 1 260px;
    overflow-wrap: anywhere;
  }

  .name {
    font-weight: 500;
  }

  .actions:empty {
    display: none;
  }
</style>
