<script lang="ts">
  import type { Session } from "../state/session.svelte.ts";
  import EventTable from "./EventTable.svelte";
  import ModelResult from "./ModelResult.svelte";
  import RpcRow from "./RpcRow.svelte";

  let { session }: { session: Session } = $props();

  const id = $props.id();
  const eventLog = $derived(session.eventLog);
  const turn = $derived(session.turns.at(-1));
  const hasErrors = $derived(eventLog.logs.entries.some(({ value }) => value.level === "error"));

  const tabs = $derived([
    { name: "Model" },
    { name: "Messages", count: eventLog.messages.entries.length },
    { name: "Context", count: eventLog.context.entries.length },
    { name: "JSON-RPC" },
    { name: "CSP", count: eventLog.violations.entries.length, isError: true },
    { name: "Log", count: eventLog.logs.entries.length, isError: hasErrors },
  ]);

  let selectedIndex = $state(0);
  const selectedTab = $derived(tabs[selectedIndex]?.name);

  function handleTabKey(event: KeyboardEvent): void {
    const targetIndex = { ArrowLeft: selectedIndex - 1, ArrowRight: selectedIndex + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (targetIndex === undefined) return;

    event.preventDefault();
    selectedIndex = (targetIndex + tabs.length) % tabs.length;
    document.getElementById(`${id}-${selectedIndex}`)?.focus();
  }
</script>

<section aria-label="Inspector">
  <div role="tablist" aria-label="Inspector">
    {#each tabs as { name, count, isError }, index (name)}
      <button
        role="tab"
        id="{id}-{index}"
        aria-selected={index === selectedIndex}
        aria-controls="{id}-panel"
        tabindex={index === selectedIndex ? 0 : -1}
        onclick={() => (selectedIndex = index)}
        onkeydown={handleTabKey}
      >
        {name}
        {#if count}<span class={{ danger: isError }}>{count}</span>{/if}
      </button>
    {/each}
  </div>

  <div role="tabpanel" id="{id}-panel" aria-labelledby="{id}-{selectedIndex}" tabindex="0">
    {#if selectedTab === "Model" && turn?.result}
      <ModelResult name={turn.tool.name} result={turn.result} />
    {:else if selectedTab === "Model"}
      <p class="muted">The result of the latest call appears here, as the model would get it.</p>
    {:else if selectedTab === "Messages"}
      <EventTable list={eventLog.messages} emptyText="No view has sent a chat message.">
        {#snippet row(text)}<p class="text">{text}</p>{/snippet}
      </EventTable>
    {:else if selectedTab === "Context"}
      <EventTable list={eventLog.context} emptyText="No view has updated the model's context.">
        {#snippet row(text)}<p class="text">{text}</p>{/snippet}
      </EventTable>
    {:else if selectedTab === "JSON-RPC"}
      <EventTable list={eventLog.rpc} emptyText="No messages yet.">
        {#snippet row(entry)}<RpcRow {entry} />{/snippet}
      </EventTable>
    {:else if selectedTab === "CSP"}
      <EventTable list={eventLog.violations} emptyText="No view has violated its Content Security Policy.">
        {#snippet row({ directive, blocked })}<code class="error">{directive}</code> blocked {blocked}{/snippet}
      </EventTable>
    {:else}
      <EventTable list={eventLog.logs} emptyText="No view has logged anything or thrown an error.">
        {#snippet row({ level, data })}
          <code class={{ error: level === "error" }}>{level}</code>
          {typeof data === "string" ? data : JSON.stringify(data)}
        {/snippet}
      </EventTable>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    font-size: 13px;
  }

  [role="tablist"] {
    display: flex;
    flex: none;
    padding: 0 8px;
    overflow-x: auto;
    border-bottom: 1px solid var(--color-border-secondary);
  }

  [role="tab"] {
    flex: auto;
    gap: 4px;
    height: 48px;
    padding: 0 5px;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    color: var(--color-text-secondary);
    font-size: 12px;
  }

  [aria-selected="true"] {
    box-shadow: inset 0 -2px var(--color-text-info);
    color: var(--color-text-primary);
  }

  span {
    padding: 0 5px;
    border-radius: 9px;
    background: var(--color-background-info);
    color: var(--color-text-info);
    font-size: 11px;
  }

  .danger {
    background: var(--color-background-danger);
    color: var(--color-text-danger);
  }

  [role="tabpanel"] {
    flex: 1;
    padding: 16px;
    overflow: auto;
    outline-offset: -2px;
  }

  .text {
    white-space: pre-wrap;
  }
</style>
