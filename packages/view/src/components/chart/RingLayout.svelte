<!-- @component A ring chart beside a table of `parts`. The table is its legend and its accessible alternative. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getHost } from "../../lib/context.ts";
  import HatchPatterns from "./HatchPatterns.svelte";
  import { formatChartValue } from "./labels.ts";
  import Swatch from "./Swatch.svelte";

  interface Props {
    label: string;
    parts: { label: string; value: number | null; fraction?: number }[];
    width: number;
    height: number;
    /** SVG content centered on the origin. `patternId` is for `getSeriesFill`. */
    children: Snippet<[patternId: string]>;
  }

  let { label, parts, width, height, children }: Props = $props();

  const host = getHost();
  const patternId = $props.id();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrollable region must be reachable by keyboard) -->
<div role="group" aria-label={label} tabindex="0">
  <HatchPatterns id={patternId} count={parts.length} />

  <svg {width} {height} viewBox="{-width / 2} {-height / 2} {width} {height}" aria-hidden="true">
    {@render children(patternId)}
  </svg>

  <table aria-label={label}>
    <tbody>
      {#each parts as { label, value, fraction }, seriesIndex (seriesIndex)}
        <tr>
          <th scope="row"><span><Swatch {seriesIndex} {patternId} kind="bar" />{label}</span></th>
          <td class="numeric">{value === null ? "–" : formatChartValue(value, host.format)}</td>
          {#if fraction !== undefined}
            <td class="numeric muted">
              {host.format.number(fraction, { style: "percent", minimumFractionDigits: 1 })}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 12px 32px;
    margin-block: auto;
    overflow-y: auto;
    border-radius: 4px;
  }

  svg {
    max-width: 100%;
  }

  table {
    border-spacing: 0 4px;
    font-size: var(--dense);
  }

  th {
    font-weight: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }

  span {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  td {
    padding-left: 16px;
  }
</style>
