<script lang="ts">
  import type { GeometryKind } from "../../schemas/map.ts";
  import { toCssColor, type Rgb } from "./palette.ts";

  let { kind, color }: { kind: GeometryKind; color?: Rgb } = $props();

  const PATHS: Record<GeometryKind, string> = {
    point: "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    line: "m2 12 4-6 4 4 4-6",
    area: "m3 5 6-2.5L13.5 7 11 13l-7-1z",
  };
</script>

<svg class={kind} style:color={color && toCssColor(color)} viewBox="0 0 16 16" aria-hidden="true">
  <path d={PATHS[kind]} />
</svg>

<style>
  svg {
    flex: none;
    width: 16px;
    fill: currentColor;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  .line {
    fill: none;
  }

  .area {
    fill-opacity: 0.75;
  }
</style>
