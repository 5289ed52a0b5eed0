<!-- @component The picked feature's position and properties, all as plain text. -->
<script lang="ts">
  import { type Host, IconButton, ICONS } from "@oriel/view";
  import type { FeatureDetail } from "../../schemas/selection.ts";
  import type { Legend } from "../../schemas/style.ts";
  import { formatFeatureTitle, formatPosition, KIND_NAMES } from "./format.ts";

  interface Props {
    host: Host;
    feature: FeatureDetail;
    legend?: Legend;
    onclose: () => void;
  }

  let { host, feature, legend, onclose }: Props = $props();

  // The heading already shows the name.
  const properties = $derived(
    feature.properties.filter(
      ({ name, value }) => !(name.toLowerCase() === "name" && value === feature.name),
    ),
  );

  let section: HTMLElement;

  /** Only legend columns are known to be quantities. Any other number may be a year or a code. */
  function formatValue(name: string, value: string): string {
    const { color, size } = legend ?? {};
    const isAmount = name === size?.column || (name === color?.column && color.scale !== "categories");
    if (!isAmount || !/^-?\d{5,15}(\.\d+)?$/.test(value)) return value || "–";

    return host.format.number(Number(value), { maximumSignificantDigits: 15 });
  }

  export function focus(): void {
    section.focus({ preventScroll: true });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Picked feature" tabindex="0" bind:this={section}>
  <div class="header">
    <h2 dir="auto">{formatFeatureTitle(feature)}</h2>
    <IconButton label="Close details" path={ICONS.close} onclick={onclose} />
  </div>

  <p class="location muted">
    {feature.kind === "point" ? formatPosition(feature, host.locale) : KIND_NAMES[feature.kind]}
  </p>

  {#if properties.length > 0}
    <dl>
      {#each properties as { name, value }, index (index)}
        <div>
          <dt class="muted">{name}</dt>
          <dd dir="auto">{formatValue(name, value)}</dd>
        </div>
      {/each}
    </dl>
  {/if}

  {#if feature.omittedProperties > 0}
    <p class="muted">And {host.format.number(feature.omittedProperties)} more, too long to show.</p>
  {/if}
</section>

<style>
  section {
    flex: 1;
    min-width: 0;
    padding: 4px 4px 4px 12px;
    overflow: auto;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }

  .header {
    display: flex;
    align-items: start;
    gap: 4px;
  }

  h2 {
    flex: 1;
    padding-top: calc((var(--control) - 1lh) / 2);
    font-size: 1em;
  }

  .location {
    margin-top: -4px;
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
  }

  dl {
    margin: 6px 6px 0 0;
  }

  dl div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    padding: 5px 0;
    border-top: 1px solid var(--border);
    font-size: var(--dense);
  }

  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    white-space: pre-wrap;
  }
</style>
