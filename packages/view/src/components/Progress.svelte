<!-- @component A progress bar at `value` of `max` (indeterminate without `value`), after `label`. A button labeled `action` calls `onaction`. -->
<script lang="ts">
  import Notice from "./Notice.svelte";

  interface Props {
    label: string;
    value?: number;
    max: number;
    action?: string;
    onaction: () => void;
  }

  let { label, value, max, action = "Cancel", onaction }: Props = $props();
</script>

<Notice tone="info" {action} {onaction}>
  <label>{label} <progress {value} {max}></progress></label>
</Notice>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  progress {
    flex: 1;
    min-width: 0;
  }
</style>
