<script lang="ts">
  import { findDemoCall } from "../../protocol/examples.ts";
  import { getViewUri } from "../../protocol/metadata.ts";
  import type { Session } from "../state/session.svelte.ts";
  import ToolForm from "./ToolForm.svelte";

  let { session }: { session: Session } = $props();

  const id = $props.id();
  let selectedName = $state<string>();

  const tool = $derived(
    session.tools.find(({ name }) => name === selectedName) ??
      findDemoCall(session.tools)?.tool ??
      session.tools[0],
  );
  const lastCall = $derived(session.turns.findLast((turn) => turn.tool.name === tool?.name));
</script>

{#if tool}
  <div class="tool">
    <label class="caption" for={id}>Tool</label>
    <select {id} bind:value={() => tool.name, (name) => (selectedName = name)}>
      {#each session.tools as option (option.name)}
        <option value={option.name}>{option.name}{getViewUri(option) ? "" : " (no view)"}</option>
      {/each}
    </select>

    {#if tool.description}
      <details>
        <summary class="muted">Description</summary>
        <p class="muted">{tool.description}</p>
      </details>
    {/if}
  </div>

  {#key tool.name}
    <ToolForm
      {tool}
      initialArgs={lastCall?.args ?? {}}
      disabled={session.state !== "ready"}
      oncall={(args) => session.call(tool, args)}
    />
  {/key}
{:else if session.state === "ready"}
  <p class="muted">This app offers the model no tools.</p>
{/if}

<style>
  .tool {
    display: grid;
    gap: 6px;
  }

  select {
    font-family: var(--font-mono);
  }

  details {
    font-size: 12px;
  }

  summary {
    padding: 4px 0;
  }

  details p {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
