<!-- @component A debounced search input. `--search-width` is its maximum width. Other props go to the `<input>`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import { afterTyping } from "../lib/after-typing.ts";
  import { search } from "../lib/icons.ts";
  import Icon from "./Icon.svelte";

  interface Props extends HTMLInputAttributes {
    /** The accessible name and placeholder. */
    label: string;
    /** The search text that is currently applied. */
    value: string;
    /** Calls `onsearch` on every keystroke, without debouncing. */
    instant?: boolean;
    /** Called with the input's `text` when it differs from `value`. */
    onsearch: (text: string) => void;
  }

  let { label, value, instant, onsearch, ...rest }: Props = $props();

  // Two deriveds, so that `inputText` is overwritten only when `value` actually changes.
  const appliedText = $derived(value);
  let inputText = $derived(appliedText);

  function emitSearch(): void {
    if (inputText !== appliedText) onsearch(inputText);
  }

  const emitSearchDebounced = afterTyping(emitSearch);
</script>

<label class="muted">
  <Icon path={search} />
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    {...rest}
    bind:value={inputText}
    oninput={instant ? emitSearch : emitSearchDebounced}
  />
</label>

<style>
  label {
    position: relative;
    display: flex;
    flex: 1 1 90px;
    align-items: center;
    min-width: 0;
    max-width: var(--search-width, 200px);
  }

  label :global(svg) {
    position: absolute;
    left: 10px;
  }

  input {
    width: 100%;
    padding-inline: 30px 4px;
    color: var(--text);
  }
</style>
