<!-- @component A decorative outline icon. `path` is SVG path data for a 16×16 view box, such as one of `ICONS`. -->
<script lang="ts">
  let { path }: { path: string } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 14px);
    height: var(--icon, 14px);
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
</style>
