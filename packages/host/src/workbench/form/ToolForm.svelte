<script lang="ts">
  import type { Tool } from "@modelcontextprotocol/client";
  import { tick, untrack } from "svelte";
  import { type ToolArguments, getExamples, formatArguments } from "../../protocol/examples.ts";
  import { toFormValues, getFields, parseFormValues, type FieldTexts, FORM_ERROR_KEY } from "./fields.ts";
  import FormField from "./FormField.svelte";

  interface Props {
    tool: Tool;
    initialArgs: ToolArguments;
    disabled: boolean;
    oncall: (args: ToolArguments) => void;
  }

  let { tool, initialArgs, disabled, oncall }: Props = $props();

  const fields = $derived(getFields(tool.inputSchema));
  const examples = $derived(getExamples(tool));

  let values = $state(untrack(() => toFormValues(fields, initialArgs)));
  let errors = $state<FieldTexts>({});
  let form: HTMLFormElement;

  function runExample(args: ToolArguments): void {
    values = toFormValues(fields, args);
    errors = {};
    oncall(args);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();

    const parsed = parseFormValues(tool.inputSchema, values);
    errors = parsed.errors;
    if (Object.keys(errors).length === 0) return oncall(parsed.args);

    await tick();
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }
</script>

{#if examples.length > 0}
  <div class="examples">
    <h3 class="caption">Examples</h3>
    {#each examples as args, index (index)}
      <button {disabled} aria-label="Run example: {formatArguments(args)}" onclick={() => runExample(args)}>
        <svg viewBox="0 0 10 10" aria-hidden="true"><path d="M2 1l7 4-7 4z" /></svg>
        <span>{formatArguments(args)}</span>
      </button>
    {/each}
  </div>
{/if}

<form bind:this={form} onsubmit={submit} novalidate>
  {#if fields.length > 0}<h3 class="caption">Arguments</h3>{/if}

  {#each fields as field (field.name)}
    <FormField {field} bind:value={values[field.name]} error={errors[field.name]} />
  {/each}

  {#if errors[FORM_ERROR_KEY]}<p class="error" role="alert">{errors[FORM_ERROR_KEY]}</p>{/if}
  <div class="send"><button class="primary" {disabled}>Call tool</button></div>
</form>

<style>
  .examples,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  form {
    gap: 12px;
  }

  .examples button {
    justify-content: start;
    font-weight: 400;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  svg {
    flex: none;
    width: 10px;
    fill: var(--color-text-info);
  }

  .send {
    position: sticky;
    bottom: 0;
    display: grid;
    padding: 8px 0 16px;
    background: var(--color-background-secondary);
  }
</style>
