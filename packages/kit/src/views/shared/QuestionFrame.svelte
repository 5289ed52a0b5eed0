<!-- @component Shows its children while `question` is unanswered, and then the outcome. -->
<script lang="ts">
  import { Loading, Notice, type Tone } from "@oriel/view";
  import type { Snippet } from "svelte";
  import type { Question } from "./question.svelte.ts";

  interface Props {
    question: Question;
    title?: string;
    /** Describes the answer's `value` for the person. */
    formatAnswer: (value: unknown) => string;
    children: Snippet;
  }

  let { question, title, formatAnswer, children }: Props = $props();

  const answer = $derived(question.answer);

  const [tone, message] = $derived.by((): [Tone, string] => {
    if (!answer || answer.state === "declined") return ["neutral", "Declined. Nothing was run."];
    if (answer.state === "failed")
      return ["danger", `${formatAnswer(answer.value)} It failed: ${answer.problem}`];
    if (answer.state === "running") return ["info", `${formatAnswer(answer.value)} It has not finished.`];

    return ["success", formatAnswer(answer.value)];
  });
</script>

<div>
  {#if answer?.state === "waiting"}
    {@render children()}
  {:else if answer}
    {#if title}<h2>{title}</h2>{/if}
    <Notice {tone}>{message}</Notice>
  {:else if !question.error}
    <Loading />
  {/if}

  {#if question.error}
    <Notice tone="danger" action="Try again" onaction={answer ? undefined : () => question.reload()}>
      {question.error}
    </Notice>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: 100%;
    max-width: 760px;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }
</style>
