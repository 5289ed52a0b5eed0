<!-- @component The overlay at the bottom of the map: a hint or an error, the scale bar and the credits. -->
<script lang="ts">
  import { Notice } from "@oriel/view";

  interface Props {
    scaleTarget?: HTMLElement;
    credits: string[];
    /** A persistent message, shown with the credits so that it covers no data. */
    notice?: string;
    status?: string;
    error?: string;
    onretry: () => void;
  }

  let { scaleTarget = $bindable(), credits, notice, status, error, onretry }: Props = $props();
</script>

<div class="overlay">
  {#if error}
    <Notice tone="danger" action="Try again" onaction={onretry}>{error}</Notice>
  {:else if status}
    <p class="status" role="status">{status}</p>
  {/if}

  <div class="footer">
    <div class="scale" bind:this={scaleTarget}></div>
    {#if credits.length > 0}<p class="credit">
        {#if notice}<span>{notice}</span>{/if}{credits.join(" · ")}
      </p>{/if}
  </div>
</div>

<style>
  .overlay {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: 4px;
    color: var(--text-muted);
    pointer-events: none;
  }

  .overlay :global(.notice) {
    margin: 0 8px 0 56px;
    font-size: var(--dense);
    pointer-events: auto;
  }

  .status {
    justify-self: center;
    margin: 0 8px 0 56px;
    padding: 3px 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--lift);
    font-size: var(--small);
    text-align: center;
  }

  .footer {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 8px;
    font-size: 10px;
  }

  .scale {
    margin: 0 0 6px 8px;
  }

  .scale :global(.ol-scale-line-inner) {
    padding: 0 4px;
    border: 1px solid var(--text-muted);
    border-top: 0;
    white-space: nowrap;
  }

  .credit {
    padding: 1px 8px 2px;
    border-top-left-radius: 6px;
    text-align: right;
  }

  .credit span {
    display: block;
    color: var(--text);
    font-size: 11px;
  }

  .credit,
  .scale :global(.ol-scale-line-inner) {
    background: color-mix(in srgb, var(--surface) 75%, transparent);
  }
</style>
