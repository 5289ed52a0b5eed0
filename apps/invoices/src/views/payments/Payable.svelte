<script lang="ts">
  import { counted, Notice, PagedRows, type Host, type ResultOf } from "@oriel/view";
  import { tick } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import type app from "../../app.ts";
  import { FORMAT_NAMES } from "../../domain/payment-formats.ts";
  import { sumSameScale } from "../../domain/sum-same-scale.ts";
  import type { GroupResult } from "../../presenters/payments-result.ts";
  import type { Call } from "../shared/tool-types.ts";
  import Row from "../shared/Row.svelte";
  import Checkbox from "../shared/Checkbox.svelte";
  import type { PaymentsState } from "./payments-state.svelte.ts";
  import PagedList from "./PagedList.svelte";
  import RunForm from "./RunForm.svelte";

  interface Props {
    plan: ResultOf<typeof app, "payment_plan">;
    dueBy: string;
    requestedGroup: Pick<GroupResult, "format" | "currency"> | undefined;
    payments: PaymentsState;
    call: Call;
    host: Host;
    size: number;
    onopen: (invoiceId: string) => void;
  }

  let {
    plan,
    dueBy = $bindable(),
    requestedGroup = $bindable(),
    payments,
    call,
    host,
    size,
    onopen,
  }: Props = $props();

  const deselectedIds = new SvelteSet<string>();

  let isFormOpen = $state(false);
  let payButton = $state<HTMLElement>();

  const { group, groups, bills, firstAccounts } = $derived(plan);
  const selectedBills = $derived(bills.filter(({ id }) => !deselectedIds.has(id)));
  const rows = $derived.by(() => {
    const allBills = bills;
    return new PagedRows(({ offset }) =>
      Promise.resolve({ rows: allBills.slice(offset), total: allBills.length }),
    );
  });

  const emptyText = $derived.by(() => {
    if (dueBy) return "Nothing that can be paid is due by then.";
    return plan.leftOutCount > 0
      ? "No approved invoice can be paid now. “Excluded” lists the reasons."
      : "Nothing to pay. Invoices come here once they are approved.";
  });

  function selectGroup(index: number): void {
    const selectedGroup = groups[index];
    requestedGroup = selectedGroup && { format: selectedGroup.format, currency: selectedGroup.currency };
  }

  async function closeForm(): Promise<void> {
    isFormOpen = false;
    await tick();
    payButton?.focus();
  }
</script>

{#if isFormOpen && group}
  <RunForm
    {group}
    count={selectedBills.length}
    {host}
    onsubmit={(terms) =>
      payments.propose(call.release_run({ ...terms, ids: selectedBills.map(({ id }) => id) }))}
    oncancel={closeForm}
  />
{:else}
  {#if firstAccounts.length > 0}
    <Notice
      tone="warning"
      action="Review {counted(firstAccounts.length, 'account', host.format)}"
      onaction={() => payments.propose(call.trust_accounts({ ids: firstAccounts }))}
    >
      A new account is paid only once you confirm it.
    </Notice>
  {/if}

  {#if group || dueBy}
    <div class="filters">
      {#if group}
        <select
          aria-label="Currency and file"
          onchange={({ currentTarget }) => selectGroup(currentTarget.selectedIndex)}
        >
          {#each groups as { format, currency, count } (format + currency)}
            <option selected={format === group.format && currency === group.currency}>
              {currency} · {FORMAT_NAMES[format]} ({host.format.number(count)})
            </option>
          {/each}
        </select>
      {/if}

      <label class="due">
        <span class="muted">Due by</span> <input type="date" max="9999-12-31" bind:value={dueBy} />
      </label>
    </div>
  {/if}

  <PagedList
    {rows}
    size={size - (firstAccounts.length > 0 ? 2 : 1)}
    label="Invoices to pay"
    {emptyText}
    footer={group ? actions : undefined}
  >
    {#snippet row({ id, payee, number, dueDate, amount, currency })}
      <Row
        title={payee}
        subtitle={dueDate ? `${number} · due ${host.format.date(dueDate)}` : number}
        amount={host.format.money(amount, currency)}
        onclick={() => onopen(id)}
      >
        {#snippet before()}
          <Checkbox
            checked={!deselectedIds.has(id)}
            onchange={() => deselectedIds.delete(id) || deselectedIds.add(id)}
          >
            <span class="visually-hidden">Pay {number} to {payee}</span>
          </Checkbox>
        {/snippet}
      </Row>
    {/snippet}
  </PagedList>
{/if}

{#snippet actions()}
  <button
    type="button"
    class="primary"
    disabled={selectedBills.length === 0}
    bind:this={payButton}
    onclick={() => (isFormOpen = true)}
  >
    Pay {selectedBills.length}
    {#if group && selectedBills.length < group.count}of {host.format.number(group.count)}{/if}
  </button>
  <b class="numeric">
    {host.format.money(sumSameScale(selectedBills.map(({ amount }) => amount)), group?.currency ?? "")}
  </b>
  <button
    type="button"
    class="quiet"
    onclick={() =>
      selectedBills.length > 0 ? bills.forEach(({ id }) => deselectedIds.add(id)) : deselectedIds.clear()}
  >
    {selectedBills.length > 0 ? "Deselect all" : "Select all"}
  </button>
{/snippet}

<style>
  .filters,
  .due {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  select,
  input {
    min-width: 0;
  }

  .due {
    margin-left: auto;
    white-space: nowrap;
  }

  b {
    font-weight: 600;
  }
</style>
