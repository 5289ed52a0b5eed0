<!-- @component One field of a form, including its nested fields. -->
<script lang="ts">
  import type { Field } from "../../form/fields.ts";
  import { toDraft, getChildDrafts, type Draft } from "./drafts.ts";
  import FieldInput from "./FieldInput.svelte";
  import FormField from "./FormField.svelte";

  interface Props {
    field: Field;
    label?: string;
    draft: Draft | undefined;
    path: string[];
    errors: Map<string, string>;
    /** `path` is that of the nested field that changed. */
    onchange: (draft: Draft, path: string[]) => void;
    onremove?: () => void;
  }

  let { field, label = field.label, draft, path, errors, onchange, onremove }: Props = $props();

  const id = $props.id();
  const error = $derived(errors.get(path.join(".")));
  const items = $derived(Array.isArray(draft) ? draft : []);
  const isRoot = $derived(path.length === 0);
  /** An empty list or group shows only its Add button, so it takes one grid cell like a scalar field. */
  const isEmpty = $derived(field.kind === "list" ? items.length === 0 : field.kind === "group" && !draft);
  const remove = $derived(
    onremove ?? (field.kind === "group" && draft && !field.required ? () => setDraft(null) : undefined),
  );

  const setDraft = (next: Draft): void => onchange(next, path);
  const toggleOption = (option: string): void =>
    setDraft(items.includes(option) ? items.filter((item) => item !== option) : [...items, option]);
</script>

{#snippet labelText()}
  {label}{#if !field.required && field.kind !== "boolean"}&nbsp;(optional){/if}
{/snippet}

{#snippet notes()}
  <div id="{id}-notes" class="notes small">
    {#if field.help}<p class="muted">{field.help}</p>{/if}
    {#if error}<p class="error">{error}</p>{/if}
  </div>
{/snippet}

{#snippet removeButton()}
  {#if remove}
    <button type="button" class="quiet remove" aria-label="Remove {label}" onclick={remove}>Remove</button>
  {/if}
{/snippet}

{#if field.kind === "group" || field.kind === "list" || field.kind === "checks"}
  <fieldset
    class={[field.kind, { boxed: field.kind === "group" && draft && !isRoot, empty: isEmpty }]}
    aria-describedby="{id}-notes"
    tabindex="-1"
    data-invalid={error ? "" : undefined}
  >
    <legend class={{ "visually-hidden": isRoot }}>{@render labelText()}</legend>

    {#if field.kind === "checks"}
      {#each field.options as option (option)}
        <label class="checkbox-option">
          <input
            type="checkbox"
            checked={items.includes(String(option))}
            onchange={() => toggleOption(String(option))}
          />
          {option}
        </label>
      {/each}
    {:else if field.kind === "list"}
      {#each items as item, index (index)}
        <FormField
          field={field.item}
          label="{field.item.label} {index + 1}"
          draft={item}
          path={[...path, String(index)]}
          {errors}
          onchange={(next, changedPath) => onchange(items.with(index, next), changedPath)}
          onremove={() => setDraft(items.toSpliced(index, 1))}
        />
      {/each}
      <button
        type="button"
        class="add"
        aria-label="Add to {label}"
        onclick={() => setDraft([...items, toDraft(field.item, undefined)])}
      >
        + Add
      </button>
    {:else if draft}
      {#each field.fields as [key, childField] (key)}
        <FormField
          field={childField}
          draft={getChildDrafts(draft)[key]}
          path={[...path, key]}
          {errors}
          onchange={(next, changedPath) => onchange({ ...getChildDrafts(draft), [key]: next }, changedPath)}
        />
      {/each}
      {@render removeButton()}
    {:else}
      <button type="button" class="add" aria-label="Add {label}" onclick={() => setDraft(toDraft(field, {}))}>
        + Add
      </button>
    {/if}

    {#if field.kind !== "group"}{@render removeButton()}{/if}
    {@render notes()}
  </fieldset>
{:else}
  <div class={["field", field.kind]}>
    <label for={id}>{@render labelText()}</label>
    <div class="control">
      <FieldInput
        {field}
        {draft}
        {id}
        invalid={Boolean(error)}
        onchange={(next) => next !== draft && setDraft(next)}
      />
      {@render removeButton()}
    </div>
    {@render notes()}
  </div>
{/if}

<style>
  fieldset {
    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(156px, 100%), 1fr));
    align-items: start;
    gap: 8px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .boxed {
    position: relative;
    margin-top: 4px;
    padding: 6px 12px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .checks {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
  }

  fieldset:not(.empty, .checks),
  .lines,
  .notes,
  fieldset > button {
    grid-column: 1 / -1;
    flex-basis: 100%;
  }

  /* Wide controls span two columns, if the grid has two. */
  @container (min-width: 320px) {
    .text,
    .email,
    .url,
    .moment {
      grid-column: span 2;
    }
  }

  /* A checkbox group shares its row only in a wide form. */
  .checks {
    grid-column: 1 / -1;

    @container (min-width: 648px) {
      grid-column: span 2;
    }
  }

  legend,
  .field:not(.boolean) > label {
    color: var(--text-muted);
    font-size: var(--small);
  }

  legend {
    padding: 0 0 2px;
  }

  .boxed > legend {
    padding: 0 4px;
  }

  .field {
    display: grid;
    gap: 2px 8px;
  }

  .boolean {
    grid-template-columns: auto 1fr;
    align-items: center;
    align-self: end;
    min-height: var(--control);
  }

  .boolean .control {
    order: -1;
  }

  .control,
  .checkbox-option {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .checkbox-option {
    min-height: var(--control);
  }

  .add {
    justify-self: start;
  }

  .remove {
    flex: none;
    justify-self: end;
  }

  /* On the top border, opposite the legend. */
  .boxed > .remove {
    position: absolute;
    top: calc(var(--control) / -2 - 0.5lh);
    right: 8px;
    background: var(--surface);
    color: var(--text-muted);
  }

  .notes:not(:has(p)) {
    display: none;
  }

  .error {
    color: var(--danger);
  }
</style>
