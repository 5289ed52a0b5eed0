<!-- @component A form's fields and submit button. Host sandboxes block the `submit` event, so click and Enter submit. -->
<script lang="ts">
  import { Header, type Host } from "@oriel/view";
  import { tick, untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";
  import type { Field } from "../../form/fields.ts";
  import type { FieldError } from "../../form/validate-form.ts";
  import { toDraft, listFieldPaths, toValue, type Draft } from "./drafts.ts";
  import FormField from "./FormField.svelte";

  interface Props {
    title: string;
    submit: string;
    field: Field;
    values: Record<string, unknown>;
    host: Host;
    busy: boolean;
    submitValues: (values: Record<string, unknown>) => Promise<FieldError[]>;
  }

  let { title, submit, field, values, host, busy, submitValues }: Props = $props();

  // Hosts may remount a view at any time. Only `updateDraft` writes this saved state.
  let draft = $state.raw(untrack(() => (host.state?.draft as Draft | undefined) ?? toDraft(field, values)));
  let container: HTMLElement;
  const errors = new SvelteMap<string, string>();

  function updateDraft(next: Draft, path: string[]): void {
    const changed = path.join(".");

    draft = next;
    host.saveState({ draft });

    for (const errorPath of errors.keys())
      if (`${errorPath}.`.startsWith(`${changed}.`)) errors.delete(errorPath);
  }

  async function submitForm(): Promise<void> {
    if (busy) return;

    // The root field is a group, whose value is an object.
    const fieldErrors = await submitValues(toValue(field, draft) as Record<string, unknown>);
    const fieldPaths = listFieldPaths(field, draft);

    errors.clear();
    for (const { path, message } of fieldErrors.toReversed()) {
      errors.set(fieldPaths.findLast((fieldPath) => `${path}.`.startsWith(`${fieldPath}.`)) ?? "", message);
    }

    await tick();
    container?.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid]")?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, isComposing, shiftKey } = event;
    const isSingleLine =
      target instanceof HTMLInputElement || (target instanceof HTMLTextAreaElement && target.rows === 1);
    if (key !== "Enter" || isComposing || shiftKey || !isSingleLine) return;

    event.preventDefault();
    void submitForm();
  }
</script>

<Header {title} />

<div role="presentation" bind:this={container} {onkeydown}>
  <FormField {field} label={title} {draft} path={[]} {errors} onchange={updateDraft} />
</div>

<footer style:padding-bottom={host.fills ? "12px" : undefined}>
  <p role="alert">{errors.size > 0 ? `Not sent: ${host.format.number(errors.size)} to correct.` : ""}</p>
  <button type="button" class="primary" aria-disabled={busy} onclick={submitForm}>{submit}</button>
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 12px;
    color: var(--danger);
  }
</style>
