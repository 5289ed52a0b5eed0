<!-- Asks the user to confirm a view's `request` to open a link (a URL string) or to download a file. -->
<script lang="ts">
  import type { Download } from "../../browser/events.ts";

  let { request, onclose }: { request: string | Download; onclose: () => void } = $props();

  function accept(): void {
    if (typeof request === "string") window.open(request, "_blank", "noopener,noreferrer");
    else saveFile(request);

    onclose();
  }

  function saveFile(file: Download): void {
    const content = "text" in file ? file.text : Uint8Array.fromBase64(file.blob);
    const link = document.createElement("a");

    link.href = URL.createObjectURL(new Blob([content], { type: file.mimeType }));
    link.download = file.name;
    link.click();
    URL.revokeObjectURL(link.href);
  }
</script>

<div class="notice" role="alert">
  {#if typeof request === "string"}
    <p>The view asks to open <strong>{request}</strong></p>
    <button class="primary" onclick={accept}>Open link</button>
  {:else}
    <p>The view offers the file <strong>{request.name}</strong></p>
    <button class="primary" onclick={accept}>Save file</button>
  {/if}
  <button onclick={onclose}>Dismiss</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    box-shadow: var(--shadow-md);
  }

  p {
    flex: 1;
  }
</style>
