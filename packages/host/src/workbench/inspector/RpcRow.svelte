<script lang="ts">
  import type { RpcEntry } from "../../browser/events.ts";
  import { isObject } from "../../protocol/metadata.ts";

  let { entry }: { entry: RpcEntry } = $props();

  const MAX_JSON_LENGTH = 20_000;
  let open = $state(false);

  const { method, params, id, error } = $derived(entry.message);
  const toolName = $derived(method === "tools/call" && isObject(params) ? params.name : "");
  const json = $derived(JSON.stringify(entry.message, null, 2));
</script>

<details bind:open>
  <summary>
    <span class="muted">{entry.from} → {entry.to}</span>
    <code class={{ error }}>{method ?? (error ? "error" : "result")} {toolName}</code>
    {#if id !== undefined}<span class="muted">#{id}</span>{/if}
  </summary>

  {#if open}
    <pre>{json.slice(0, MAX_JSON_LENGTH)}</pre>
    {#if json.length > MAX_JSON_LENGTH}
      <p class="muted">{(json.length - MAX_JSON_LENGTH).toLocaleString()} more characters are not shown.</p>
    {/if}
  {/if}
</details>

<style>
  summary {
    padding: 3px 0;
    font-size: 12px;
  }
</style>
