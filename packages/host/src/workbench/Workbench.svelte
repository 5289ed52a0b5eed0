<script lang="ts">
  import AppScreen from "./AppScreen.svelte";
  import type { WorkbenchState } from "./state/workbench.svelte.ts";
  import Home from "./Home.svelte";
  import ResetButton from "./ResetButton.svelte";
  import type { Session } from "./state/session.svelte.ts";
  import SegmentedControl from "./components/SegmentedControl.svelte";

  let { workbench }: { workbench: WorkbenchState } = $props();

  let hash = $state(location.hash);
  let main: HTMLElement;

  const getSessionHash = (session: Session): string => `#${encodeURIComponent(session.app.name)}`;
  const activeSession = $derived(workbench.sessions.find((session) => getSessionHash(session) === hash));

  function openSession(session: Session): void {
    hash = location.hash = getSessionHash(session);
    main.focus();
  }
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

<header>
  <a class="brand" href="#/" aria-label="Oriel workbench">
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d="M2 5l5-2.5h6L18 5v10l-5 2.5H7L2 15zM7 2.5v15M13 2.5v15" />
    </svg>
    Oriel <span class="muted">workbench</span>
  </a>

  <nav aria-label="Apps">
    {#each workbench.sessions as session (session)}
      <a href={getSessionHash(session)} aria-current={session === activeSession ? "page" : undefined}>
        {session.title}
        {#if session.state === "starting"}<small class="muted">starting</small>{/if}
        {#if session.state === "failed"}<small class="error">failed</small>{/if}
      </a>
    {/each}
  </nav>

  <SegmentedControl
    label="Theme"
    options={[
      ["light", "Light"],
      ["dark", "Dark"],
    ]}
    value={workbench.theme}
    onchange={(theme) => workbench.setTheme(theme)}
  />
  {#if workbench.canReset}<ResetButton reset={() => workbench.reset()} />{/if}

  {#if workbench.isDisconnected}
    <p class="notice danger" role="alert">
      The workbench has stopped.
      {location.pathname === "/"
        ? "This page reloads when it runs again."
        : "Start it again, and open the new URL that it prints."}
    </p>
  {/if}
</header>

<main bind:this={main} tabindex="-1">
  {#if !activeSession}<div class="layer">
      <Home sessions={workbench.sessions} onopen={openSession} />
    </div>{/if}

  <!-- Inactive screens are hidden but stay laid out, so that their views keep their state and size. -->
  {#each workbench.sessions as session (session)}
    {#if session === activeSession || session.turns.length > 0}
      <div class={["layer", { behind: session !== activeSession }]}><AppScreen {workbench} {session} /></div>
    {/if}
  {/each}
</main>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    padding: 10px 16px;
    border-bottom: 1px solid var(--color-border-secondary);
    background: var(--color-background-primary);
  }

  header p {
    width: 100%;
  }

  a {
    display: flex;
    align-items: center;
    gap: 6px;
    border-radius: 8px;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }

  .brand {
    margin-right: 12px;
    font-size: 15px;
    font-weight: 650;
  }

  .brand span {
    font-weight: 400;
  }

  svg {
    width: 22px;
    margin-right: 2px;
    fill: var(--color-background-info);
    stroke: var(--color-text-info);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  nav {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    gap: 2px;
  }

  nav a {
    padding: 6px 12px;
    color: var(--color-text-secondary);
    font-weight: 500;
  }

  nav a:hover {
    background: var(--color-background-secondary);
  }

  nav a[aria-current] {
    background: var(--color-background-info);
    color: var(--color-text-info);
  }

  main {
    position: relative;
    flex: 1;
    outline: 0;
  }

  .layer {
    position: absolute;
    inset: 0;
    overflow: auto;
  }

  .behind {
    visibility: hidden;
  }
</style>
