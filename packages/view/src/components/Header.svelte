<!--
@component The header of a view: `title` above the `detail` snippet, then `children` as controls, and a `FullscreenButton`.

```svelte
<Header title="Orders">
  {#snippet detail()}12 rows{/snippet}
  <IconButton label="Refresh" path={ICONS.refresh} onclick={refresh} />
</Header>
```
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import FullscreenButton from "./FullscreenButton.svelte";

  let { title, detail, children }: { title: string; detail?: Snippet; children?: Snippet } = $props();
</script>

<header>
  <div>
    <h1 class="ellipsis" {title}><bdi>{title}</bdi></h1>
    {#if detail}<p class="small muted ellipsis">{@render detail()}</p>{/if}
  </div>

  {@render children?.()}
  <FullscreenButton />
</header>

<style>
  header {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  div {
    flex: 1 1 76px;
    min-width: 0;
    line-height: 1.3;
  }
</style>
