<script lang="ts">
  import { Notice, type Host } from "@oriel/view";
  import { untrack } from "svelte";
  import { EDITABLE_FIELDS, FIELD_LABELS } from "../../domain/editable-fields.ts";
  import { MAX_NAME_LENGTH, MAX_REASON_LENGTH } from "../../domain/limits.ts";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import type { Inbox } from "../inbox/inbox.svelte.ts";
  import type { Call } from "../shared/tool-types.ts";
  import Form from "../shared/Form.svelte";
  import WithOriginal from "./WithOriginal.svelte";
  import {
    AMOUNT_FIELDS,
    getChangedFields,
    toChanges,
    SELECT_OPTIONS,
    DATE_FIELDS,
    getFieldError,
    toFormValues,
  } from "./fields.ts";

  interface Props {
    invoice: InvoiceDetail;
    /** The latest loaded invoice. It is newer than `invoice` if another user has changed it. */
    current: InvoiceDetail;
    inbox: Inbox;
    call: Call;
    host: Host;
    oncancel: () => void;
  }

  let { invoice, current, inbox, call, host, oncancel }: Props = $props();

  const initialValues = untrack(() => toFormValues(invoice.fields));
  const values = $state({ ...initialValues });
  let reason = $state("");

  const changedFields = $derived(getChangedFields(initialValues, values));
  const errors = $derived(
    Object.fromEntries(changedFields.map((field) => [field, getFieldError(field, values[field])])),
  );
  const ready = $derived(changedFields.length > 0 && !Object.values(errors).some(Boolean));
</script>

<div class="edit">
  {#if current.revision !== invoice.revision}
    <Notice tone="warning">
      Someone else has changed this invoice. The next step compares your edit with its current values.
    </Notice>
  {/if}

  <WithOriginal {invoice} {call} {host}>
    <Form
      title="Edit fields"
      {ready}
      onsubmit={() => inbox.actions.edit(current, toChanges(initialValues, values), reason)}
      {oncancel}
    >
      {#each EDITABLE_FIELDS as field (field)}
        <label class={{ wide: field === "iban" || field === "supplierName" || field === "payable" }}>
          {FIELD_LABELS[field]}

          {#if SELECT_OPTIONS[field]}
            <select bind:value={values[field]}>
              {#each Object.entries(SELECT_OPTIONS[field]) as [value, label] (value)}<option {value}>
                  {label}
                </option>{/each}
            </select>
          {:else}
            <input
              type={DATE_FIELDS.includes(field) ? "date" : "text"}
              class={{ numeric: AMOUNT_FIELDS.includes(field) }}
              autocomplete="off"
              max={DATE_FIELDS.includes(field) ? "9999-12-31" : undefined}
              maxlength={MAX_NAME_LENGTH}
              aria-invalid={Boolean(errors[field])}
              bind:value={values[field]}
            />
          {/if}

          {#if errors[field]}<span class="error">{errors[field]}</span>{/if}
        </label>
      {/each}

      <label class="wide">
        Reason (optional)
        <input autocomplete="off" maxlength={MAX_REASON_LENGTH} bind:value={reason} />
      </label>
    </Form>
  </WithOriginal>
</div>

<style>
  .edit {
    display: grid;
    align-content: start;
    gap: 8px;
    padding: 10px 4px 4px;
    overflow-y: auto;
  }

  .error {
    color: var(--danger);
  }
</style>
