<!-- @component A donut chart of `parts`, beside a table of their values and percentages. -->
<script lang="ts">
  import { arc, pie } from "d3-shape";
  import { computeSlices } from "./pie-slices.ts";
  import RingLayout from "./RingLayout.svelte";
  import { getSeriesFill } from "./series-styles.ts";

  interface Props {
    /** The accessible name. */
    label: string;
    /** One slice each. Parts whose `value` is not positive are omitted. */
    parts: { label: string; value: number }[];
  }

  let { label, parts }: Props = $props();

  const slices = $derived(computeSlices(parts));
  const sliceAngles = $derived(pie().sortValues(null)(slices.map(({ value }) => value)));
</script>

<RingLayout {label} parts={slices} width={180} height={180}>
  {#snippet children(patternId)}
    {#each sliceAngles as angles, index (index)}
      <path
        d={arc()({ ...angles, innerRadius: 51, outerRadius: 89 })}
        opacity="0.85"
        style:fill={getSeriesFill(patternId, index)}
      />
    {/each}
  {/snippet}
</RingLayout>
