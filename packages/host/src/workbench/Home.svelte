<script lang="ts">
  import AppAddress from "./components/AppAddress.svelte";
  import AppStatus from "./components/AppStatus.svelte";
  import { findDemoCall, formatArguments } from "../protocol/examples.ts";
  import type { Session } from "./state/session.svelte.ts";

  let { sessions, onopen }: { sessions: Session[]; onopen: (session: Session) => void } = $props();

  /** The rest of a tool's description is usually advice for the model. */
  function getFirstSentence(text: string): string | undefined {
    // `Intl.Segmenter` misses the boundary before a sentence that begins with an argument name in backticks.
    return text.split(/(?<=[.!?])\s+(?![a-z])/)[0];
  }

  function runDemo(session: Session): void {
    const demo = findDemoCall(session.tools);

    if (demo) session.call(demo.tool, demo.args);
    onopen(session);
  }
</script>

<div class="home">
  <h1>Try an app</h1>
  <p class="lead muted">
    The workbench simulates a chat host. It calls a tool as a model would, and shows the app's view beside
    everything that the model receives.
  </p>

  <ul>
    {#each sessions as session (session)}
      {const demo = $derived(findDemoCall(session.tools))}
      <li>
        <h2>{session.title}</h2>

        {#if session.state === "ready"}
          <p class="about muted">
            {getFirstSentence(demo?.tool.description ?? "Call its tools from a form.")}
          </p>
          {#if demo}
            <p class="call">
              <code>{demo.tool.name}</code> <span class="muted">{formatArguments(demo.args)}</span>
            </p>
          {/if}
          <button class="primary" onclick={() => runDemo(session)}>
            {demo ? "Try" : "Open"}
            {session.title}
          </button>
        {:else}
          <AppStatus {session} />
        {/if}

        <div class="address"><AppAddress {session} /></div>
      </li>
    {:else}
      <li class="muted">No apps are running.</li>
    {/each}
  </ul>
</div>

<style>
  .home {
    max-width: 1120px;
    margin-inline: auto;
    padding: clamp(24px, 11vh, 120px) 24px 48px;
  }

  h1 {
    font-size: 32px;
    letter-spacing: -0.02em;
  }

  .lead {
    max-width: 58ch;
    margin-top: 8px;
    font-size: 16px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 20px;
    margin: 36px 0 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding: 24px 24px 12px;
    border: 1px solid var(--color-border-secondary);
    border-radius: 16px;
    background: var(--color-background-primary);
    box-shadow: var(--shadow-sm);
  }

  h2 {
    font-size: 19px;
  }

  .about {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .call {
    display: grid;
    margin-top: auto;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--color-background-secondary);
    font-size: 12px;
  }

  .call span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    min-height: 40px;
    font-size: 14px;
  }

  .address {
    margin-top: -6px;
  }
</style>
