<!-- @component Toggles fullscreen. Renders nothing unless both the view and the host support that mode. -->
<script lang="ts">
  import { getHost } from "../lib/context.ts";
  import IconButton from "./IconButton.svelte";

  const host = getHost();
  const isFullscreen = $derived(host.displayMode === "fullscreen");
</script>

{#if isFullscreen || host.displayModes.includes("fullscreen")}
  <IconButton
    label={isFullscreen ? "Exit fullscreen" : "Fullscreen"}
    path={isFullscreen
      ? "M13.5 6.5h-4v-4m0 4L14 2M2.5 9.5h4v4m0-4L2 14"
      : "M9.5 2.5h4v4m0-4L9 7m-2.5 6.5h-4v-4m0 4L7 9"}
    onclick={() => host.setDisplayMode(isFullscreen ? "inline" : "fullscreen")}
  />
{/if}
