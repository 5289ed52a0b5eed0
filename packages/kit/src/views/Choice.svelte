<script lang="ts">
  import { untrack } from "svelte";
  import type { ChoiceTools } from "../choice/choice.ts";
  import QuestionFrame from "./shared/QuestionFrame.svelte";
  import { createRoleCalls, type KitProps } from "./shared/calls.ts";
  import { Question } from "./shared/question.svelte.ts";

  const props: KitProps<ChoiceTools> = $props();
  const { data, call, host } = untrack(() => props);

  const tools = createRoleCalls<ChoiceTools>(call, data.tool);
  const question = new Question(data.id, call, host);

  let selected = $state(data.options.filter((option) => [host.state?.ticked].flat().includes(option)));
  $effect(() => host.saveState({ ticked: [...selected] }));

  function toggleOption(toggled: string): void {
    selected = data.options.filter((option) => selected.includes(option) !== (option === toggled));
  }

  const choose = (chosen: string[]): Promise<void> =>
    question.submit(() => tools.submit({ id: data.id, chosen }));
</script>

<QuestionFrame
  {question}
  title={data.question}
  formatAnswer={(value) => `You chose: ${[value].flat().join(", ")}.`}
>
  <h2 id="question">{data.question}</h2>

  <div role="group" aria-labelledby="question">
    {#each data.options as option (option)}
      {#if data.multiple}
        <label>
          <input
            type="checkbox"
            checked={selected.includes(option)}
            onchange={() => toggleOption(option)}
          />{option}
        </label>
      {:else}
        <button type="button" aria-disabled={question.busy} onclick={() => choose([option])}>{option}</button>
      {/if}
    {/each}
  </div>

  {#if data.multiple}
    <footer>
      <span class="muted">{selected.length > 0 ? `${selected.length} selected` : "Select one or more"}</span>
      <button type="button" class="primary" disabled={selected.length === 0} onclick={() => choose(selected)}>
        Submit
      </button>
    </footer>
  {/if}
</QuestionFrame>

<style>
  div {
    display: grid;
    gap: 8px;
  }

  div > * {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: max(var(--control), 38px);
    padding: 4px 12px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    text-align: left;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
