<script lang="ts">
  import AppAddress from "./components/AppAddress.svelte";
  import type { WorkbenchState } from "./state/workbench.svelte.ts";
  import Conversation from "./chat/Conversation.svelte";
  import ToolPanel from "./form/ToolPanel.svelte";
  import Inspector from "./inspector/Inspector.svelte";
  import type { Session } from "./state/session.svelte.ts";

  let { workbench, session }: { workbench: WorkbenchState; session: Session } = $props();
</script>

<div class="screen">
  <section class="tools" aria-label="Tools">
    <div>
      <h1>{session.title}</h1>
      <AppAddress {session} />
    </div>
    <h2 class="visually-hidden">Call a tool</h2>
    <ToolPanel {session} />
  </section>

  <div class="conversation"><Conversation {workbench} {session} /></div>
  <div class="inspector"><Inspector {session} /></div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: "tools conversation inspector" minmax(0, 1fr) / 270px minmax(0, 1fr) 370px;
    height: 100%;
  }

  .tools {
    display: flex;
    flex-direction: column;
    grid-area: tools;
    gap: 16px;
    padding: 16px 16px 0;
    overflow: auto;
    border-right: 1px solid var(--color-border-secondary);
    scroll-padding-bottom: 72px;
  }

  h1 {
    font-size: 17px;
  }

  .conversation,
  .inspector {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .conversation {
    grid-area: conversation;
    background: var(--color-background-primary);
  }

  .inspector {
    grid-area: inspector;
    border-left: 1px solid var(--color-border-secondary);
  }

  @media (width < 1280px) {
    .screen {
      grid-template: "tools conversation" minmax(480px, 1fr) "tools inspector" 240px / 260px minmax(0, 1fr);
    }

    .inspector {
      border-top: 1px solid var(--color-border-secondary);
      border-left: 0;
    }
  }

  @media (width < 720px) {
    .screen {
      grid-template: "tools" max-content "conversation" 85vh "inspector" 60vh / minmax(0, 1fr);
    }
  }
</style>
