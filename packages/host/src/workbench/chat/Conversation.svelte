<script lang="ts">
  import AppStatus from "../components/AppStatus.svelte";
  import type { WorkbenchState } from "../state/workbench.svelte.ts";
  import type { Session } from "../state/session.svelte.ts";
  import SegmentedControl from "../components/SegmentedControl.svelte";
  import BehaviorSwitches from "./BehaviorSwitches.svelte";
  import LinkOrDownloadPrompt from "./LinkOrDownloadPrompt.svelte";
  import ElicitationForm from "./ElicitationForm.svelte";
  import TurnCard from "./TurnCard.svelte";

  let { workbench, session }: { workbench: WorkbenchState; session: Session } = $props();
</script>

<section
  aria-label="Conversation"
  style:--view-width={workbench.width === "auto" ? undefined : workbench.width}
>
  <div class="toolbar">
    <SegmentedControl
      label="Width"
      options={[
        ["auto", "Auto"],
        ["720px", "720"],
        ["360px", "360"],
      ]}
      value={workbench.width}
      onchange={(width) => (workbench.width = width)}
    />
    <SegmentedControl
      hideLabel
      label="Display mode"
      options={[
        ["inline", "Inline"],
        ["fullscreen", "Fullscreen"],
        ["pip", "Floating"],
      ]}
      value={session.mode}
      available={session.activeTurn?.availableModes ?? ["inline"]}
      onchange={(mode) => session.activeTurn?.setMode(mode)}
    />
    <BehaviorSwitches {session} />
    <button class="quiet" aria-label="Clear conversation" onclick={() => session.clear()}>Clear</button>
  </div>

  {#if session.state !== "ready"}<div class="status"><AppStatus {session} /></div>{/if}

  <div class="content">
    <!-- The list may have no focusable child, and must still scroll by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroll" role="group" aria-label="Calls" tabindex="0">
      <div class="turns">
        {#each session.turns as turn (turn)}
          <TurnCard {turn} isObscured={session.mode === "fullscreen" && turn !== session.activeTurn} />
        {:else}
          <p class="empty muted">
            Run an example or call a tool. Its view appears here, as it would in a chat.
          </p>
        {/each}
      </div>
    </div>

    <div class="prompts">
      {#each session.elicitations.pending as elicitation (elicitation)}
        <ElicitationForm {elicitation} serverTitle={session.title} />
      {/each}
      {#each session.eventLog.linksAndDownloads.entries as entry (entry)}
        <LinkOrDownloadPrompt
          request={entry.value}
          onclose={() => session.eventLog.linksAndDownloads.remove(entry)}
        />
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    min-height: 49px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--color-border-secondary);
  }

  .toolbar button {
    margin-left: auto;
  }

  .status {
    padding: 16px 16px 0;
  }

  .content {
    position: relative;
    flex: 1;
    min-height: 0;
    container-type: size;
  }

  .scroll {
    height: 100%;
    padding: 24px;
    overflow: auto;
    outline-offset: -2px;
  }

  .turns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 28px;
    width: var(--view-width, min(100%, 880px));
    margin-inline: auto;
  }

  .empty {
    margin-top: 20cqh;
    text-align: center;
  }

  .prompts {
    position: absolute;
    z-index: 2;
    inset: auto 16px 16px;
    display: grid;
    gap: 8px;
    max-height: calc(100% - 32px);
    overflow: auto;
  }
</style>
