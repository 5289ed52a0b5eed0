<script lang="ts">
  import { onMount } from "svelte";
  import { getContentText } from "../../protocol/text.ts";
  import { formatArguments } from "../../protocol/examples.ts";
  import Media from "../components/Media.svelte";
  import LinkifiedText from "./LinkifiedText.svelte";
  import type { Turn } from "../state/turn.svelte.ts";

  let { turn, isObscured }: { turn: Turn; isObscured: boolean } = $props();

  const STATE_LABELS = { running: "Running…", done: "Done", failed: "Failed", cancelled: "Cancelled" };

  let card: HTMLElement;
  let viewContainer: HTMLElement;

  onMount(() => {
    card.scrollIntoView({ block: "start" });
    void turn.run(viewContainer);
  });
</script>

<article bind:this={card} aria-label="Call of {turn.tool.name}" inert={isObscured}>
  <div class="call" inert={turn.mode === "fullscreen"}>
    <code>{turn.tool.name}</code>
    <span class="arguments muted">{formatArguments(turn.args)}</span>
    <span role="status" class={turn.state === "failed" ? "error" : "muted"}>{STATE_LABELS[turn.state]}</span>
    {#if turn.state === "running"}<button onclick={() => turn.cancel()}>Cancel call</button>{/if}
    {#if turn.availableModes.length > 0}<button class="quiet" onclick={() => turn.reload()}>
        Reload view
      </button>{/if}
  </div>

  {#if turn.state === "running" && turn.progress}
    {const { progress, total, message } = $derived(turn.progress)}
    <div class="call muted">
      {#if total}
        <progress aria-label="Progress" value={progress} max={total}></progress>
      {:else}
        <progress aria-label="Progress"></progress>
      {/if}
      {message}
    </div>
  {/if}

  {#if turn.errorMessage}<p class="notice danger" role="alert">{turn.errorMessage}</p>{/if}

  <div class="view {turn.mode}">
    {#if turn.mode !== "inline"}
      <div class="bar">
        <strong>{turn.tool.title ?? turn.tool.name}</strong>
        <button onclick={() => turn.setMode("inline")}>Back to the conversation</button>
      </div>
    {/if}
    <div class="slot" bind:this={viewContainer}></div>
  </div>

  {#if turn.result && turn.availableModes.length === 0}
    <pre><LinkifiedText text={getContentText(turn.result.content)} /></pre>
    <Media name={turn.tool.name} content={turn.result.content} />
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    scroll-margin: 24px;
  }

  /* Reserves space below the newest call, so that it can scroll to the top before its view has a height. */
  article:last-of-type {
    min-height: calc(100cqh - 48px);
    align-content: start;
  }

  .call {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 32px;
    font-size: 13px;
  }

  code {
    padding: 3px 8px;
    border-radius: 6px;
    background: var(--color-background-secondary);
    font-weight: 600;
  }

  .arguments {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .slot :global(iframe) {
    display: block;
    width: 100%;
    border: 0;
  }

  .inline :global(iframe[data-border="true"]) {
    border-radius: 12px;
    box-shadow: 0 0 0 1px var(--color-border-secondary);
  }

  .fullscreen,
  .pip {
    position: absolute;
    z-index: 1;
    display: flex;
    flex-direction: column;
    overflow: auto hidden;
    background: var(--color-background-primary);
  }

  .fullscreen {
    inset: 0;
  }

  .fullscreen .slot {
    width: var(--view-width, 100%);
    margin-inline: auto;
    box-shadow: 0 0 0 1px var(--color-border-secondary);
  }

  .pip {
    inset: auto 16px 16px auto;
    width: min(400px, 100% - 32px);
    height: 360px;
    border: 1px solid var(--color-border-primary);
    border-radius: 12px;
    box-shadow: var(--shadow-lg);
  }

  :is(.fullscreen, .pip) .slot,
  :is(.fullscreen, .pip) :global(iframe) {
    height: 100%;
    min-height: 0;
  }

  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 6px 12px;
    border-bottom: 1px solid var(--color-border-secondary);
  }
</style>
