<script lang="ts">
  import { Confirm } from "@oriel/view";
  import { untrack } from "svelte";
  import type { ApprovalTools } from "../approval/approval.ts";
  import QuestionFrame from "./shared/QuestionFrame.svelte";
  import { createRoleCalls, type KitProps } from "./shared/calls.ts";
  import { Question } from "./shared/question.svelte.ts";

  const props: KitProps<ApprovalTools> = $props();
  const { data, call, host } = untrack(() => props);

  const { id } = data;
  const tools = createRoleCalls<ApprovalTools>(call, data.tool);
  const question = new Question(id, call, host);

  let attemptCount = $state(1);

  /** The answer includes a failure of `run`. Declaring `_effect` keeps `Confirm` from showing it as well. */
  function showAnswer(_outcome: unknown, _effect: unknown): void {
    void question.submit(() => call.get_answer({ id }));
  }

  function retry(): void {
    attemptCount++;
    void question.reload();
  }
</script>

<QuestionFrame {question} title={data.title} formatAnswer={() => "Approved."}>
  {#key attemptCount}
    <Confirm
      proposal={tools.confirm({ id })}
      cancel={data.decline ?? "Decline"}
      ondone={showAnswer}
      oncancel={() => question.submit(() => tools.decline({ id }))}
      onretry={retry}
    />
  {/key}
</QuestionFrame>
