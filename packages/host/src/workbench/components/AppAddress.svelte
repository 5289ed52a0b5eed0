<script lang="ts">
  import type { Session } from "../state/session.svelte.ts";

  let { session }: { session: Session } = $props();

  let copyStatus = $state("");

  async function copyUrl(url: string): Promise<void> {
    copyStatus = await navigator.clipboard.writeText(url).then(
      () => "Copied",
      () => "Not copied",
    );
  }
</script>

{#if session.app.url}
  {const url = $derived(session.app.address ?? session.app.url)}
  <div>
    <code class="muted">{url}</code>
    <span class="muted" role="status">{copyStatus}</span>
    <button
      class="quiet"
      aria-label="Copy the address of {session.title}"
      onclick={() => copyUrl(url)}
      onblur={() => (copyStatus = "")}
    >
      Copy
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-right: -8px;
    font-size: 12px;
  }

  code {
    flex: 1;
    overflow: hidden;
    font-size: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    padding-inline: 8px;
    font-size: 12px;
  }
</style>
