<script lang="ts">
  import { counted, PagedRows, type Host } from "@oriel/view";
  import { FORMAT_NAMES } from "../../domain/payment-formats.ts";
  import type { Call } from "../shared/tool-types.ts";
  import type { PaymentsState } from "./payments-state.svelte.ts";
  import { getRunBadge } from "./labels.ts";
  import { onVersionChange } from "../shared/on-version.svelte.ts";
  import Row from "../shared/Row.svelte";
  import PagedList from "./PagedList.svelte";

  let {
    payments,
    call,
    host,
    size,
    version,
  }: { payments: PaymentsState; call: Call; host: Host; size: number; version: number } = $props();

  const rows = new PagedRows((range, signal) => call.run_rows(range, { signal }));

  onVersionChange(
    () => version,
    () => rows.refresh(),
  );
</script>

<PagedList {rows} {size} label="Payment runs" emptyText="No payment run yet. Start one under “To pay”.">
  {#snippet row(run)}
    <Row
      title="Payment run for {host.format.date(run.executionDate)}"
      subtitle="{counted(run.count, 'payment', host.format)} · {FORMAT_NAMES[run.format]}"
      badge={getRunBadge(run)}
      amount={host.format.money(run.total, run.currency)}
      onclick={() => payments.showSection("runs", run.id)}
    />
  {/snippet}
</PagedList>
