<!-- @component A button that opens a menu of `actions` above it. -->
<script lang="ts">
  import { IconButton } from "@oriel/view";
  import { ACTION_LABELS, type SimpleAction } from "./actions.ts";
  import { getArrowKeyTarget } from "../shared/keyboard.ts";

  interface Props {
    label: string;
    actions: SimpleAction[];
    disabled?: boolean;
    onselect: (action: SimpleAction) => void;
  }

  let { label, actions, disabled = false, onselect }: Props = $props();

  let isOpen = $state(false);
  let root = $state<HTMLElement>();

  function closeMenu(): void {
    root?.querySelector("button")?.focus();
    isOpen = false;
  }

  function selectAction(action: SimpleAction): void {
    closeMenu();
    onselect(action);
  }

  function onkeydown(event: KeyboardEvent): void {
    const items = [...(root?.querySelectorAll<HTMLElement>("[role=menuitem]") ?? [])];
    const index = items.findIndex((item) => item === document.activeElement);
    const target = getArrowKeyTarget(items, index, event.key, ["ArrowUp", "ArrowDown"]);
    if (!target && event.key !== "Escape") return;

    event.preventDefault();
    event.stopPropagation();
    if (target) target.focus();
    else closeMenu();
  }

  function onfocusout({ relatedTarget }: FocusEvent): void {
    if (!(relatedTarget instanceof Node && root?.contains(relatedTarget))) isOpen = false;
  }
</script>

{#if actions.length > 0}
  <div class="root" bind:this={root} {onfocusout}>
    <IconButton
      {label}
      {disabled}
      path="M3.5 8a.5.5 0 1 1-1 0 .5.5 0 0 1 1 0Zm5 0a.5.5 0 1 1-1 0 .5.5 0 0 1 1 0Zm5 0a.5.5 0 1 1-1 0 .5.5 0 0 1 1 0Z"
      aria-haspopup="menu"
      aria-expanded={isOpen}
      onclick={() => (isOpen = !isOpen)}
    />

    {#if isOpen}
      <!-- Safari does not focus a pressed button, so without preventDefault the menu would close before the click. -->
      <div
        role="menu"
        aria-label={label}
        tabindex="-1"
        {onkeydown}
        onmousedown={(event) => event.preventDefault()}
        {@attach (menu) => menu.querySelector("button")?.focus()}
      >
        {#each actions as action (action)}
          <button
            type="button"
            role="menuitem"
            tabindex="-1"
            class={["quiet", { danger: action === "void" }]}
            onclick={() => selectAction(action)}
          >
            {ACTION_LABELS[action]}
          </button>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .root {
    position: relative;
    flex: none;
  }

  [role="menu"] {
    position: absolute;
    z-index: 2;
    right: 0;
    bottom: calc(100% + 4px);
    display: grid;
    padding: 4px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 4px 16px rgb(0 0 0 / 0.14);
  }

  button {
    font-weight: 400;
    outline-offset: -2px;
    text-align: start;
    white-space: nowrap;
  }
</style>
