<!-- @component Asks for the options that resolve the ambiguities of a CSV or XLSX list. -->
<script lang="ts">
  import { LIST_FIELDS } from "../../domain/list-fields.ts";
  import type { ListMapping, MappingRequest } from "../../domain/list-mapping.ts";
  import Form from "../shared/Form.svelte";
  import type { ImportRequest } from "../shared/tool-types.ts";
  import { toUserMessage, IMPORT_FIELD_LABELS } from "./labels.ts";

  interface Props {
    fileId: string;
    request: MappingRequest;
    reason: string;
    busy: boolean;
    onsubmit: (importRequest: ImportRequest) => void;
    oncancel: () => void;
  }

  let { fileId, request, reason, busy, onsubmit, oncancel }: Props = $props();

  // svelte-ignore state_referenced_locally (the parent recreates the form for each request)
  const { asks, given, matched } = request;

  const options: Omit<ListMapping, "columns"> = $state({ ...given, columns: undefined });
  const columns = $state(Object.fromEntries(LIST_FIELDS.map((field) => [field, matched[field] ?? null])));

  const isOptionShown = (option: Exclude<keyof ListMapping, "columns">): boolean =>
    asks.includes(option) || given[option] !== undefined;
  const showsColumns = $derived(request.columns.length > 0 && options.sheet === given.sheet);

  const ready = $derived(
    !busy &&
      asks.every(
        (option) => option === "columns" || options[option] || (option === "currency" && columns.currency),
      ) &&
      /^([a-z]{3})?$/i.test(options.currency ?? ""),
  );

  function submit(): void {
    const mapping = { ...options, currency: options.currency || undefined, fileId };
    onsubmit({ mapping: showsColumns ? { ...mapping, columns: { ...columns } } : mapping });
  }
</script>

<Form title="Map the list's fields" {ready} onsubmit={submit} {oncancel}>
  <p class="wide muted" role="status">
    {toUserMessage(reason.replace(/ The columns are ".*?(?:"| and more)\.(?= |$)/, ""))}
  </p>

  {#if request.sheets.length > 1}
    <label class="wide">
      Sheet
      <select bind:value={options.sheet}>
        {#each request.sheets as sheet (sheet)}<option>{sheet}</option>{/each}
      </select>
    </label>
  {/if}

  {#if isOptionShown("dateOrder")}
    <label class="wide">
      Dates
      <select bind:value={options.dateOrder}>
        <option value="dmy">Day first: 31/12/2026</option>
        <option value="mdy">Month first: 12/31/2026</option>
        <option value="ymd">Year first: 26/12/31</option>
      </select>
    </label>
  {/if}

  {#if isOptionShown("decimalMark")}
    <label class="wide">
      Amounts
      <select bind:value={options.decimalMark}>
        <option value=".">Decimal point: 1,234.50</option>
        <option value=",">Decimal comma: 1.234,50</option>
      </select>
    </label>
  {/if}

  {#if isOptionShown("currency")}
    <label class="wide">
      Currency of rows that state none
      <input placeholder="A code such as EUR" maxlength="3" bind:value={options.currency} />
    </label>
  {/if}

  {#if showsColumns}
    {#each LIST_FIELDS as field (field)}
      <label>
        {IMPORT_FIELD_LABELS[field]} column
        <select bind:value={columns[field]}>
          <option value={null}>None</option>
          {#each request.columns as { name, example } (name)}
            <option value={name}>{name}{example && ` (${example})`}</option>
          {/each}
        </select>
      </label>
    {/each}
  {/if}
</Form>
