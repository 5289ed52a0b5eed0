<!-- @component A form with Cancel and Continue. Host sandboxes block form submission, so it handles Enter itself. -->
<script lang="ts">
  import { Buttons, FieldGrid } from "@oriel/view";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    ready: boolean;
    onsubmit: () => void;
    oncancel: () => void;
    children: Snippet;
  }

  let { title, ready, onsubmit, oncancel, children }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Escape") {
      event.stopPropagation();
      oncancel();
    } else if (
      event.key === "Enter" &&
      ready &&
      !event.isComposing &&
      event.target instanceof HTMLInputElement
    ) {
      onsubmit();
    }
  }
</script>

<div
  class="form"
  role="dialog"
  aria-label={title}
  tabindex="-1"
  {onkeydown}
  {@attach (form) => form.querySelector("input")?.focus()}
>
  <h2>{title}</h2>

  <div class="fields"><FieldGrid>{@render children()}</FieldGrid></div>

  <Buttons end>
    <button type="button" onclick={oncancel}>Cancel</button>
    <button type="button" class="primary" disabled={!ready} onclick={onsubmit}>Continue</button>
  </Buttons>
</div>

<style>
  .form {
    display: grid;
    gap: 12px;
    width: 100%;
    max-width: 760px;
    margin-inline: auto;
    outline: none;
  }

  .fields {
    --columns: 1fr 1fr;
    max-height: 330px;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
</style>
