<script lang="ts">
  import { counted, Loaded, Notice, type Host } from "@oriel/view";
  import type { BillFormat, BillOptions } from "../../domain/bill-options.ts";
  import type { Call } from "../shared/tool-types.ts";
  import Form from "../shared/Form.svelte";

  interface Props {
    format: BillFormat;
    call: Call;
    host: Host;
    version: number;
    onsubmit: (options: BillOptions) => void;
    oncancel: () => void;
  }

  let { format, call, host, version, onsubmit, oncancel }: Props = $props();

  let again = $state(false);
  let issuedFrom = $state("");
  let issuedTo = $state("");
  let accountCodeInput = $state<string>();
  const taxTypeInputs = $state<Record<string, string>>({});

  const selection = $derived({ again, issuedFrom: issuedFrom || undefined, issuedTo: issuedTo || undefined });
  const plan = new Loaded((signal) => {
    void version;

    return call.export_plan(selection, { signal });
  });

  const count = $derived(plan.value?.count);
  const accountCode = $derived(accountCodeInput ?? plan.value?.xero.accountCode ?? "");
  const taxTypeNames = $derived({
    ...Object.fromEntries(plan.value?.xero.taxTypes.map(({ rate, name }) => [rate, name]) ?? []),
    ...taxTypeInputs,
  });

  function submit(): void {
    const taxTypes = Object.entries(taxTypeNames).map(([rate, name]) => ({ rate, name }));
    onsubmit({ ...selection, format, xero: format === "xero" ? { accountCode, taxTypes } : undefined });
  }
</script>

<Form
  title="Export {count === undefined ? 'bills' : counted(count, 'bill', host.format)} {format === 'xero'
    ? 'for Xero'
    : 'as CSV'}"
  ready={Boolean(count)}
  onsubmit={submit}
  {oncancel}
>
  {#if plan.error}
    <div class="wide">
      <Notice tone="danger" action="Try again" onaction={() => plan.retry()}>{plan.error}</Notice>
    </div>
  {/if}

  <label>Issued from (optional) <input type="date" max="9999-12-31" bind:value={issuedFrom} /></label>
  <label>Issued to (optional) <input type="date" max="9999-12-31" bind:value={issuedTo} /></label>
  <label class="tick"><input type="checkbox" bind:checked={again} /> Include bills exported before</label>

  {#if format === "xero"}
    <label>
      Account code, if a bill has none
      <input maxlength="10" bind:value={() => accountCode, (code) => (accountCodeInput = code)} />
    </label>

    {#each plan.value?.rates ?? [] as rate (rate)}
      <label>
        Xero’s name for {rate}% tax
        <input
          maxlength="50"
          bind:value={() => taxTypeNames[rate] ?? "", (name) => (taxTypeInputs[rate] = name)}
        />
      </label>
    {/each}
  {/if}
</Form>
