<!-- @component Shows `text`, such as a URL, path or command, as code. One click selects all of it. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<code>{text}</code>

<style>
  code {
    overflow-wrap: anywhere;
    font: var(--small) var(--font-mono, ui-monospace, monospace);
    user-select: all;
  }
</style>
