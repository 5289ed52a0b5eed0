<script lang="ts" module>
  import type { ViewProps } from "@oriel/view";
  import type app from "../app.ts";
  import Screen from "./Screen.svelte";

  type FailedProps = Omit<ViewProps<typeof app, "show_table">, "data"> & { message: string };

  export { failed };
</script>

<script lang="ts">
  let { data, call, host }: ViewProps<typeof app, "show_table" | "request_table_file"> = $props();
</script>

{#snippet failed({ message, input, call, host }: FailedProps)}
  <Screen initialState={{ error: { message, input } }} {call} {host} />
{/snippet}

<Screen initialState={{ table: "datasetId" in data ? data : undefined }} {call} {host} />
