<!-- @component The form that enters a waiting file, beside the file's text. -->
<script lang="ts">
  import { type Host, Loaded, Loading, messageOf, Notice } from "@oriel/view";
  import type { Call, ImportOutcome, ImportRequest, WaitingFile } from "../shared/tool-types.ts";
  import { toUserMessage } from "./labels.ts";
  import MappingForm from "./MappingForm.svelte";
  import Original from "./Original.svelte";
  import TranscriptionForm from "./TranscriptionForm.svelte";

  interface Props {
    file: WaitingFile;
    call: Call;
    host: Host;
    ondone: (outcome: ImportOutcome) => void;
    oncancel: () => void;
  }

  let { file, call, host, ondone, oncancel }: Props = $props();

  let busy = $state(false);
  let error = $state<string>();

  const { fileId } = $derived(file);
  const detail = new Loaded((signal) => call.waiting_detail({ fileId }, { signal }));

  async function onsubmit(request: ImportRequest): Promise<void> {
    [busy, error] = [true, undefined];

    try {
      const outcome = await call.add_invoices(request);

      // A list can need several rounds of mapping: for example, its columns after its sheet.
      if (outcome.result.waiting.some((waitingFile) => waitingFile.fileId === fileId)) detail.retry();
      else ondone(outcome);
    } catch (cause) {
      error = toUserMessage(messageOf(cause));
    }

    busy = false;
  }
</script>

<div class={["entry", { fills: host.fills }]}>
  <div class="form">
    {#if detail.error}
      <Notice tone="danger" action="Back" onaction={oncancel}>{detail.error}</Notice>
    {:else if !detail.value}
      <Loading />
    {:else if detail.value.question}
      {#key detail.value}
        <MappingForm
          {fileId}
          request={detail.value.question}
          reason={detail.value.reason}
          {busy}
          {onsubmit}
          {oncancel}
        />
      {/key}
    {:else}
      <TranscriptionForm {fileId} attachCandidates={detail.value.withoutFile} {busy} {onsubmit} {oncancel} />
    {/if}

    {#if error}<Notice tone="danger">{error}</Notice>{/if}
  </div>

  {#key detail.value?.question?.given.sheet}
    <Original id={fileId} {call} {host} />
  {/key}
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    align-items: start;
    gap: 12px 20px;
    padding: 8px 3px 3px;
    overflow-y: auto;
  }

  .entry.fills .form :global(.fields) {
    max-height: none;
  }

  .form {
    display: grid;
    gap: 8px;
    min-width: 0;
  }
</style>
