<!-- @component A control for each parse option that applies to the file's format. -->
<script lang="ts">
  import type { Column, ColumnReading } from "@oriel/tabular";
  import { ENCODINGS, FieldGrid } from "@oriel/view";
  import { untrack } from "svelte";
  import type { Provenance } from "../../schemas/dataset.ts";
  import type { Reading } from "@oriel/tabular/reading";
  import OptionSelect from "./OptionSelect.svelte";
  import {
    DATE_ORDERS,
    DECIMAL_MARKS,
    DELIMITERS,
    OPTION_LABELS,
    COLUMN_PARSERS,
    omitUnset,
  } from "./parse-options.ts";

  interface Props {
    parseOptions: Reading;
    provenance: Omit<Provenance, "sheets">;
    columns: Column[];
    onsubmit: (parseOptions: Reading) => void;
  }

  let { parseOptions, provenance, columns, onsubmit }: Props = $props();

  const NUMERIC_OPTIONS = ["headerRow", "headerLines", "footerRows"] as const;
  const encodings = Object.fromEntries(
    Object.entries(ENCODINGS).map(([name, region]) => [name, `${region} (${name})`]),
  );

  const { format, found } = $derived(provenance);

  const edited = $state(untrack(() => ({ ...parseOptions })));
  let missingText = $state(untrack(() => parseOptions.missingValues?.join("; ") ?? ""));
  let column = $state.raw(untrack(() => columns.find(({ doubt }) => doubt) ?? columns[0]));

  const parserChoices = $derived(
    Object.fromEntries((column?.readings ?? []).map((as) => [as, COLUMN_PARSERS[as]])),
  );

  function getReadAs(): ColumnReading | undefined {
    return edited.readAs?.find((override) => override.column === column?.name)?.as;
  }

  function setReadAs(as: ColumnReading | undefined): void {
    const others = (edited.readAs ?? []).filter((override) => override.column !== column?.name);

    edited.readAs = as && column ? [...others, { column: column.name, as }] : others;
  }

  function submit(): void {
    const missingValues = missingText.split(";").flatMap((marker) => marker.trim() || []);

    onsubmit(omitUnset({ ...$state.snapshot(edited), missingValues }));
  }
</script>

<details>
  <summary>Change how it is read</summary>

  <FieldGrid>
    {#if found.encoding}
      <OptionSelect
        label={OPTION_LABELS.encoding}
        choices={encodings}
        detected={parseOptions.encoding ? "utf-8" : found.encoding}
        bind:value={edited.encoding}
      />
    {/if}

    {#if format === "csv"}
      <OptionSelect
        label={OPTION_LABELS.delimiter}
        choices={DELIMITERS}
        detected={parseOptions.delimiter ? undefined : found.delimiter}
        bind:value={edited.delimiter}
      />
    {/if}

    {#each NUMERIC_OPTIONS.filter((option) => option in found) as option (option)}
      <label>
        {OPTION_LABELS[option]}
        <input
          type="number"
          min={option === "headerLines" ? 1 : 0}
          placeholder={String(found[option])}
          bind:value={edited[option]}
        />
      </label>
    {/each}

    <OptionSelect label={OPTION_LABELS.decimalMark} choices={DECIMAL_MARKS} bind:value={edited.decimalMark} />
    <OptionSelect label={OPTION_LABELS.dateOrder} choices={DATE_ORDERS} bind:value={edited.dateOrder} />
    <label>
      {OPTION_LABELS.missingValues} <input placeholder="such as tbd; 99" bind:value={missingText} />
    </label>

    <label>
      Column
      <select bind:value={column}>
        {#each columns as choice (choice.name)}<option value={choice}>{choice.name}</option>{/each}
      </select>
    </label>
    <OptionSelect label={OPTION_LABELS.readAs} choices={parserChoices} bind:value={getReadAs, setReadAs} />
  </FieldGrid>

  <div class="actions">
    <button type="button" class="primary" onclick={submit}>Read again</button>

    {#if "headerRow" in found && format !== "rows"}
      <label>
        <input
          type="checkbox"
          bind:checked={() => edited.keepTotals ?? false, (isChecked) => (edited.keepTotals = isChecked)}
        />
        {OPTION_LABELS.keepTotals}
      </label>
    {/if}
  </div>
</details>

<style>
  summary {
    width: fit-content;
    padding: 4px 0;
    color: var(--accent);
    cursor: pointer;
  }

  .actions label,
  .actions {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .actions {
    margin-top: 8px;
  }
</style>
