<!-- @component A header and frame for refreshable data. It calls `refresh` on a click, or on a timer while visible. -->
<script lang="ts">
  import { Header, type Host, IconButton, ICONS, inlineRoom, inSight, messageOf, Notice } from "@oriel/view";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    loadedAt: number;
    refreshSeconds?: number;
    host: Host;
    refresh: () => Promise<unknown>;
    controls?: Snippet;
    /** The size of the data, such as "12 rows". */
    countLabel?: string;
    children: Snippet;
  }

  let { title, loadedAt, refreshSeconds, host, refresh, controls, countLabel, children }: Props = $props();

  let visibilityState = $state(document.visibilityState);
  let isOnScreen = $state(false);
  let isPaused = $state(false);
  let isRefreshing = $state(false);
  let error = $state<string>();

  const timeFormat = $derived(
    new Intl.DateTimeFormat(host.locale, { timeStyle: "medium", timeZone: host.timeZone }),
  );

  async function runRefresh(): Promise<void> {
    if (isRefreshing) return;

    isRefreshing = true;
    error = await refresh().then(() => undefined, messageOf);
    isRefreshing = false;
  }

  // The timer starts when the last refresh has finished, so requests to a slow server never overlap.
  $effect(() => {
    if (!refreshSeconds || isPaused || isRefreshing || !isOnScreen || visibilityState !== "visible") return;

    const timer = setTimeout(() => void runRefresh(), refreshSeconds * 1000);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:visibilityState />

<section
  class={{ fills: host.fills }}
  style:max-height={host.fills ? undefined : `${inlineRoom(host)}px`}
  {@attach inSight((isVisible) => (isOnScreen = isVisible))}
>
  <Header {title}>
    {#snippet detail()}
      {#if countLabel}<span role="status">{countLabel}</span> ·{/if}
      <span class="numeric">As of {timeFormat.format(loadedAt)}</span>
    {/snippet}

    {#if controls}<div>{@render controls()}</div>{/if}
    {#if refreshSeconds}
      <IconButton
        label={isPaused ? "Resume" : "Pause"}
        path={isPaused ? ICONS.play : ICONS.pause}
        onclick={() => (isPaused = !isPaused)}
      />
    {:else}
      <IconButton label="Refresh" path={ICONS.refresh} aria-disabled={isRefreshing} onclick={runRefresh} />
    {/if}
  </Header>

  {#if error}<Notice tone="warning">This could not be refreshed. {error}</Notice>{/if}
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }

  .fills {
    --grow: 1;
    flex: 1;
  }

  div {
    display: contents;
  }

  @media (max-width: 520px) {
    div {
      --search-width: none;
      display: flex;
      order: 1;
      width: 100%;
    }
  }
</style>
