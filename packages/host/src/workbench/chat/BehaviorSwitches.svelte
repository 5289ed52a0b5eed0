<script lang="ts">
  import { BEHAVIOR_NAMES, BEHAVIORS } from "../../browser/behaviors.ts";
  import type { Session } from "../state/session.svelte.ts";

  let { session }: { session: Session } = $props();

  const id = $props.id();
  let isOpen = $state(false);
</script>

<button
  class={{ primary: session.behaviors.length > 0 }}
  aria-expanded={isOpen}
  aria-controls={id}
  onclick={() => (isOpen = !isOpen)}
>
  Behaviours{session.behaviors.length > 0 ? ` (${session.behaviors.length})` : ""}
</button>

<div {id} class={["list", { open: isOpen }]} role="group" aria-label="Host behaviours">
  {#each BEHAVIOR_NAMES as name (name)}
    <div class="behavior">
      <input
        id="{id}-{name}"
        type="checkbox"
        role="switch"
        aria-describedby="{id}-{name}-description"
        checked={session.behaviors.includes(name)}
        onchange={({ currentTarget }) => session.setBehavior(name, currentTarget.checked)}
      />
      <label for="{id}-{name}">{BEHAVIORS[name].label}</label>
      <span id="{id}-{name}-description" class="muted">{BEHAVIORS[name].description}</span>
    </div>
  {/each}
</div>

<style>
  .list {
    display: none;
    order: 1;
    grid-template-columns: repeat(auto-fill, minmax(min(220px, 100%), 1fr));
    gap: 8px 16px;
    width: 100%;
    max-height: 30vh;
    padding: 4px;
    overflow: auto;
    font-size: 12px;
  }

  .open {
    display: grid;
  }

  .behavior {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    column-gap: 8px;
  }

  input {
    width: 16px;
    min-height: 24px;
    margin: 0;
    accent-color: var(--color-text-info);
  }

  label {
    font-weight: 600;
  }

  span {
    grid-column: 2;
  }
</style>
