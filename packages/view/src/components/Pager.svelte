<!--
@component Shows `rows` one page at a time, with loading, empty and error states.

```svelte
<Pager rows={notes} size={10}>
  {#snippet children(page)}{#each page as note (note.id)}<p>{note.text}</p>{/each}{/snippet}
</Pager>
```
-->
<script lang="ts" generics="Row">
  import type { Snippet } from "svelte";
  import { back, forward } from "../lib/icons.ts";
  import type { PagedRows } from "../state/paged-rows.svelte.ts";
  import { getHost } from "../lib/context.ts";
  import IconButton from "./IconButton.svelte";
  import Loading from "./Loading.svelte";
  import Notice from "./Notice.svelte";

  interface Props {
    rows: PagedRows<Row>;
    /** The number of rows per page. */
    size?: number;
    /** A row index. Whenever it changes, the page that contains it is shown. */
    reveal?: number;
    /** Renders the rows of the current page. */
    children: Snippet<[Row[]]>;
    /** Replaces the default empty state. */
    empty?: Snippet;
    /** Rendered beside the page buttons. */
    footer?: Snippet;
  }

  let { rows, size = 10, reveal = 0, children, empty, footer }: Props = $props();

  const host = getHost();

  // A new `rows`, as after a filter change, resets the page.
  let requested = $derived({ rows, index: reveal });

  const total = $derived(rows.total ?? 0);
  const start = $derived(Math.floor(Math.min(requested.index, Math.max(0, total - 1)) / size) * size);
  const end = $derived(Math.min(start + size, total));
  const page = $derived(
    Array.from({ length: end - start }, (_, index) => rows.at(start + index)).filter(
      (row) => row !== undefined,
    ),
  );

  // The previous page stays until the new one loads, so that the view's height does not jump.
  let displayedRows = $state.raw<Row[]>();

  $effect.pre(() => {
    if (rows.total !== undefined && page.length === end - start) displayedRows = page;
  });

  $effect(() => rows.want(start, start + size));
</script>

{#if rows.error}
  <Notice tone="danger" action="Try again" onaction={() => rows.refresh()}>{rows.error}</Notice>
{:else if !displayedRows}
  <Loading />
{:else if displayedRows.length > 0}
  {@render children(displayedRows)}
{:else}
  <div class="empty muted" role="status">
    {#if empty}{@render empty()}{:else}Nothing here.{/if}
  </div>
{/if}

{#if footer || total > size}
  <div class="footer">
    {@render footer?.()}

    {#if total > size}
      <nav aria-label="Pages">
        <span class="muted numeric" aria-live="polite">
          {host.format.number(start + 1)}–{host.format.number(end)} of {host.format.number(total)}
        </span>
        <IconButton
          label="Previous page"
          path={back}
          aria-disabled={start === 0}
          onclick={() => (requested = { rows, index: Math.max(0, start - size) })}
        />
        <IconButton
          label="Next page"
          path={forward}
          aria-disabled={end === total}
          onclick={() => (requested = { rows, index: start + size })}
        />
      </nav>
    {/if}
  </div>
{/if}

<style>
  .empty {
    padding: 24px 0;
    text-align: center;
  }

  .footer,
  nav {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  nav {
    gap: 0;
    margin-left: auto;
  }

  nav span {
    margin-right: 8px;
    font-size: var(--dense);
  }
</style>
