<!-- @component The files of an import batch that failed, each with its error. -->
<script lang="ts">
  import { EncodingPicker, messageOf, Notice, PagedRows, type Host } from "@oriel/view";
  import { SvelteSet } from "svelte/reactivity";
  import type { Call, ImportOutcome } from "../shared/tool-types.ts";
  import FileList from "./FileList.svelte";
  import { toUserMessage } from "./labels.ts";

  interface Props {
    batchId: string;
    call: Call;
    host: Host;
    size: number;
    onimported: (outcome: ImportOutcome) => void;
  }

  let { batchId, call, host, size, onimported }: Props = $props();

  let error = $state<string>();
  const reimportedFiles = new SvelteSet<string>();
  const rows = $derived(createErrorRows(batchId));

  function createErrorRows(batchId: string): PagedRows<{ file: string; reason: string }> {
    return new PagedRows(async ({ offset }, signal) => {
      const { problems, total } = await call.list_import_problems({ batchId, offset }, { signal });
      return { rows: problems, total };
    });
  }

  async function reimportWithEncoding(file: string, encoding: string): Promise<void> {
    try {
      const outcome = await call.add_invoices({ paths: [file], encoding });

      error = outcome.result.problems[0]?.reason;
      if (error) return;

      reimportedFiles.add(file);
      onimported(outcome);
    } catch (cause) {
      error = messageOf(cause);
    }
  }
</script>

{#if error}<Notice tone="danger" action="Dismiss" onaction={() => (error = undefined)}>
    {toUserMessage(error)}
  </Notice>{/if}

<FileList label="Files that failed to import" emptyText="Every file was imported." {rows} {host} {size}>
  {#snippet actions({ file, reason }, name)}
    {#if reimportedFiles.has(file)}
      <span role="status">Imported</span>
    {:else if reason.includes("`encoding`")}
      <EncodingPicker {name} onpick={(encoding) => reimportWithEncoding(file, encoding)} />
    {/if}
  {/snippet}
</FileList>
