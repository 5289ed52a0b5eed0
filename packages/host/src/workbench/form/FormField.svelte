<script lang="ts">
  import type { Field } from "./fields.ts";

  let { field, value = $bindable(), error }: { field: Field; value?: string; error?: string } = $props();

  const id = $props.id();
  const FORMAT_HINTS = {
    text: "",
    number: "number",
    choice: "",
    choices: "any number",
    texts: "one per line",
    numbers: "one per line",
    json: "JSON",
  };

  const note = $derived([field.required && "required", FORMAT_HINTS[field.kind]].filter(Boolean).join(", "));
  const inputAttributes = $derived({
    id,
    "aria-required": field.required,
    "aria-invalid": error !== undefined,
    "aria-describedby": `${id}-error ${id}-note ${id}-help`,
  });
</script>

<div class="field">
  <div class="name">
    <label for={id}>{field.title ?? field.name}</label>
    <span id="{id}-note" class="muted">{note}</span>
  </div>

  {#if field.kind === "choice"}
    <select {...inputAttributes} bind:value>
      <option value="">{field.defaultLabel ? `Default (${field.defaultLabel})` : "Not set"}</option>
      {#each field.choices as { json, label }, index (index)}
        <option value={json}>{label}</option>
      {/each}
    </select>
  {:else if field.kind === "choices"}
    <select
      {...inputAttributes}
      multiple
      bind:value={() => value?.split("\n") ?? [], (selected) => (value = selected.join("\n"))}
    >
      {#each field.choices as { json, label }, index (index)}
        <option value={json}>{label}</option>
      {/each}
    </select>
  {:else if field.kind === "number" || (field.kind === "text" && !value?.includes("\n"))}
    <input
      {...inputAttributes}
      bind:value
      placeholder={field.defaultLabel}
      autocomplete="off"
      spellcheck="false"
    />
  {:else}
    <textarea {...inputAttributes} bind:value placeholder={field.defaultLabel} rows="2" spellcheck="false"
    ></textarea>
  {/if}

  <p id="{id}-error" class="error">{error}</p>
  <p id="{id}-help" class="muted">{field.description}</p>
</div>

<style>
  .name {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin-bottom: 4px;
    font-size: 12px;
  }

  label {
    font-family: var(--font-mono);
    font-weight: 600;
  }

  p {
    margin-top: 4px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  p:empty {
    display: none;
  }
</style>
