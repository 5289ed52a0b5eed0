<!-- @component The error of a failed import, with the actions that can resolve it. -->
<script lang="ts">
  import { Buttons, EncodingPicker, Notice } from "@oriel/view";
  import { toUserMessage } from "../state/user-message.ts";
  import type { Failure, DatasetOpener } from "./dataset-opener.svelte.ts";
  import ParserMessage from "./ParserMessage.svelte";

  let { opener, failure }: { opener: DatasetOpener; failure: Failure } = $props();

  const { request } = $derived(failure);
  const message = $derived(toUserMessage(failure.message));
</script>

<Notice tone="danger">
  <p><ParserMessage text={message} /></p>

  <Buttons>
    {#if request && message.includes("`encoding`")}
      <EncodingPicker
        name="the file"
        onpick={(encoding) => opener.open(request.source, { ...request.parseOptions, encoding })}
      />
    {:else if request && !opener.table && message.includes("`")}
      <button
        type="button"
        onclick={() => opener.open(request.source, { encoding: request.parseOptions.encoding })}
      >
        Read as detected
      </button>
    {:else if request && !opener.table}
      <button type="button" onclick={() => opener.open(request.source, request.parseOptions)}>
        Try again
      </button>
    {/if}

    {#if opener.table}<button type="button" onclick={() => (opener.failure = undefined)}>Dismiss</button>{/if}
  </Buttons>
</Notice>
