<script lang="ts">
  import type { CallToolResult } from "@modelcontextprotocol/client";
  import { getContentText } from "../../protocol/text.ts";
  import Media from "../components/Media.svelte";

  let { name, result }: { name: string; result: CallToolResult } = $props();

  const text = $derived(getContentText(result.content));
  const structured = $derived(result.structuredContent);
</script>

{#snippet section(title: string, size: number, content: string)}
  <details open>
    <summary class="muted">
      <span class="caption">{title}</span>
      <span class="size">{size.toLocaleString()} characters</span>
    </summary>
    <pre>{content}</pre>
  </details>
{/snippet}

<p class="muted">What the model gets from <code>{name}</code>.</p>

{@render section(result.isError ? "Error text" : "Text", text.length, text)}
<Media {name} content={result.content} />

{#if structured !== undefined}
  {@render section(
    "Structured content",
    JSON.stringify(structured).length,
    JSON.stringify(structured, null, 2),
  )}
{/if}

<style>
  summary {
    margin-top: 12px;
    padding: 4px 0;
    font-size: 12px;
  }

  .size {
    float: right;
  }
</style>
