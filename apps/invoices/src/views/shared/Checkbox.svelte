<!-- @component A checkbox for the first column of a list. Its children are its label, which may be visually hidden. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";

  let { children, ...rest }: HTMLInputAttributes & { children: Snippet } = $props();
</script>

<label class={{ muted: rest.disabled }}>
  <input type="checkbox" {...rest} />{@render children()}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    align-self: stretch;
    min-height: var(--control);
    line-height: 1.1;
    cursor: pointer;
  }

  input {
    margin-inline: calc(var(--control) / 2 - 8px);
  }
</style>
