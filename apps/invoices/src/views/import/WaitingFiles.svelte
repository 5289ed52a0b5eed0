<!-- @component The stored files that are not invoices yet, and the forms that enter them. -->
<script lang="ts">
  import { Confirm, PagedRows, type Host, type Proposal } from "@oriel/view";
  import { tick } from "svelte";
  import type { Call, ImportOutcome, WaitingFile } from "../shared/tool-types.ts";
  import { onVersionChange } from "../shared/on-version.svelte.ts";
  import WaitingFileEntry from "./WaitingFileEntry.svelte";
  import FileList from "./FileList.svelte";

  interface Props {
    call: Call;
    host: Host;
    size: number;
    version: number;
    onimported: (outcome: ImportOutcome) => void;
    onchanged: (report: string) => void;
  }

  let { call, host, size, version, onimported, onchanged }: Props = $props();

  let openFile = $state.raw<WaitingFile>();
  let dismissal = $state.raw<Promise<Proposal<{ report: string }>>>();
  let list: HTMLElement;
  let opener: Element | null = null;

  const rows = new PagedRows((range, signal) => call.waiting_rows(range, { signal }));
  onVersionChange(
    () => version,
    () => rows.refresh(),
  );

  function openEntry(file: WaitingFile): void {
    opener = document.activeElement;
    openFile = file;
  }

  function dismiss({ fileId }: WaitingFile): void {
    opener = document.activeElement;
    dismissal = call.dismiss_file({ fileId });
  }

  async function closeDialog(hasChanged: boolean): Promise<void> {
    [openFile, dismissal] = [undefined, undefined];
    if (hasChanged) rows.refresh();

    await tick();
    (!hasChanged && opener instanceof HTMLElement ? opener : list)?.focus();
  }

  // The chat message has only the ID, since a file name is untrusted text.
  function askAssistant({ fileId }: WaitingFile): void {
    void host.askModel(`Please transcribe the waiting invoice file ${fileId}.`);
  }
</script>

<div class="list" tabindex="-1" hidden={Boolean(openFile ?? dismissal)} bind:this={list}>
  <FileList label="Files to enter" emptyText="No file is waiting to be entered." {rows} {host} {size}>
    {#snippet actions(file, name)}
      {const entryLabel = $derived(file.needs === "mapping" ? "Map fields" : "Key in")}

      {#if file.needs === "transcription"}
        <button type="button" aria-label="Ask the assistant: {name}" onclick={() => askAssistant(file)}>
          Ask the assistant
        </button>
      {/if}
      <button type="button" aria-label="{entryLabel}: {name}" onclick={() => openEntry(file)}>
        {entryLabel}
      </button>
      <button type="button" class="quiet" aria-label="Dismiss: {name}" onclick={() => dismiss(file)}>
        Dismiss
      </button>
    {/snippet}
  </FileList>
</div>

{#if openFile}
  <WaitingFileEntry
    file={openFile}
    {call}
    {host}
    ondone={(outcome) => {
      void closeDialog(true);
      onimported(outcome);
    }}
    oncancel={() => closeDialog(false)}
  />
{:else if dismissal}
  <Confirm
    proposal={dismissal}
    ondone={({ report }) => {
      void closeDialog(true);
      onchanged(report);
    }}
    oncancel={() => closeDialog(false)}
  />
{/if}

<style>
  .list:not([hidden]) {
    display: flex;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }
</style>
