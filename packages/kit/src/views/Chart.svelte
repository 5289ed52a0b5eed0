<script lang="ts">
  import { Chart, Loading, messageOf, Notice, Pie, Radar, Radial, Scatter } from "@oriel/view";
  import { untrack } from "svelte";
  import type { ChartTools } from "../chart/chart.ts";
  import type { Plot } from "../chart/points.ts";
  import { createRoleCalls, type KitProps } from "./shared/calls.ts";
  import RefreshFrame from "./shared/RefreshFrame.svelte";

  const props: KitProps<ChartTools> = $props();
  const { data, call, host } = untrack(() => props);

  const tools = createRoleCalls<ChartTools>(call, data.tool);
  let plot: Plot & { at: number } = $state.raw(data);

  const { kind, title: label, stacked, max } = data;
  const { series, groups, points } = $derived(plot);

  function isDrawable({ values }: Plot["points"][number]): boolean {
    if (kind === "scatter") return values[0] !== null && values[1] !== null;

    return values.some((value) => value !== null && (value > 0 || kind !== "pie"));
  }

  async function refresh(): Promise<void> {
    plot = await tools.points({ arguments: data.arguments });
  }

  // The model's result has only the first points.
  let loading = $state.raw(data.points.length < data.pointCount ? refresh() : undefined);
</script>

<RefreshFrame title={data.title} loadedAt={plot.at} refreshSeconds={data.refreshSeconds} {host} {refresh}>
  {#await loading}
    <Loading />
  {:then}
    {#if !points.some(isDrawable)}
      <p class="muted">There is nothing to draw.</p>
    {:else if kind === "pie"}
      <Pie {label} parts={points.map(({ label, values }) => ({ label, value: values[0] ?? 0 }))} />
    {:else if kind === "radial"}
      <Radial
        {label}
        {max}
        parts={points.map(({ label, values }) => ({ label, value: values[0] ?? null }))}
      />
    {:else if kind === "radar"}
      <Radar {label} {max} {series} {points} />
    {:else if kind === "scatter"}
      <Scatter {label} {series} {groups} {points} />
    {:else}
      <Chart {label} {kind} {stacked} {series} {points} />
    {/if}
  {:catch error}
    <Notice tone="danger" action="Try again" onaction={() => (loading = refresh())}>
      {messageOf(error)}
    </Notice>
  {/await}
</RefreshFrame>
