<script lang="ts">
  import type { ElicitResult } from "@modelcontextprotocol/client";
  import { onMount, tick, untrack } from "svelte";
  import {
    toFormValues,
    getFields,
    parseFormValues,
    type FieldTexts,
    FORM_ERROR_KEY,
  } from "../form/fields.ts";
  import FormField from "../form/FormField.svelte";
  import type { PendingElicitation } from "../state/elicitations.svelte.ts";

  let { elicitation, serverTitle }: { elicitation: PendingElicitation; serverTitle: string } = $props();

  const id = $props.id();
  const schema = untrack(() => elicitation.schema);
  const fields = getFields(schema);
  const defaults = Object.entries(schema.properties).map(([name, property]) => [name, property.default]);

  let values = $state(toFormValues(fields, Object.fromEntries(defaults)));
  let errors = $state<FieldTexts>({});
  let form: HTMLFormElement;

  // Focuses the form rather than a button, so that a stray key press cannot respond.
  onMount(() => form.focus());

  async function accept(event: SubmitEvent): Promise<void> {
    event.preventDefault();

    const parsed = parseFormValues(schema, values);
    errors = parsed.errors;

    // The values passed `schema`, which allows only the types of an elicitation result.
    const content = parsed.args as ElicitResult["content"];
    if (Object.keys(errors).length === 0) return elicitation.respond({ action: "accept", content });

    await tick();
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }
</script>

<form bind:this={form} aria-labelledby={id} tabindex="-1" onsubmit={accept} novalidate>
  <h2 {id} class="caption">{serverTitle} asks</h2>
  <p>{elicitation.message}</p>

  {#each fields as field (field.name)}
    <FormField {field} bind:value={values[field.name]} error={errors[field.name]} />
  {/each}

  {#if errors[FORM_ERROR_KEY]}<p class="error" role="alert">{errors[FORM_ERROR_KEY]}</p>{/if}

  <div>
    <button type="button" class="quiet" onclick={() => elicitation.respond({ action: "cancel" })}>
      Dismiss
    </button>
    <button type="button" onclick={() => elicitation.respond({ action: "decline" })}>Decline</button>
    <button class="primary">Accept</button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    width: min(100%, 520px);
    margin-inline: auto;
    padding: 16px;
    border: 1px solid var(--color-border-info);
    border-radius: 12px;
    background: var(--color-background-primary);
    outline-offset: -2px;
  }

  p {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
  }
</style>
