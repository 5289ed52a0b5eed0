<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: [value: Value, label: string][];
    value: Value;
    available?: Value[];
    /** Whether only screen readers get `label`. */
    hideLabel?: boolean;
    onchange: (value: Value) => void;
  }

  let { label, options, value, available, hideLabel, onchange }: Props = $props();

  const id = $props.id();
</script>

<div class="segmented-control" role="radiogroup" aria-labelledby={id}>
  <span {id} class={hideLabel ? "visually-hidden" : "muted"}>{label}</span>
  <div class="options">
    {#each options as [option, name] (option)}
      <label>
        <input
          type="radio"
          name={id}
          checked={option === value}
          disabled={available && !available.includes(option)}
          onchange={() => onchange(option)}
        />
        {name}
      </label>
    {/each}
  </div>
</div>

<style>
  .segmented-control {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 12px;
  }

  .options {
    display: flex;
    border-radius: 8px;
    background: var(--color-background-tertiary);
  }

  label {
    position: relative;
    padding: 5px 10px;
    border-radius: inherit;
    color: var(--color-text-secondary);
    font-weight: 500;
  }

  input {
    position: absolute;
    inset: 0;
    height: 100%;
    min-height: 0;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--color-background-primary);
    box-shadow: 0 0 0 1px var(--color-border-primary);
    color: var(--color-text-primary);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--color-ring-primary);
  }

  label:has(:disabled) {
    color: var(--color-text-disabled);
  }

  input:disabled {
    cursor: not-allowed;
  }
</style>
