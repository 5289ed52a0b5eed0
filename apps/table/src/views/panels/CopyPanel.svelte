<!-- @component The error of a failed copy, or its text if the browser denied clipboard access. -->
<script lang="ts">
  import { Notice } from "@oriel/view";
  import type { ClipboardState } from "../state/clipboard.svelte.ts";
  import Panel from "./Panel.svelte";

  let { clipboard, onclose }: { clipboard: ClipboardState; onclose: () => void } = $props();

  function close(): void {
    clipboard.error = clipboard.blockedText = undefined;
    onclose();
  }
</script>

{#if clipboard.error}
  <Notice tone="danger" action="Dismiss" onaction={close}>{clipboard.error}</Notice>
{:else if clipboard.blockedText !== undefined}
  <Panel label="Copy" onclose={close}>
    <label>
      The browser blocked access to the clipboard. Copy the text from here.
      <textarea readonly value={clipboard.blockedText} onfocus={({ currentTarget }) => currentTarget.select()}
      ></textarea>
    </label>
  </Panel>
{/if}

<style>
  textarea {
    display: block;
    width: 100%;
    resize: none;
  }
</style>
