<!-- @component The parser's notes on a table, and the controls that override its parse options. -->
<script lang="ts">
  import { Loaded, Loading } from "@oriel/view";
  import ErrorNotice from "../panels/ErrorNotice.svelte";
  import { loadAllPages } from "../state/load-all.ts";
  import type { TableCalls } from "../state/table-state.svelte.ts";
  import { DATE_ORDERS, DECIMAL_MARKS } from "./parse-options.ts";
  import type { DatasetOpener } from "./dataset-opener.svelte.ts";
  import ParseOptionsForm from "./ParseOptionsForm.svelte";
  import ParserMessage from "./ParserMessage.svelte";

  interface Props {
    opener: DatasetOpener;
    call: TableCalls;
    datasetId: string;
    onchoosefile: () => void;
  }

  let { opener, call, datasetId, onchoosefile }: Props = $props();

  const details = new Loaded((signal) =>
    Promise.all([
      loadAllPages((range) => call.table_notes({ datasetId, ...range }, { signal })),
      loadAllPages((range) => call.table_columns({ datasetId, ...range }, { signal })),
      call.table_reading({ datasetId }, { signal }),
    ]),
  );

  const CHOICES_BY_OPTION = { decimalMark: DECIMAL_MARKS, dateOrder: DATE_ORDERS };
</script>

<h2>How this table was read</h2>

{#if details.value}
  {const [notes, columns, { reading: parseOptions, provenance }] = $derived(details.value)}

  {#if provenance}
    {#each Object.entries(CHOICES_BY_OPTION) as [option, choices] (option)}
      {const ambiguousColumn = $derived(columns.find(({ ambiguous }) => ambiguous === option))}

      {#if ambiguousColumn}
        <div role="group" aria-label="How to read {ambiguousColumn.name}">
          <span>{ambiguousColumn.name}:</span>
          {#each Object.entries(choices) as [value, label] (value)}
            {#if option === "decimalMark" || ambiguousColumn.readings?.some((candidate) => candidate === value)}
              <button type="button" onclick={() => opener.reparse({ ...parseOptions, [option]: value })}>
                {label}
              </button>
            {/if}
          {/each}
        </div>
      {/if}
    {/each}
  {/if}

  <ul>
    {#each notes as note, index (index)}
      <li><ParserMessage text={note} /></li>
    {:else}
      <li>Nothing was left out or reinterpreted.</li>
    {/each}
  </ul>

  {#if provenance}
    <ParseOptionsForm {parseOptions} {provenance} {columns} onsubmit={(changed) => opener.reparse(changed)} />
  {/if}
{:else if details.error}
  <ErrorNotice message={details.error} onretry={details.retry} />
{:else}
  <Loading />
{/if}

<div><button type="button" onclick={onchoosefile}>Open another file</button></div>

<style>
  h2 {
    font-size: 1em;
  }

  ul {
    margin: 4px 0;
    padding-left: 18px;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    margin-top: 6px;
  }
</style>
