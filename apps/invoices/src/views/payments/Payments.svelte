<script lang="ts">
  import { Confirm, type Host, Loaded, Loading, Notice, SavedNotice, Segments } from "@oriel/view";
  import { tick, untrack } from "svelte";
  import type { GroupResult } from "../../presenters/payments-result.ts";
  import type { Call } from "../shared/tool-types.ts";
  import { PaymentsState, type Section } from "./payments-state.svelte.ts";
  import Exports from "./Exports.svelte";
  import Excluded from "./Excluded.svelte";
  import Payable from "./Payable.svelte";
  import RunDetail from "./RunDetail.svelte";
  import Runs from "./Runs.svelte";

  const ROW_HEIGHT = 49;

  interface Props {
    call: Call;
    host: Host;
    /** The number of rows that fit without the section buttons and notices. */
    size: number;
    /** Incremented whenever the data may be stale. */
    version: number;
    /** The `dueBy` argument of the tool call that opened the view. */
    dueBy?: string | null;
    onopen: (invoiceId: string) => void;
    onchanged: (report: string) => void;
  }

  let { call, host, size, version: inboxVersion, dueBy: initialDueBy, onopen, onchanged }: Props = $props();

  const payments = untrack(() => new PaymentsState(call, (report) => onchanged(report)));
  const version = $derived(inboxVersion + payments.changeCount);

  let dueBy = $derived(initialDueBy ?? "");
  let requestedGroup = $state<Pick<GroupResult, "format" | "currency">>();
  let noticeHeight = $state(0);
  let nav: HTMLElement;
  let opener: Element | null = null;

  const plan = new Loaded((signal) => {
    void version;

    return call.payment_plan({ ...requestedGroup, dueBy: dueBy || undefined }, { signal });
  });

  const pageSize = $derived(size - 1 - Math.ceil(noticeHeight / ROW_HEIGHT));
  const sections: { name: Section; label: string; count?: number }[] = $derived([
    {
      name: "payable",
      label: "To pay",
      count: plan.value?.groups.reduce((sum, { count }) => sum + count, 0),
    },
    { name: "excluded", label: "Excluded", count: plan.value?.leftOutCount },
    { name: "runs", label: "Runs", count: plan.value?.openRuns || undefined },
    { name: "exports", label: "Export" },
  ]);

  /** Focuses `target` if it is still in the document, else the current section's button. */
  async function focusAfterUpdate(target: Element | null): Promise<void> {
    await tick();

    const isFocusable = target instanceof HTMLElement && target.isConnected;
    (isFocusable ? target : nav.querySelector<HTMLElement>('[aria-pressed="true"]'))?.focus();
  }
</script>

<!-- Hidden instead of unmounted during a confirmation, to keep the selection and typed text if it fails. -->
<div
  class="payments"
  hidden={payments.proposal !== undefined}
  onfocusin={({ target }) => (opener = target instanceof Element ? target : null)}
>
  <div bind:this={nav}>
    <Segments
      label="Payments"
      options={sections}
      value={payments.section}
      onchange={(name) => payments.showSection(name)}
    />
  </div>

  <div class="notices" bind:offsetHeight={noticeHeight}>
    {#if payments.file}
      <SavedNotice file={payments.file} ondismiss={() => (payments.clearNotices(), focusAfterUpdate(null))} />
    {:else if payments.error}
      <Notice tone="danger">{payments.error}</Notice>
    {:else if payments.infoMessage}
      <Notice>{payments.infoMessage}</Notice>
    {:else if payments.isSaving}
      <Notice>Writing the file…</Notice>
    {/if}
  </div>

  {#if payments.section === "excluded"}
    <Excluded {payments} {call} {host} {version} {onopen} size={pageSize} />
  {:else if payments.section === "exports"}
    <Exports {payments} {call} {host} {version} size={pageSize} />
  {:else if payments.runId}
    <RunDetail runId={payments.runId} {payments} {call} {host} {version} {onopen} size={pageSize} />
  {:else if payments.section === "runs"}
    <Runs {payments} {call} {host} {version} size={pageSize} />
  {:else if plan.error}
    <Notice tone="danger" action="Try again" onaction={() => ((dueBy = ""), plan.retry())}>
      {plan.error}
    </Notice>
  {:else if plan.value}
    <Payable
      plan={plan.value}
      bind:dueBy
      bind:requestedGroup
      {payments}
      {call}
      {host}
      {onopen}
      size={pageSize}
    />
  {:else}
    <Loading />
  {/if}
</div>

{#if payments.proposal}
  <div class="payments">
    <Confirm
      proposal={payments.proposal}
      ondone={(outcome) => (payments.finish(outcome), focusAfterUpdate(null))}
      oncancel={() => ((payments.proposal = undefined), focusAfterUpdate(opener))}
    />
  </div>
{/if}

<style>
  .payments {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    padding-top: 8px;
  }

  [hidden] {
    display: none;
  }

  .notices:not(:has(:global(*))) {
    margin-top: -8px;
  }
</style>
