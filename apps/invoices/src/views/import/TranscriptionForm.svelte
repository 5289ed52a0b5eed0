<!-- @component The form in which a person enters the fields of a scan or a plain PDF. -->
<script lang="ts">
  import Form from "../shared/Form.svelte";
  import type { ImportRequest } from "../shared/tool-types.ts";
  import { IMPORT_FIELD_LABELS } from "./labels.ts";
  import { EMPTY_FORM, hasRequiredFields, toFieldInput } from "./transcription.ts";

  interface Props {
    fileId: string;
    /** Invoices that this file may be the original of. */
    attachCandidates: { id: string; supplierName: string; number: string }[];
    busy: boolean;
    onsubmit: (request: ImportRequest) => void;
    oncancel: () => void;
  }

  let { fileId, attachCandidates, busy, onsubmit, oncancel }: Props = $props();

  const values = $state({ ...EMPTY_FORM });
  let id = $state("");

  function submit(): void {
    onsubmit(id ? { attach: { fileId, id } } : { invoices: [{ ...toFieldInput(values), fileId }] });
  }
</script>

{#snippet field(
  name: Exclude<keyof typeof EMPTY_FORM, "paid">,
  { required = false, wide = false, type = "text" } = {},
)}
  {const isAmount = $derived(["net", "tax", "gross", "payable"].includes(name))}

  <label class={{ wide }}>
    {IMPORT_FIELD_LABELS[name]}{required ? " *" : ""}
    <input
      class={{ numeric: isAmount }}
      inputmode={isAmount ? "decimal" : undefined}
      autocomplete="off"
      aria-required={required}
      {type}
      bind:value={values[name]}
    />
  </label>
{/snippet}

<Form
  title="Enter the invoice"
  ready={!busy && (id !== "" || hasRequiredFields(values))}
  onsubmit={submit}
  {oncancel}
>
  {#if attachCandidates.length > 0}
    <label class="wide">
      This file is
      <select bind:value={id}>
        <option value="">A new invoice</option>
        {#each attachCandidates as invoice (invoice.id)}
          <option value={invoice.id}>The original of {invoice.number} from {invoice.supplierName}</option>
        {/each}
      </select>
    </label>
  {/if}

  {#if !id}
    {@render field("supplierName", { required: true })}
    {@render field("number", { required: true })}
    {@render field("issueDate", { required: true, type: "date" })}
    {@render field("dueDate", { type: "date" })}
    {@render field("gross", { required: true })}
    {@render field("currency", { required: true })}
    {@render field("iban", { wide: true })}
    {@render field("net")}
    {@render field("tax")}
    {@render field("payable")}
    {@render field("paymentReference")}
    {@render field("supplierTaxId")}
    {@render field("buyerName")}

    <label>
      {IMPORT_FIELD_LABELS.kind}
      <select bind:value={values.kind}>
        <option value="invoice">Invoice</option>
        <option value="credit_note">Credit note</option>
      </select>
    </label>

    <label>
      {IMPORT_FIELD_LABELS.paymentMethod}
      <select bind:value={values.paymentMethod}>
        <option value="transfer">Transfer</option>
        <option value="direct_debit">Direct debit</option>
        <option value="card">Card</option>
      </select>
    </label>

    <label class="tick"><input type="checkbox" bind:checked={values.paid} /> It has been paid already</label>
  {/if}
</Form>
