<!-- @component A segmented control: one button per option, of which one is pressed. -->
<script lang="ts" generics="Name extends string">
  import { getHost } from "../lib/context.ts";

  interface Props {
    /** The accessible name. */
    label: string;
    /** `name` identifies an option. Its button shows `label` and `count`. */
    options: readonly { name: Name; label: string; count?: number }[];
    /** The `name` of the selected option. */
    value: Name;
    /** Called with the `name` of a clicked option. */
    onchange: (name: Name) => void;
  }

  let { label, options, value, onchange }: Props = $props();

  const host = getHost();
</script>

<div role="group" aria-label={label}>
  {#each options as { name, label, count } (name)}
    <button type="button" aria-pressed={name === value} onclick={() => onchange(name)}>
      {label}
      {#if count !== undefined}<span class="numeric">{host.format.number(count)}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    width: fit-content;
    max-width: 100%;
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: var(--dense);
  }

  button {
    min-height: calc(var(--control) - 4px);
    padding-block: 0;
  }

  [aria-pressed="false"] {
    border-color: transparent;
    background: none;
  }

  [aria-pressed="false"]:not(:hover) {
    color: var(--text-muted);
  }

  span {
    font-weight: 400;
  }
</style>
