<script lang="ts">
  import type { Format } from "@oriel/view";
  import type { Inbox } from "./inbox.svelte.ts";
  import { getArrowKeyTarget } from "../shared/keyboard.ts";
  import { isList, TAB_LABELS, type Tab } from "./tabs.ts";

  let { inbox, tabs, format }: { inbox: Inbox; tabs: { tab: Tab; count?: number }[]; format: Format } =
    $props();

  const ACTIONABLE_TABS: Tab[] = ["mine", "proposed", "waiting"];

  /** This many tabs always fit, so the layout need not be measured before the first paint. */
  const MAX_TABS_WITHOUT_SCROLL = 4;

  function onkeydown(event: KeyboardEvent): void {
    const index = tabs.findIndex(({ tab }) => tab === inbox.tab);
    const target = getArrowKeyTarget(tabs, index, event.key, ["ArrowLeft", "ArrowRight"]);
    if (!target) return;

    event.preventDefault();
    inbox.showTab(target.tab);
    document.getElementById(`tab-${target.tab}`)?.focus();
  }

  /** `scrollIntoView` would also scroll the host's page. */
  function scrollToCenter({ parentElement: tabList, offsetLeft, offsetWidth }: HTMLElement): void {
    tabList?.scrollTo({ left: offsetLeft - (tabList.clientWidth - offsetWidth) / 2 });
  }
</script>

<div role="tablist" aria-label="Lists">
  {#each tabs as { tab, count } (tab)}
    <button
      type="button"
      role="tab"
      id="tab-{tab}"
      aria-controls="panel"
      aria-selected={tab === inbox.tab}
      tabindex={tab === inbox.tab ? 0 : -1}
      onclick={() => inbox.showTab(tab)}
      {onkeydown}
      {@attach tab === inbox.tab && tabs.length > MAX_TABS_WITHOUT_SCROLL && scrollToCenter}
    >
      {TAB_LABELS[tab]}
      {#if count !== undefined}
        <span class={{ error: tab === "problems", actionable: count > 0 && ACTIONABLE_TABS.includes(tab) }}>
          {format.number(count)}{count > 0 && isList(tab) && inbox.overview?.isComplete === false ? "+" : ""}
        </span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 18px;
    box-shadow: inset 0 -1px var(--border);
  }

  button {
    min-height: calc(var(--control) + 2px);
    padding: 0;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--text-muted);
    white-space: nowrap;
  }

  button:hover,
  [aria-selected="true"] {
    color: var(--text);
  }

  [aria-selected="true"] {
    border-color: var(--accent);
  }

  span {
    color: var(--text-muted);
    font-variant-numeric: tabular-nums;
    font-weight: 400;
  }

  .error {
    color: var(--danger);
    font-weight: 600;
  }

  .actionable {
    color: var(--accent);
    font-weight: 600;
  }

  /* One row, with each count above its label. Six tabs fit a phone, and more scroll. */
  @container (width < 560px) {
    div {
      position: relative;
      flex-wrap: nowrap;
      gap: 0;
      overflow-x: auto;
      scrollbar-width: thin;
      font-size: var(--small);
    }

    button {
      display: flex;
      flex: 1 0 auto;
      flex-direction: column-reverse;
      align-items: center;
      justify-content: flex-start;
      gap: 0;
      min-height: 44px;
      padding: 0 3px 4px;
      outline-offset: -2px;
      line-height: 1.3;
    }
  }
</style>
