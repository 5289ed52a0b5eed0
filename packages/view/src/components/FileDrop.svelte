<!--
@component Uploads the files that are dropped on its children or selected after `choose()`.
The app must set `uploads` in `defineApp`.

```svelte
<FileDrop accept={[".csv"]} onupload={({ paths }) => call.open({ path: paths[0] })}>
  {#snippet children(choose)}<button onclick={choose}>Open a file</button>{/snippet}
</FileDrop>
```
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { messageOf } from "../lib/errors.ts";
  import { getCall } from "../lib/context.ts";
  import { getDroppedFiles, uploadFiles, type BuiltInCalls, type Upload } from "../lib/transfer.ts";
  import Notice from "./Notice.svelte";
  import Progress from "./Progress.svelte";

  const MAX_DISPLAYED_ERRORS = 3;

  interface Props {
    /** The extensions that the file picker offers and that are taken from a dropped directory; all if empty. Directly dropped files are not filtered. */
    accept: readonly string[];
    /** Allows more than one file per upload. */
    multiple?: boolean;
    /** Called with the completed `upload`. If it rejects, the error message is shown. */
    onupload: (upload: Upload) => unknown;
    /** The drop area. `choose` opens the file picker. */
    children: Snippet<[choose: () => void]>;
  }

  let { accept, multiple = false, onupload, children }: Props = $props();

  // The server adds these tools to every app that has views and takes uploads.
  const call = getCall() as BuiltInCalls;

  let fileInput: HTMLInputElement;
  let dragDepth = $state(0);
  let errors = $state<string[]>([]);
  let activeUpload = $state<{ sentBytes: number; totalBytes: number; controller: AbortController }>();

  async function handleFiles(files: File[]): Promise<void> {
    if (activeUpload) errors = ["Wait for the current upload to finish, then add these again."];
    else if (files.length === 0)
      errors = [`Nothing to upload. This takes ${accept.join(", ") || "any"} files.`];
    else if (files.length > 1 && !multiple) errors = ["This takes one file at a time."];
    else await runUpload(files);
  }

  async function runUpload(files: File[]): Promise<void> {
    const controller = new AbortController();
    const progress = $state({
      sentBytes: 0,
      totalBytes: files.reduce((sum, file) => sum + file.size, 0),
      controller,
    });

    errors = [];
    activeUpload = progress;
    const result = await uploadFiles(call, files, {
      signal: controller.signal,
      onBytes: (count) => (progress.sentBytes += count),
    });
    activeUpload = undefined;
    errors.push(...result.errors);

    if (result.upload) await onupload(result.upload);
  }

  function showError(error: unknown): void {
    errors.push(messageOf(error));
  }

  function hasFiles(event: DragEvent): boolean {
    return event.dataTransfer?.types.includes("Files") ?? false;
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer || !hasFiles(event)) return;

    event.preventDefault();
    dragDepth = 0;

    const isAccepted = ({ name }: File): boolean =>
      accept.length === 0 || accept.some((extension) => name.toLowerCase().endsWith(extension));
    getDroppedFiles(event.dataTransfer)
      .then(({ topLevelFiles, nestedFiles }) =>
        handleFiles([...topLevelFiles, ...nestedFiles.filter(isAccepted)]),
      )
      .catch(showError);
  }

  function onchange(): void {
    const files = Array.from(fileInput.files ?? []);

    // Otherwise selecting the same file again would fire no change event.
    fileInput.value = "";
    if (files.length > 0) handleFiles(files).catch(showError);
  }
</script>

<div
  class="drop-area"
  role="presentation"
  ondragenter={(event) => hasFiles(event) && dragDepth++}
  ondragleave={(event) => hasFiles(event) && dragDepth--}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  {ondrop}
>
  <input bind:this={fileInput} type="file" hidden accept={accept.join(",")} {multiple} {onchange} />

  {#if activeUpload}
    <Progress
      label="Uploading…"
      value={activeUpload.sentBytes}
      max={activeUpload.totalBytes}
      onaction={() => activeUpload?.controller.abort()}
    />
  {/if}

  {#if errors.length > 0}
    <Notice tone="danger" action="Dismiss" onaction={() => (errors = [])}>
      {#each errors.slice(0, MAX_DISPLAYED_ERRORS) as message, index (index)}<p>{message}</p>{/each}
      {#if errors.length > MAX_DISPLAYED_ERRORS}<p>
          And {errors.length - MAX_DISPLAYED_ERRORS} more were not uploaded.
        </p>{/if}
    </Notice>
  {/if}

  {@render children(() => fileInput.click())}

  {#if dragDepth > 0}<div class="overlay">Drop to upload</div>{/if}
</div>

<style>
  .drop-area {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }

  .overlay {
    position: absolute;
    z-index: 10;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
    opacity: 0.94;
    pointer-events: none;
    inset: 0;
  }
</style>
