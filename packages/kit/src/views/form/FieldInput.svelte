<!-- @component The control of one scalar value. -->
<script lang="ts">
  import type { Field } from "../../form/fields.ts";
  import type { Draft } from "./drafts.ts";

  interface Props {
    field: Field;
    draft: Draft | undefined;
    id: string;
    invalid: boolean;
    onchange: (draft: Draft) => void;
  }

  let { field, draft, id, invalid, onchange }: Props = $props();

  /** The draft of a date or number input whose content the browser cannot parse (`validity.badInput`). */
  const BAD_INPUT = "?";

  const text = $derived(typeof draft === "string" ? draft : "");
  const commonAttributes = $derived({
    id,
    "aria-invalid": invalid,
    "aria-required": field.required && field.kind !== "boolean",
    "aria-describedby": `${id}-notes`,
  });

  function emitChange({
    currentTarget,
  }: {
    currentTarget: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
  }): void {
    onchange(currentTarget.validity.badInput ? BAD_INPUT : currentTarget.value);
  }

  function syncValue(input: HTMLInputElement): void {
    if (typeof draft === "string" && draft !== BAD_INPUT && input.value !== draft) input.value = draft;
  }
</script>

{#if field.kind === "boolean"}
  <input
    {...commonAttributes}
    type="checkbox"
    checked={draft === true}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
{:else if field.kind === "select"}
  <select {...commonAttributes} value={draft} onchange={emitChange}>
    <option value="">{field.required ? "Choose…" : ""}</option>
    {#each field.options as option (option)}<option value={String(option)}>{option}</option>{/each}
  </select>
{:else if field.kind === "lines" || field.kind === "text" || field.kind === "email" || field.kind === "url"}
  <!-- It grows with its content, so that the person sees all of the text that the model prefilled. -->
  <div data-text={text}>
    <textarea
      {...commonAttributes}
      rows={field.kind === "lines" ? 3 : 1}
      inputmode={field.kind === "lines" ? "text" : field.kind}
      autocapitalize={field.kind === "email" || field.kind === "url" ? "off" : undefined}
      value={text}
      oninput={emitChange}></textarea>
  </div>
{:else}
  <input
    {...commonAttributes}
    type={field.kind === "moment" ? "datetime-local" : field.kind}
    step={field.kind === "number" && !field.whole ? "any" : undefined}
    oninput={emitChange}
    onblur={emitChange}
    {@attach syncValue}
  />
{/if}

<style>
  select,
  textarea,
  input:not([type="checkbox"]) {
    width: 100%;
    min-width: 0;
  }

  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  /* A hidden copy of the text sets the height. */
  div::after {
    content: attr(data-text) " ";
    border: 1px solid;
    visibility: hidden;
    white-space: pre-wrap;
  }

  div::after,
  textarea {
    grid-area: 1 / 1;
    padding: calc((var(--control) - 1lh) / 2 - 1px) 10px;
    overflow-wrap: anywhere;
    resize: none;
  }

  [aria-invalid="true"] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
</style>
