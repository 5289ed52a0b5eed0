<!-- @component Shows its children with the original file beside them, or below in a narrow container. -->
<script lang="ts">
  import type { Host } from "@oriel/view";
  import type { Snippet } from "svelte";
  import type { InvoiceDetail } from "../../presenters/view-data.ts";
  import type { Call } from "../shared/tool-types.ts";
  import Original from "../import/Original.svelte";

  let {
    invoice,
    call,
    host,
    children,
  }: { invoice: InvoiceDetail; call: Call; host: Host; children: Snippet } = $props();

  const { id, file } = $derived(invoice);
</script>

<div>
  {@render children()}
  {#key file}<Original {id} {call} {host} />{/key}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px 20px;
  }

  @container (width >= 620px) {
    div {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
