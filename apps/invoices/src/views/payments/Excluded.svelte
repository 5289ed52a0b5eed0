<script lang="ts">
  import { PagedRows, type Host } from "@oriel/view";
  import type { Call } from "../shared/tool-types.ts";
  import type { PaymentsState } from "./payments-state.svelte.ts";
  import { EXCLUSION_BADGES } from "./labels.ts";
  import { onVersionChange } from "../shared/on-version.svelte.ts";
  import Row from "../shared/Row.svelte";
  import PagedList from "./PagedList.svelte";

  interface Props {
    payments: PaymentsState;
    call: Call;
    host: Host;
    size: number;
    version: number;
    onopen: (invoiceId: string) => void;
  }

  let { payments, call, host, size, version, onopen }: Props = $props();

  const rows = new PagedRows((range, signal) => call.left_out_rows(range, { signal }));

  onVersionChange(
    () => version,
    () => rows.refresh(),
  );
</script>

<PagedList {rows} {size} label="Excluded invoices" emptyText="No approved invoice is excluded.">
  {#snippet row({ id, payee, number, amount, currency, code, reason, confirmable })}
    <Row
      title={payee}
      subtitle="{number} · {reason}"
      badge={EXCLUSION_BADGES[code]}
      amount={host.format.money(amount, currency)}
      wrapSubtitle
      onclick={() => onopen(id)}
    >
      {#snippet after()}
        {#if confirmable}
          <button
            type="button"
            aria-label="Review the account on {number} from {payee}"
            onclick={() => payments.propose(call.trust_accounts({ ids: [id] }))}
          >
            Review
          </button>
        {/if}
      {/snippet}
    </Row>
  {/snippet}
</PagedList>
