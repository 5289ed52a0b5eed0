<!-- @component A loading status line with the text `words`. -->
<script lang="ts">
  let { words = "Loading…" }: { words?: string } = $props();
</script>

<p class="muted" role="status">{words}</p>

<style>
  p {
    margin: auto;
    padding: 24px 0;
    text-align: center;
  }
</style>
