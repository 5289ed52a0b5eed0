<!-- @component The text of an invoice's original or of a waiting file, with a button that opens the file. -->
<script lang="ts">
  import type { SavedFile } from "@oriel/core";
  import { type Host, Loaded, Loading, messageOf, Notice, SavedNotice } from "@oriel/view";
  import type { Call } from "../shared/tool-types.ts";

  let { id, call, host }: { id: string; call: Call; host: Host } = $props();

  const firstPage = new Loaded((signal) => call.original_text({ id, offset: 0 }, { signal }));

  let lines = $derived(firstPage.value?.lines ?? []);
  let saved = $state<SavedFile>();
  let error = $state<string>();

  async function runAndShowError(task: () => Promise<unknown>): Promise<void> {
    error = undefined;
    await task().catch((cause: unknown) => (error = messageOf(cause)));
  }

  async function showMore(): Promise<void> {
    const loadedLines = lines;
    lines = [...loadedLines, ...(await call.original_text({ id, offset: loadedLines.length })).lines];
  }

  async function openFile(): Promise<void> {
    saved = await call.save_original({ id });
  }
</script>

<section aria-label="Original">
  {#if firstPage.value?.name === null}
    <p class="muted">There is no file. Drop the invoice's PDF here, and it becomes the original.</p>
  {:else}
    <header>
      <p class="name">{firstPage.value?.name ?? "Original"}</p>
      <button type="button" onclick={() => runAndShowError(openFile)}>Open file</button>
    </header>

    {#if saved}<SavedNotice file={saved} ondismiss={() => (saved = undefined)} />{/if}
    {#if error}<Notice tone="danger">{error}</Notice>{/if}

    {#if firstPage.error}
      <Notice tone="danger" action="Try again" onaction={() => firstPage.retry()}>{firstPage.error}</Notice>
    {:else if !firstPage.value}
      <Loading />
    {:else if firstPage.value.total === 0}
      <p class="muted">This is a scan, with no text to show. Open the file to read it.</p>
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (text that scrolls must be reachable by keyboard) -->
      <div
        class={["text", { fills: host.fills }]}
        role="group"
        aria-label="Text of the original"
        tabindex="0"
      >
        {#each lines as line, index (index)}
          <pre style:--indent="{Math.max(line.search(/\S/), 0) + 2}ch">{line || " "}</pre>
        {/each}

        {#if lines.length < firstPage.value.total}
          <button type="button" onclick={() => runAndShowError(showMore)}>
            Show more ({host.format.number(firstPage.value.total - lines.length)} lines left)
          </button>
        {/if}
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
  }

  header {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .name {
    flex: 1;
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  .text {
    max-height: 260px;
    padding: 8px 10px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  .fills {
    max-height: 520px;
  }

  /* A hanging indent keeps the nesting of wrapped XML lines readable. */
  pre {
    margin: 0 0 0 var(--indent);
    text-indent: calc(-1 * var(--indent));
    font: var(--small) / 1.5 var(--font-mono, ui-monospace, monospace);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
