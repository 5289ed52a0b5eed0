<script lang="ts" generics="Item">
  import { Pager, type PagedRows } from "@oriel/view";
  import type { Snippet } from "svelte";

  interface Props {
    rows: PagedRows<Item>;
    size: number;
    label: string;
    emptyText: string;
    row: Snippet<[Item]>;
    footer?: Snippet;
  }

  let { rows, size, label, emptyText, row, footer }: Props = $props();
</script>

<Pager {rows} size={Math.max(2, size)} {footer}>
  {#snippet children(page)}
    <ul aria-label={label}>
      {#each page as item, index (index)}{@render row(item)}{/each}
    </ul>
  {/snippet}

  {#snippet empty()}{emptyText}{/snippet}
</Pager>

<style>
  ul {
    flex: 1;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    list-style: none;
  }
</style>
