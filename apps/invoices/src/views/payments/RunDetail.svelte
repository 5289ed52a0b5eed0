<script lang="ts">
  import { counted, Badge, Notice, PagedRows, type Host, type ResultOf } from "@oriel/view";
  import type app from "../../app.ts";
  import { formatAccount } from "../../domain/account.ts";
  import { FORMAT_NAMES } from "../../domain/payment-formats.ts";
  import type { Call } from "../shared/tool-types.ts";
  import { onVersionChange } from "../shared/on-version.svelte.ts";
  import Row from "../shared/Row.svelte";
  import type { PaymentsState } from "./payments-state.svelte.ts";
  import { getRunBadge } from "./labels.ts";
  import PagedList from "./PagedList.svelte";

  interface Props {
    runId: string;
    payments: PaymentsState;
    call: Call;
    host: Host;
    size: number;
    version: number;
    onopen: (invoiceId: string) => void;
  }

  let { runId, payments, call, host, size, version, onopen }: Props = $props();

  let run = $state.raw<ResultOf<typeof app, "run_detail">["run"]>();

  const rows = new PagedRows(async (range, signal) => {
    const page = await call.run_detail({ runId, ...range }, { signal });
    run = page.run;

    return page;
  });

  onVersionChange(
    () => version,
    () => rows.refresh(),
  );
</script>

{#if run}
  <header>
    <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
      Payment run for {host.format.date(run.executionDate)}
    </h2>
    <Badge tone={getRunBadge(run).tone}>{getRunBadge(run).text}</Badge>
    <b class="numeric">{host.format.money(run.total, run.currency)}</b>
    <p class="muted">
      {counted(run.count, "payment", host.format)} from {formatAccount(run.payer.account)} · released by {run.releasedBy}
      {#if run.closedBy}· {run.status === "paid" ? "marked paid" : "cancelled"} by {run.closedBy}{/if}
    </p>
  </header>

  {#if run.stop}<Notice tone="danger">{run.stop}</Notice>{/if}
{/if}

<PagedList
  {rows}
  size={size - (run?.stop ? 3 : 1)}
  label="Payments in this run"
  emptyText=""
  footer={actions}
>
  {#snippet row({ invoiceId, payee, account, amount, reference })}
    <Row
      title={payee}
      subtitle="{reference.text} · {formatAccount(account)}"
      amount={host.format.money(amount, run?.currency ?? "")}
      onclick={() => onopen(invoiceId)}
    />
  {/snippet}
</PagedList>

{#snippet actions()}
  {#if run && run.status !== "cancelled" && !run.stop}
    <button type="button" class={{ primary: !run.downloaded }} onclick={() => payments.downloadFile(runId)}>
      Download {FORMAT_NAMES[run.format]}
    </button>
  {/if}

  {#if run?.status === "released"}
    <button type="button" onclick={() => payments.propose(call.close_run({ runId, status: "paid" }))}>
      Mark paid
    </button>
    <button
      type="button"
      class="danger"
      onclick={() => payments.propose(call.close_run({ runId, status: "cancelled" }))}
    >
      Cancel run
    </button>
  {/if}
{/snippet}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    padding-inline: 4px 8px;
  }

  h2 {
    font-size: 1em;
    outline: none;
  }

  b {
    margin-left: auto;
    font-weight: 600;
  }

  p {
    width: 100%;
    font-size: var(--small);
    overflow-wrap: anywhere;
  }

  @container (width < 480px) {
    button {
      padding-inline: 7px;
    }
  }
</style>
