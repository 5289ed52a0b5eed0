<script lang="ts">
  import { counted, type Host } from "@oriel/view";
  import { untrack } from "svelte";
  import type { Payer } from "../../domain/payer.ts";
  import type { GroupResult } from "../../presenters/payments-result.ts";
  import Form from "../shared/Form.svelte";
  import { getToday } from "./labels.ts";

  interface Props {
    group: GroupResult & { payer: Payer | null };
    count: number;
    host: Host;
    onsubmit: (terms: { payer: Payer; executionDate: string }) => void;
    oncancel: () => void;
  }

  let { group, count, host, onsubmit, oncancel }: Props = $props();

  const lastPayer = untrack(() => group.payer);
  const today = untrack(() => getToday(host.timeZone));

  const payer = $state({
    name: lastPayer?.name ?? "",
    account: lastPayer?.account ?? "",
    bic: lastPayer?.bic ?? "",
  });
  const address = $state({ street: "", postcode: "", town: "", country: "", ...lastPayer?.address });

  let executionDate = $state(today);
  let hasAddress = $state(lastPayer?.address !== undefined);

  const isSepa = $derived(group.format === "sepa");
  const ready = $derived(payer.name.trim() !== "" && payer.account.trim() !== "" && executionDate !== "");

  function submit(): void {
    onsubmit({ payer: { ...payer, address: hasAddress ? { ...address } : undefined }, executionDate });
  }
</script>

<Form
  title="Pay {counted(count, 'invoice', host.format)} in {group.currency}"
  {ready}
  onsubmit={submit}
  {oncancel}
>
  <label class="wide">
    Payer’s name <input maxlength="70" autocomplete="organization" bind:value={payer.name} />
  </label>
  <label class="wide">
    Payer’s {isSepa ? "IBAN" : "account"}
    <input maxlength="50" spellcheck="false" bind:value={payer.account} />
  </label>
  <label>
    Execution date <input type="date" min={today} max="9999-12-31" bind:value={executionDate} />
  </label>

  {#if isSepa}
    <label>BIC (optional) <input maxlength="20" spellcheck="false" bind:value={payer.bic} /></label>
    <label class="tick">
      <input type="checkbox" bind:checked={hasAddress} /> Add our address (needed outside the EEA)
    </label>
  {/if}

  {#if isSepa && hasAddress}
    <label>Street and number <input maxlength="70" bind:value={address.street} /></label>
    <label>Postcode <input maxlength="16" bind:value={address.postcode} /></label>
    <label>Town <input maxlength="35" bind:value={address.town} /></label>
    <label>Country code <input maxlength="2" placeholder="DE" bind:value={address.country} /></label>
  {/if}
</Form>
