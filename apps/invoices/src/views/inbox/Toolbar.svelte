<script lang="ts">
  import { Header, SearchBox } from "@oriel/view";
  import { MAX_NAME_LENGTH } from "../../domain/limits.ts";
  import type { Inbox } from "./inbox.svelte.ts";

  let { inbox, onadd }: { inbox: Inbox; onadd: () => void } = $props();

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === "ArrowDown") document.querySelector<HTMLElement>("[data-row]")?.focus();
  }
</script>

<Header title="Invoices">
  <SearchBox
    id="search"
    placeholder="Search"
    label="Search invoices"
    aria-keyshortcuts="/"
    title="Supplier, number, tax id, amount, IBAN or cost code ( / )"
    maxlength={MAX_NAME_LENGTH}
    value={inbox.scope.search}
    onsearch={(search) => inbox.updateScope({ search })}
    {onkeydown}
  />

  <button type="button" title="Or drop files and folders anywhere on this view" onclick={onadd}>
    Add files
  </button>
</Header>
