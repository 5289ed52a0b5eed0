<!-- @component A square button that shows the icon `path`. `label` is its accessible name and tooltip. Other props go to the `<button>`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";

  let { label, path, ...rest }: { label: string; path: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class="quiet" aria-label={label} title={label} {...rest}>
  <Icon {path} />
</button>

<style>
  button {
    --icon: 16px;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--control);
    padding: 0;
  }
</style>
