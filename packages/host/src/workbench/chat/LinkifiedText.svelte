<!-- Shows `text` with its HTTP URLs as links. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  /** Matches a URL without trailing punctuation. `split` puts the matches at odd indexes. */
  const URL_PATTERN = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/;
</script>

{#each text.split(URL_PATTERN) as chunk, index (index)}
  {#if index % 2}<a href={chunk} target="_blank" rel="noopener noreferrer">{chunk}</a>{:else}{chunk}{/if}
{/each}

<style>
  a {
    color: var(--color-text-info);
  }
</style>
