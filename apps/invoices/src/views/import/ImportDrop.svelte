<!-- @component Imports the files that are dropped on its children, or picked through `openFilePicker`. -->
<script lang="ts">
  import { FileDrop, type Host, Progress, type Upload } from "@oriel/view";
  import type { Snippet } from "svelte";
  import { MAX_FILES } from "../../domain/limits.ts";
  import { IMPORT_EXTENSIONS } from "../../import/extensions.ts";
  import type { Call, ImportOutcome } from "../shared/tool-types.ts";

  interface Props {
    call: Call;
    host: Host;
    onimported: (outcome: ImportOutcome) => void;
    children: Snippet<[choose: () => void]>;
  }

  let { call, host, onimported, children: content }: Props = $props();

  let activeImport = $state<{ done: number; total: number; controller: AbortController }>();
  let queue: Promise<unknown> = Promise.resolve();

  function onupload({ paths }: Upload): Promise<void> {
    const task = queue.then(() => importPaths(paths));

    queue = task.catch(() => undefined);
    return task;
  }

  async function importPaths(paths: string[]): Promise<void> {
    if (paths.length > MAX_FILES)
      throw new Error(`Add at most ${host.format.number(MAX_FILES)} files at a time.`);

    const state = $state({ done: 0, total: paths.length, controller: new AbortController() });
    const { signal } = state.controller;
    activeImport = state;

    try {
      // Sorted by name like a directory import, so that the same one of two copies is flagged as the duplicate.
      const request = { paths: paths.toSorted() };
      onimported(
        await call.add_invoices(request, { signal, onProgress: ({ progress }) => (state.done = progress) }),
      );
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new Error(
        "The import was stopped. Files imported so far are kept; add the files again for the rest.",
        {
          cause: error,
        },
      );
    } finally {
      activeImport = undefined;
    }
  }
</script>

<FileDrop accept={IMPORT_EXTENSIONS} multiple {onupload}>
  {#snippet children(openFilePicker)}
    {#if activeImport}
      <Progress
        label="Read {host.format.number(activeImport.done)} of {host.format.number(activeImport.total)}"
        value={activeImport.done}
        max={activeImport.total}
        action="Stop"
        onaction={() => activeImport?.controller.abort()}
      />
    {/if}

    {@render content(openFilePicker)}
  {/snippet}
</FileDrop>
