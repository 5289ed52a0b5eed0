<!-- @component Asks for the text that an action needs: a reason or a cost code. -->
<script lang="ts">
  import { Notice } from "@oriel/view";
  import Form from "../shared/Form.svelte";
  import type { ActionFlow, PromptStep } from "./action-flow.svelte.ts";

  let { step, actions }: { step: PromptStep; actions: ActionFlow } = $props();

  const { prompt } = $derived(step);
  let text = $derived(prompt.initialValue);
</script>

<Form
  title={prompt.title}
  ready={!prompt.required || text.trim() !== ""}
  onsubmit={() => actions.submit(text)}
  oncancel={() => actions.cancel()}
>
  <p class="wide muted">{prompt.hint}</p>

  <label class="wide">
    {prompt.label}
    <input
      autocomplete="off"
      maxlength={prompt.maxLength}
      aria-required={prompt.required}
      bind:value={text}
    />
  </label>

  {#if step.error}<div class="wide"><Notice tone="danger">{step.error}</Notice></div>{/if}
</Form>
