<!-- @component A list row: a button with a title, subtitle, badge and amount, between optional controls. -->
<script lang="ts">
  import { Badge, type Tone } from "@oriel/view";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    subtitle: string;
    /** Shown in a circle, except in a narrow container. */
    initials?: string;
    badge?: { tone: Tone; text: string };
    amount?: string;
    /** Wraps the subtitle instead of truncating it. */
    wrapSubtitle?: boolean;
    selected?: boolean;
    /** Whether the row's item is the open one. */
    current?: boolean;
    onclick: () => void;
    before?: Snippet;
    after?: Snippet;
  }

  let {
    title,
    subtitle,
    initials,
    badge,
    amount,
    wrapSubtitle,
    selected,
    current,
    onclick,
    before,
    after,
  }: Props = $props();
</script>

<li class={{ selected, current }}>
  {@render before?.()}

  <button type="button" class="body" data-row aria-current={current} {onclick}>
    {#if initials}<span class="initials" aria-hidden="true">{initials}</span>{/if}
    <span class="title ellipsis">{title}</span>
    <span class={["subtitle small muted", wrapSubtitle ? "wraps" : "ellipsis"]} title={subtitle}>
      {subtitle}
    </span>
    {#if badge}<span class="badge"><Badge tone={badge.tone}>{badge.text}</Badge></span>{/if}
    {#if amount}<span class="amount numeric">{amount}</span>{/if}
  </button>

  {@render after?.()}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--border);
  }

  li:hover,
  .current {
    background: var(--surface-raised);
  }

  .current {
    box-shadow: inset 2px 0 var(--accent);
  }

  li.selected {
    background: var(--accent-soft);
  }

  .body {
    display: grid;
    flex: 1;
    grid-template:
      "initials title badge amount"
      "initials subtitle badge amount" / auto minmax(0, 1fr) auto minmax(106px, auto);
    align-content: center;
    align-items: center;
    min-width: 0;
    min-height: 48px;
    padding: 4px 8px 4px 4px;
    border: 0;
    background: none;
    line-height: 1.35;
    outline-offset: -2px;
    text-align: start;
  }

  .initials {
    display: grid;
    grid-area: initials;
    place-items: center;
    width: 30px;
    height: 30px;
    margin-right: 10px;
    border: 1px solid var(--border);
    border-radius: 50%;
    background: var(--surface-raised);
    color: var(--text-muted);
    font-size: 11px;
    font-weight: 600;
  }

  .title {
    grid-area: title;
  }

  .subtitle {
    grid-area: subtitle;
    font-weight: 400;
  }

  .wraps {
    overflow-wrap: anywhere;
  }

  .badge {
    grid-area: badge;
    margin-left: 10px;
    justify-self: end;
  }

  .amount {
    grid-area: amount;
    margin-left: 10px;
    white-space: nowrap;
  }

  @container (width < 520px) {
    .body {
      grid-template: "title amount" "subtitle badge" / minmax(0, 1fr) auto;
    }

    .initials {
      display: none;
    }

    .body:not(:has(.badge)) .subtitle {
      grid-column: 1 / -1;
    }
  }
</style>
