<!-- The image and audio blocks in the result of tool `name`. -->
<script lang="ts">
  import type { ContentBlock } from "@modelcontextprotocol/client";

  let { name, content }: { name: string; content: ContentBlock[] } = $props();
</script>

{#each content as block (block)}
  {#if block.type === "image"}
    <img src="data:{block.mimeType};base64,{block.data}" alt="From {name}" />
  {:else if block.type === "audio"}
    <audio controls src="data:{block.mimeType};base64,{block.data}" aria-label="From {name}"></audio>
  {/if}
{/each}

<style>
  img,
  audio {
    display: block;
    max-width: 100%;
    max-height: 320px;
    margin-top: 8px;
  }
</style>
