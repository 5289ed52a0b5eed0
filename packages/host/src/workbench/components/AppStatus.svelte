<script lang="ts">
  import type { Session } from "../state/session.svelte.ts";

  let { session }: { session: Session } = $props();
</script>

{#if session.state === "starting"}
  <p class="notice" role="status">{session.title} is starting…</p>
{:else if session.state === "failed"}
  <div class="notice danger" role="alert">
    <strong>{session.title} {session.app.state === "failed" ? "is not running" : "does not respond"}.</strong>
    <!-- A long stack trace scrolls, so it must be focusable. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    {#if session.errorMessage}<pre tabindex="0">{session.errorMessage}</pre>{/if}
    {#if session.app.state === "ready"}<button onclick={() => session.connect()}>Try again</button>{/if}
  </div>
{/if}

<style>
  pre {
    max-height: 200px;
    margin: 6px 0;
    padding: 0;
    overflow: auto;
    border: 0;
    background: none;
  }
</style>
