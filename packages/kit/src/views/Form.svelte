<script lang="ts">
  import { Loaded, Loading, Notice } from "@oriel/view";
  import { untrack } from "svelte";
  import type { FieldError } from "../form/validate-form.ts";
  import type { FormTools } from "../form/form.ts";
  import FormBody from "./form/FormBody.svelte";
  import QuestionFrame from "./shared/QuestionFrame.svelte";
  import { createRoleCalls, type KitProps } from "./shared/calls.ts";
  import { Question } from "./shared/question.svelte.ts";

  const props: KitProps<FormTools> = $props();
  const { data, call, host } = untrack(() => props);

  const { id } = data;
  const tools = createRoleCalls<FormTools>(call, data.tool);
  const question = new Question(id, call, host);

  const isOpen = $derived(question.answer?.state === "waiting");
  const definition = new Loaded((signal) => (isOpen ? tools.open({ id }, { signal }) : undefined));

  async function submitValues(values: Record<string, unknown>): Promise<FieldError[]> {
    let errors: FieldError[] = [];

    await question.submit(async () => {
      const { answer, faults = [] } = await tools.submit({ id, values });
      errors = faults;

      return answer;
    });

    return errors;
  }
</script>

<QuestionFrame {question} title={data.title} formatAnswer={() => "The form was sent."}>
  {#if definition.value}
    <FormBody {...definition.value} {host} busy={question.busy} {submitValues} />
  {:else if definition.error}
    <Notice tone="danger" action="Try again" onaction={definition.retry}>{definition.error}</Notice>
  {:else}
    <Loading />
  {/if}
</QuestionFrame>
